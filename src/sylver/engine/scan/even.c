/* The loops over all shapes take one lane at a time and have no branch, so that a compiler can use
 * whatever vectors there are. */
#include "sylver/engine/scan/even.h"

#include <string.h>

/* Gives each shape a lane in which the move forbids a gap, or 0 if it forbids none. */
static void find_changed_lanes(const Shapes *shapes, unsigned move, uint8_t *restrict changed)
{
    const size_t stride = shapes->stride;
    memset(changed, 0, stride);
    for (unsigned lane = 0; lane < shapes->lanes; lane++) {
        const uint8_t to = (uint8_t)((lane + move) % shapes->lanes),
                      laps = (uint8_t)((lane + move) / shapes->lanes);
        const uint8_t *from_counts = gap_counts_in(shapes, lane),
                      *to_counts = gap_counts_in(shapes, to);
        if (laps >= to_counts[shapes->count - 1])
            continue;
        for (size_t shape = 0; shape < stride; shape++) {
            const uint8_t sum = (uint8_t)(from_counts[shape] + laps);
            const uint8_t found = to & (sum < to_counts[shape] ? UINT8_MAX : 0);
            changed[shape] = found > changed[shape] ? found : changed[shape];
        }
    }
}

/* If the move forbids a lane's largest gap, then playing that gap first changes nothing, and leaves
 * an earlier shape. A shape that the move does not change is one of the child's own, and those come
 * in the child's order, so counting them gives its number. */
static void find_leads(const Shapes *shapes, const uint8_t *changed, uint32_t *leads)
{
    const uint32_t *const after = shapes->after, count = shapes->count;
    const size_t stride = shapes->stride;
    uint32_t next = leads[0] = 0;
    for (uint32_t shape = 0; shape < count; shape++) {
        const uint32_t is_own = changed[shape] == 0, own_mask = 0 - is_own;
        const uint32_t earlier = after[changed[shape] * stride + shape] & ~own_mask;
        leads[shape] = leads[earlier] | (next & own_mask);
        next += is_own;
    }
}

/* A lane of the sum starts at the least sum of the first numbers of two lanes that add up to it. */
static void find_sums(const Shapes *shapes, uint8_t *sums)
{
    for (uint32_t first = 0; first < shapes->count; first += WORD_SHAPES) {
        for (unsigned lane = 0; lane < shapes->lanes; lane++) {
            uint8_t least[WORD_SHAPES];
            memset(least, UINT8_MAX, sizeof least);
            for (unsigned a = 0; a < shapes->lanes; a++) {
                const uint8_t lap = a > lane;
                const unsigned b = lane + lap * shapes->lanes - a;
                const uint8_t *a_counts = gap_counts_in(shapes, a) + first,
                              *b_counts = gap_counts_in(shapes, b) + first;
                for (unsigned i = 0; i < WORD_SHAPES && a <= b; i++) {
                    const uint8_t sum = (uint8_t)(a_counts[i] + b_counts[i] + lap);
                    least[i] = sum < least[i] ? sum : least[i];
                }
            }
            memcpy(sums + lane * shapes->stride + first, least, sizeof least);
        }
    }
}

bool wm_even_prepare(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                     Memory *memory)
{
    size_t count = 0;
    for (int move = 1, index = 0; move <= part->frobenius; move++) {
        const Part *child = shapes->in_part[move] ? NULL : part->children[index++];
        moves->children[move] = child && child->facts.end > row ? child : NULL;
        count += moves->children[move] != NULL;
    }
    if (!GROW(memory, moves->leads, count * shapes->count) ||
        !GROW(memory, moves->words, shapes->count) || !GROW(memory, moves->forced, shapes->count) ||
        !GROW(memory, moves->changed, shapes->stride) ||
        !GROW(memory, moves->sums, shapes->lanes * shapes->stride))
        return false;
    uint32_t *leads = moves->leads;
    for (int move = 1; move <= part->frobenius; move++) {
        if (moves->children[move]) {
            find_changed_lanes(shapes, (unsigned)move, moves->changed);
            find_leads(shapes, moves->changed, leads);
            assert(leads[lone_shape(part)] == lone_shape(moves->children[move]));
            leads += shapes->count;
        }
    }
    if (2 * row < (uint32_t)part->frobenius)
        find_sums(shapes, moves->sums);
    return true;
}

