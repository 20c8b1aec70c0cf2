#include "sylver/engine/scan/shapes.h"

#include <string.h>

/* Every index into a part's tables must fit 32 bits, and no shape has 512 moves. */
enum { MAX_SHAPES = 1 << 23, FULL_SHAPE = 0 };

typedef struct {
    Shapes *shapes;
    Memory *memory;
    uint32_t room; /* for so many shapes */
    unsigned generator_count;
    int generators[MAX_LANES]; /* of B, but for its least */

    /* By MAX_NUMBER + n: whether the shape in hand has n. It has no negative number. */
    bool has[2 * MAX_NUMBER];
} Listing;

static void describe_part(Shapes *shapes, const Part *part)
{
    for (shapes->lanes = 1; is_gap(&part->gaps, (int)shapes->lanes);)
        shapes->lanes++;
    assert(shapes->lanes <= MAX_LANES);
    for (unsigned number = 0, lane = 0; number < MAX_NUMBER; number++) {
        shapes->in_part[number] = !is_gap(&part->gaps, (int)number);
        shapes->lane_of[number] = (uint8_t)lane;
        lane = lane + 1 < shapes->lanes ? lane + 1 : 0;
    }
}

static void find_generators(Listing *listing, const Part *part)
{
    const bool *in_part = listing->shapes->in_part;
    const int least = (int)listing->shapes->lanes;
    for (int number = least + 1; number <= part->frobenius + least; number++) {
        bool is_new = in_part[number] && !in_part[number - least];
        for (unsigned i = 0; i < listing->generator_count && is_new; i++)
            is_new = !in_part[number - listing->generators[i]];
        if (is_new)
            listing->generators[listing->generator_count++] = number;
    }
}

static bool make_room(Listing *listing)
{
    enum { STEP = 256 };
    Shapes *shapes = listing->shapes;
    const size_t room = listing->room += STEP;
    if (room > MAX_SHAPES)
        return wm_memory_fail(listing->memory, WM_SYLVER_SHORT_OF_NUMBERS);
    return GROW(listing->memory, shapes->predecessors, room) &&
           GROW(listing->memory, shapes->largest_gaps, room) &&
           GROW(listing->memory, shapes->successors, room * shapes->lanes);
}

/* Whether the shape in hand is still one without `number`, the least that it has in its lane. */
static bool can_remove(const Listing *listing, int number)
{
    bool is_needed = listing->shapes->in_part[number];
    for (unsigned i = 0; i < listing->generator_count; i++)
        is_needed |= listing->has[MAX_NUMBER + number - listing->generators[i]];
    return !is_needed;
}

/* Lists a shape and all below it. Bit k of `removable` says that it can do without gap + k. A
 * successor can do without those that lie above its new gap, and perhaps the next number in that
 * gap's lane. */
static bool list_from(Listing *listing, uint32_t predecessor, int gap, uint64_t removable)
{
    Shapes *shapes = listing->shapes;
    const unsigned lanes = shapes->lanes;
    if (shapes->count == listing->room && !make_room(listing))
        return false;
    const uint32_t shape = shapes->count++;
    shapes->predecessors[shape] = predecessor;
    shapes->largest_gaps[shape] = (uint8_t)gap;
    shapes->successors[(size_t)shape * lanes] = shape;
    shapes->successors[(size_t)predecessor * lanes + shapes->lane_of[gap]] = shape;
    for (uint64_t left = removable; left;) {
        const unsigned step = highest_bit(left);
        const int next = gap + (int)step;
        left ^= bit(step);
        listing->has[MAX_NUMBER + next] = false;
        const uint64_t more = (uint64_t)can_remove(listing, next + (int)lanes) << lanes;
        if (!list_from(listing, shape, next, (removable >> step ^ 1) | more))
            return false;
        listing->has[MAX_NUMBER + next] = true;
    }
    return true;
}

/* In the lane of its largest gap, a shape's largest move leaves its predecessor. In any other lane,
 * the two have the same largest move. Either that forbids the gap anyway, and they come to the same
 * shape, or the gap is the largest of the shape that it leaves, which is then a successor. */
static void follow_lane(const Shapes *shapes, unsigned lane)
{
    const size_t lanes = shapes->lanes;
    const uint32_t *const predecessors = shapes->predecessors;
    const uint32_t *const successors = shapes->successors;
    const uint8_t *const largest_gaps = shapes->largest_gaps;
    uint8_t *const gap_counts = gap_counts_in(shapes, lane);
    uint32_t *const after = after_in(shapes, lane);

    /* From the full shape it goes down, and leaves the numbers that it has passed as gaps. */
    const int drop = -largest_move(shapes, lane, 0);
    gap_counts[FULL_SHAPE] = 0;
    after[FULL_SHAPE] = FULL_SHAPE;
    for (int gap = 1; gap < drop; gap++)
        after[FULL_SHAPE] = successors[after[FULL_SHAPE] * lanes + (size_t)gap];

    for (uint32_t shape = FULL_SHAPE + 1, count = shapes->count; shape < count; shape++) {
        const uint32_t predecessor = predecessors[shape];
        const int gap = largest_gaps[shape], before = gap_counts[predecessor];
        const bool is_own_lane = shapes->lane_of[gap] == lane;
        const int move = (int)lane + (before - 1) * (int)lanes;
        const unsigned stays = shapes->in_part[gap - move] ? 0 : UINT8_MAX;
        const unsigned new_lane = shapes->lane_of[before ? gap : gap + drop] & stays;
        const uint32_t successor = successors[after[predecessor] * lanes + new_lane];
        after[shape] = is_own_lane ? predecessor : successor;
        gap_counts[shape] = (uint8_t)(before + is_own_lane);
    }
    memset(gap_counts + shapes->count, 0, shapes->stride - shapes->count);
}

bool wm_shapes_list(Shapes *shapes, const Part *part, Memory *memory)
{
    describe_part(shapes, part);
    shapes->count = 0;
    Listing listing = {.shapes = shapes, .memory = memory};
    find_generators(&listing, part);
    memset(listing.has + MAX_NUMBER, true, MAX_NUMBER);
    if (!list_from(&listing, FULL_SHAPE, 0, bit(shapes->lanes) - 2))
        return false;
    shapes->stride = ((size_t)shapes->count + WORD_SHAPES - 1) / WORD_SHAPES * WORD_SHAPES;
    if (!GROW(memory, shapes->gap_counts, shapes->lanes * shapes->stride) ||
        !GROW(memory, shapes->after, shapes->lanes * shapes->stride))
        return false;
    for (unsigned lane = 0; lane < shapes->lanes; lane++)
        follow_lane(shapes, lane);
    return true;
}

void wm_shapes_free(const Shapes *shapes, Memory *memory)
{
    wm_memory_give(memory, shapes->gap_counts);
    wm_memory_give(memory, shapes->after);
    wm_memory_give(memory, shapes->predecessors);
    wm_memory_give(memory, shapes->largest_gaps);
    wm_memory_give(memory, shapes->successors);
}
