/* The odd moves of a part, taken backwards. Few positions are lost, so it is far cheaper to mark
 * what can move to each of those than to try every move of every position.
 *
 * Marks are kept in lines: a line for each row, with a bit for each shape. */
#ifndef SYLVER_ENGINE_SCAN_ODD_H
#define SYLVER_ENGINE_SCAN_ODD_H

#include "sylver/engine/scan/shapes.h"

#include <string.h>

/* Some of the positions that can move to a shape. */
typedef struct {
    uint8_t bits[sizeof(uint64_t)]; /* a word, as bytes so that the mark has no padding */
    uint32_t word;                  /* counted from the start of that shape's line */
} Mark;

typedef struct {
    Mark mark;
    uint32_t shape; /* that they can move to */
} UnsortedMark;

static inline uint64_t bits_of(const Mark *mark)
{
    uint64_t bits;
    memcpy(&bits, mark->bits, sizeof bits);
    return bits;
}

typedef struct {
    size_t line_words;
    uint32_t *first_mark; /* by shape; one more at the end */
    Mark *marks;          /* in the order of their shapes */

    /* Room for making the tables above. */
    uint64_t *gathered; /* by shape: those of a word that the move in hand takes there; else 0 */
    UnsortedMark *unsorted;
} OddMoves;

/* Start `moves` as all zero. */
bool wm_odd_prepare(OddMoves *moves, const Part *part, const Shapes *shapes, Memory *memory);
void wm_odd_free(const OddMoves *moves, Memory *memory);

/* Marks every position that can move to `shape` in the row of `line`. They lie in that line, among
 * the later shapes, and in the `frobenius` lines after it. From all lines after those, every
 * position can move to the lone shape, and to no other. */
static inline void odd_mark(const OddMoves *moves, uint32_t shape, uint64_t *line)
{
    const Mark *end = moves->marks + moves->first_mark[shape + 1];
    for (const Mark *mark = moves->marks + moves->first_mark[shape]; mark < end; mark++)
        line[mark->word] |= bits_of(mark);
}

/* The marks of a large part are in no cache. So this fetches those of each shape in a word of the
 * line that may yet turn out lost, and its word of `lost`. */
static inline void odd_prefetch(const OddMoves *moves, const uint64_t *line, size_t word,
                                const uint64_t *lost)
{
    enum { MARKS_A_CACHE_LINE = 64 / sizeof(Mark) };
    for (uint64_t open = ~line[word]; open; open &= open - 1) {
        const size_t shape = WORD_SHAPES * word + lowest_bit(open);
        const uint32_t end = moves->first_mark[shape + 1];
        prefetch(lost + shape);
        for (uint32_t mark = moves->first_mark[shape]; mark < end; mark += MARKS_A_CACHE_LINE)
            prefetch(moves->marks + mark);
        prefetch(moves->marks + end);
    }
}

#endif
