/* The even moves of a part. They stay in the row and lead to parts that are solved already, so they
 * are taken for a whole block of rows at once. */
#ifndef SYLVER_SCAN_EVEN_H
#define SYLVER_SCAN_EVEN_H

#include "sylver/scan/shapes.h"

/* A column is a move to a child that may still have a lost position. */
typedef struct {
    int column_count;
    const Part *children[MAX_FROBENIUS]; /* by column */
    int moves[MAX_FROBENIUS];            /* by column, in halves */
    uint32_t starts[MAX_FROBENIUS + 1];  /* by column: where the child's words are in `words` */
    uint64_t *words;                     /* the block of every child, end to end */
    uint32_t *leads;   /* [shape][column]: the place in `words` that the move leads to */
    uint64_t *scratch; /* a word for each shape */
} EvenMoves;

/* For the rows from `row` on. Start `moves` as all zero. */
bool wm_even_prepare(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                     Memory *memory);
void wm_even_free(EvenMoves *moves, Memory *memory);

/* For the block that starts at `row`, gives each shape a word of the rows that no odd move can
 * change, and a word of those among them in which it is lost. */
void wm_even_settle(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                    uint64_t *settled, uint64_t *lost);

#endif
