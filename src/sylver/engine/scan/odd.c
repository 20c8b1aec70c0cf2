/* A move forbids all larger ones in its lane, so it leaves the same position as playing those one
 * by one, from the largest down. Shapes that have once come to the same place stay together on that
 * way. So each move's marks follow from the last move's, at one step for each mark. */
#include "sylver/engine/scan/odd.h"

#include <string.h>

void wm_odd_free(const OddMoves *moves, Memory *memory)
{
    wm_memory_give(memory, moves->first_mark);
    wm_memory_give(memory, moves->marks);
    wm_memory_give(memory, moves->gathered);
    wm_memory_give(memory, moves->unsorted);
}

/* Writes and counts the marks of one lane's moves from one word of shapes. Returns their end.
 * Each move takes the last one's marks a step on, and the shapes for which it is the largest join
 * them. */
static UnsortedMark *list_lane(const OddMoves *moves, const Part *part, const Shapes *shapes,
                               unsigned lane, uint32_t first, UnsortedMark *out)
{
    const uint8_t *gap_counts = gap_counts_in(shapes, lane);
    const int most = gap_counts[shapes->count - 1];
    const unsigned size = shapes->count - first < WORD_SHAPES ? shapes->count - first : WORD_SHAPES;
    uint64_t with_count[MAX_LANE_GAPS + 1];
    memset(with_count, 0, (size_t)(most + 1) * sizeof *with_count);
    for (unsigned place = 0; place < size; place++)
        with_count[gap_counts[first + place]] |= bit(place);

    uint64_t *const gathered = moves->gathered;
    const UnsortedMark *last = out;
    for (int count = most, move; (move = largest_move(shapes, lane, count)) >= -part->frobenius;
         count--) {
        /* After a move to an earlier row, the lane is that of the least odd number. */
        const uint32_t *after = after_in(shapes, count < 0 ? 0 : lane);
        uint32_t targets[WORD_SHAPES + 1], *target = targets;
        for (; last < out; last++) {
            const uint32_t to = *target = after[last->shape];
            target += gathered[to] == 0;
            gathered[to] |= bits_of(&last->mark);
        }
        for (uint64_t joining = count < 0 ? 0 : with_count[count]; joining;
             joining &= joining - 1) {
            const uint32_t to = *target = after[first + lowest_bit(joining)];
            target += gathered[to] == 0;
            gathered[to] |= bit(lowest_bit(joining));
        }
        const uint32_t word =
            (uint32_t)((size_t)(move < 0 ? -move : 0) * moves->line_words + first / WORD_SHAPES);
        for (const uint32_t *to = targets; to < target; to++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.*): `target` passes only what was written */
            memcpy(out->mark.bits, &gathered[*to], sizeof out->mark.bits);
            out->mark.word = word;
            out++->shape = *to;
            moves->first_mark[*to]++;
            gathered[*to] = 0;
        }
    }
    return out;
}

/* A counting sort, with the counts in `first_mark`. Each shape's marks fill its range from the end,
 * which leaves `first` at its start. */
static void sort_marks(OddMoves *moves, uint32_t shape_count, size_t count)
{
    enum { AHEAD = 48 };
    uint32_t *first = moves->first_mark;
    for (uint32_t shape = 0; shape < shape_count; shape++)
        first[shape + 1] += first[shape];
    for (size_t i = count; i-- > 0;) {
        if (i >= AHEAD)
            prefetch(moves->marks + first[moves->unsorted[i - AHEAD].shape] - 1);
        moves->marks[--first[moves->unsorted[i].shape]] = moves->unsorted[i].mark;
    }
}

bool wm_odd_prepare(OddMoves *moves, const Part *part, const Shapes *shapes, Memory *memory)
{
    const uint32_t count = shapes->count;
    moves->line_words = shapes->stride / WORD_SHAPES;
    if (!GROW(memory, moves->first_mark, count + 1) || !GROW(memory, moves->gathered, count))
        return false;
    memset(moves->first_mark, 0, (count + 1) * sizeof *moves->first_mark);
    memset(moves->gathered, 0, count * sizeof *moves->gathered);
    const size_t most_marks = WORD_SHAPES * (size_t)(part->genus + part->frobenius);
    size_t marks = 0;
    for (uint32_t first = 0; first < count; first += WORD_SHAPES) {
        if (!GROW(memory, moves->unsorted, marks + most_marks))
            return false;
        UnsortedMark *out = moves->unsorted + marks;
        for (unsigned lane = 0; lane < shapes->lanes; lane++)
            out = list_lane(moves, part, shapes, lane, first, out);
        marks = (size_t)(out - moves->unsorted);
    }
    if (!GROW(memory, moves->marks, marks))
        return false;
    sort_marks(moves, count, marks);
    return true;
}
