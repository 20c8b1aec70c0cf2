/* The even moves of a part. They stay in the row and lead to parts that are solved already, so they
 * are taken for a whole block of rows at once. */
#ifndef SYLVER_ENGINE_SCAN_EVEN_H
#define SYLVER_ENGINE_SCAN_EVEN_H

#include "sylver/engine/scan/shapes.h"
#include "sylver/engine/scan/window.h"

typedef struct {
    const Part *children[MAX_FROBENIUS + 1]; /* by move, in halves; NULL if nothing is lost there */
    uint32_t *leads;  /* [those moves, ascending][shape]: the child's shape that the move leaves */
    uint8_t *changed; /* by shape: a lane that the move in hand changes */
    uint64_t *words;  /* one child's block */
    uint8_t *sums;    /* [lane][shape]: the gap counts of the shape plus itself */
    uint64_t *forced; /* by shape */
} EvenMoves;

/* For the rows from `row` on. Start `moves` as all zero. */
bool wm_even_prepare(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                     Memory *memory);
void wm_even_free(const EvenMoves *moves, Memory *memory);

/* For the block that starts at `row`, gives each shape a word of the rows that no odd move can
 * change, and a word of those among them in which it is lost. */
ScanStatus wm_even_settle(EvenMoves *moves, Shelver *shelver, const Part *part,
                          const Shapes *shapes, uint32_t row, uint64_t *settled, uint64_t *lost);

#endif
