/* The odd moves of a part, taken backwards. Few positions are lost, so it is far cheaper to mark
 * what can move to each of those than to try every move of every position.
 *
 * Marks are kept in lines: a line for each row, with a bit for each shape. */
#ifndef SYLVER_SCAN_ODD_H
#define SYLVER_SCAN_ODD_H

#include "sylver/scan/shapes.h"

/* Some of the positions that can move to a shape. */
typedef struct {
    uint64_t bits;
    uint32_t word;  /* counted from the start of that shape's line */
    uint32_t shape; /* that they can move to */
} Mark;

typedef struct {
    size_t line_words;
    uint32_t *first_mark; /* by shape; one more at the end */
    Mark *marks;          /* in the order of their shapes */

    /* For making those. */
    uint32_t *predecessors; /* by shape */
    uint8_t *added;         /* by shape: the number that it has more than its predecessor */
    uint32_t *after;        /* by shape: where the move that is being listed leads */
    uint64_t *gathered;     /* by shape: those of 64 shapes that the move takes there; else 0 */
    Mark *unsorted;
} OddMoves;

/* Start `moves` as all zero. */
bool wm_odd_prepare(OddMoves *moves, const Part *part, const Shapes *shapes, Memory *memory);
void wm_odd_free(OddMoves *moves, Memory *memory);

/* Marks every position that can move to `shape` in the row of `line`. They lie in that line, among
 * the smaller shapes, and in the `frobenius` lines after it. It does nothing for the lone shape, to
 * which endlessly many can move. */
static inline void odd_mark(const OddMoves *moves, uint32_t shape, uint64_t *line)
{
    const Mark *end = moves->marks + moves->first_mark[shape + 1];
    for (const Mark *mark = moves->marks + moves->first_mark[shape]; mark < end; mark++)
        line[mark->word] |= mark->bits;
}

/* Gives each shape a word of the rows, in the block at `row`, from which the lone shape in row
 * `win` can be reached. */
void wm_odd_reach_lone(const OddMoves *moves, const Shapes *shapes, uint32_t win, uint32_t row,
                       uint64_t *words);

#endif