void wm_even_free(const EvenMoves *moves, Memory *memory)
{
    wm_memory_give(memory, moves->leads);
    wm_memory_give(memory, moves->changed);
    wm_memory_give(memory, moves->words);
    wm_memory_give(memory, moves->sums);
    wm_memory_give(memory, moves->forced);
}

/* No other gap lies above it by a number of B. */
static bool is_maximal_gap(const Part *part, const Shapes *shapes, int gap)
{
    for (int above = gap + 1; above <= part->frobenius; above++)
        if (!shapes->in_part[above] && shapes->in_part[above - gap])
            return false;
    return !shapes->in_part[gap];
}

/* In an early row r, two odd numbers can add up to an even one that was open: in halves, 2r + 1 + a
 * + b is a gap, for a and b in the shape. The entry is then no position of this part, and stands
 * for the one after that even move. Finds those rows of a block for one gap. */
static void find_forced(const EvenMoves *moves, const Shapes *shapes, int gap, uint32_t row)
{
    uint64_t *const forced = moves->forced;
    const uint32_t count = shapes->count;
    memset(forced, 0, count * sizeof *forced);
    const int largest_sum = gap - 2 * (int)row - 1, lanes = (int)shapes->lanes;
    for (int lane = 0; lane < lanes && lane <= largest_sum; lane++) {
        /* By the count of the lane's numbers that are no sum. */
        uint64_t rows[MAX_LANE_GAPS + 2] = {0};
        for (int lap = (largest_sum - lane) / lanes; lap >= 0; lap--) {
            const unsigned rest = (unsigned)(largest_sum - lane - lap * lanes);
            rows[lap] =
                rows[lap + 1] | (rest % 2 == 0 && rest / 2 < BLOCK_ROWS ? bit(rest / 2) : 0);
        }
        const uint8_t *sums = moves->sums + (size_t)lane * shapes->stride;
        for (uint32_t shape = 0; shape < count && rows[0]; shape++)
            forced[shape] |= rows[sums[shape]];
    }
}

ScanStatus wm_even_settle(EvenMoves *moves, Shelver *shelver, const Part *part,
                          const Shapes *shapes, uint32_t row, uint64_t *settled, uint64_t *lost)
{
    const uint32_t count = shapes->count, *leads = moves->leads;
    const uint64_t *const words = moves->words, *const forced = moves->forced;
    for (uint32_t shape = 0; shape < count; shape++) {
        settled[shape] = row == 0; /* row 0 would be the move 1, which is none */
        lost[shape] = 0;
    }
    for (int move = 1; move <= part->frobenius; move++) {
        const Part *child = moves->children[move];
        const bool can_lose = child && child->facts.end > row;
        if (can_lose) {
            const ScanStatus status = wm_part_read(shelver, child, row, moves->words);
            if (status != SCAN_DONE)
                return status;
            for (uint32_t shape = 0; shape < count; shape++)
                settled[shape] |= words[leads[shape]];
        }
        /* A maximal gap falls with any other, so only the maximal gaps are tried. */
        if ((uint32_t)move > 2 * row && is_maximal_gap(part, shapes, move)) {
            find_forced(moves, shapes, move, row);
            for (uint32_t shape = 0; shape < count; shape++)
                settled[shape] |= forced[shape];
            for (uint32_t shape = 0; shape < count && can_lose; shape++)
                lost[shape] |= forced[shape] & words[leads[shape]];
        }
        leads += child ? count : 0;
    }
    return SCAN_DONE;
}
