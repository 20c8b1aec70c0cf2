#include "sylver/scan/shapes.h"

#include <string.h>

/* Every index into a part's tables must fit 32 bits, and no shape has 512 moves. */
enum { MAX_SHAPES = 1 << 23 };

typedef struct {
    unsigned count;
    int numbers[MAX_LANES + 1];
} Numbers;

static uint16_t *least_of(const Shapes *shapes, uint32_t shape)
{
    return shapes->least + shape * (size_t)shapes->lanes;
}

static uint32_t *larger_of(const Shapes *shapes, uint32_t shape)
{
    return shapes->larger + shape * (size_t)shapes->lanes;
}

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

/* Those of B, but for its least. */
static Numbers find_generators(const Shapes *shapes)
{
    const uint16_t *least = least_of(shapes, LONE_SHAPE);
    Numbers generators = {0};
    for (unsigned lane = 1; lane < shapes->lanes; lane++) {
        bool is_sum = false;
        for (unsigned other = 1; other < shapes->lanes; other++)
            is_sum |= least[other] < least[lane] && shapes->in_part[least[lane] - least[other]];
        if (!is_sum)
            generators.numbers[generators.count++] = least[lane];
    }
    return generators;
}

/* The gaps that can join the shape alone and be its least generator, ascending. Each test is
 * unpredictable, so a gap is written either way, and counted or not. */
static void find_additions(const Shapes *shapes, uint32_t shape, const Numbers *generators,
                           Numbers *additions)
{
    const uint16_t *least = least_of(shapes, shape);
    const int last = shape == LONE_SHAPE ? MAX_NUMBER : links_of(shapes, shape)->generator;
    int candidates[MAX_LANES], *numbers = additions->numbers;
    unsigned candidate_count = 0, count = 0;
    for (unsigned lane = 1; lane < shapes->lanes; lane++) {
        const int gap = candidates[candidate_count] = least[lane] - (int)shapes->lanes;
        candidate_count += (unsigned)((gap > 0) & (gap < last));
    }
    for (unsigned i = 0; i < candidate_count; i++) {
        bool can_join = true;
        for (unsigned k = 0; k < generators->count; k++) {
            const int sum = candidates[i] + generators->numbers[k];
            can_join &= sum >= least[shapes->lane_of[sum]];
        }
        numbers[count] = candidates[i];
        count += can_join;
    }
    for (unsigned i = 1; i < count; i++) {
        const int gap = numbers[i];
        unsigned place = i;
        for (; place > 0 && numbers[place - 1] > gap; place--)
            numbers[place] = numbers[place - 1];
        numbers[place] = gap;
    }
    additions->count = count;
}

static bool make_room(Shapes *shapes, size_t count, Memory *memory)
{
    if (count > MAX_SHAPES)
        return wm_memory_fail(memory, WM_SYLVER_SHORT_OF_NUMBERS);
    const size_t links = (shapes->count ? shapes->first_link[shapes->count] : 0) +
                         (count - shapes->count) * shapes->lanes;
    return GROW(memory, shapes->first_link, count + 1) && GROW(memory, shapes->links, links) &&
           GROW(memory, shapes->least, count * shapes->lanes + MAX_LANES) &&
           GROW(memory, shapes->larger, count * shapes->lanes);
}

/* The new gap is a generator, and those that it leads to are generators no more. Without any other
 * generator x, the shape is the predecessor without x and with the gap, which was listed a size
 * ago. */
static void add_shape(Shapes *shapes, uint32_t predecessor, int gap)
{
    enum { CHUNK = 8 }; /* copies of a fixed size are the fastest */
    const uint32_t shape = shapes->count++;
    const unsigned lane = shapes->lane_of[gap];
    for (unsigned from = 0; from < shapes->lanes; from += CHUNK)
        memmove(least_of(shapes, shape) + from, least_of(shapes, predecessor) + from,
                CHUNK * sizeof(uint16_t));
    least_of(shapes, shape)[lane] = (uint16_t)gap;
    larger_of(shapes, shape)[0] = larger_of(shapes, predecessor)[lane] = shape;

    Link *const first = shapes->links + shapes->first_link[shape], *link = first;
    *link++ = (Link){predecessor, (uint8_t)gap};
    for (const Link *old = links_of(shapes, predecessor), *end = links_end(shapes, predecessor);
         old < end; old++) {
        *link = *old;
        link += !shapes->in_part[old->generator - gap];
    }
    shapes->first_link[shape + 1] = (uint32_t)(link - shapes->links);
    while (--link > first) {
        link->shape = larger_of(shapes, link->shape)[lane];
        assert(least_of(shapes, link->shape)[lane] == gap);
        larger_of(shapes, link->shape)[shapes->lane_of[link->generator]] = shape;
    }
}

bool wm_shapes_list(Shapes *shapes, const Part *part, Memory *memory)
{
    enum { STEP = 256 }; /* shapes for which room is made at a time */
    describe_part(shapes, part);
    shapes->count = 0;
    if (!make_room(shapes, STEP, memory))
        return false;
    for (unsigned number = MAX_NUMBER; number-- > 0;)
        if (shapes->in_part[number])
            least_of(shapes, LONE_SHAPE)[shapes->lane_of[number]] = (uint16_t)number;
    larger_of(shapes, LONE_SHAPE)[0] = LONE_SHAPE;
    shapes->first_link[0] = shapes->first_link[1] = 0;
    shapes->count = 1;

    const Numbers generators = find_generators(shapes);
    for (uint32_t shape = 0, room = STEP; shape < shapes->count; shape++) {
        if (shapes->count + MAX_LANES > room && !make_room(shapes, room += STEP, memory))
            return false;
        Numbers additions;
        find_additions(shapes, shape, &generators, &additions);
        for (unsigned i = 0; i < additions.count; i++)
            add_shape(shapes, shape, additions.numbers[i]);
    }
    return true;
}

void wm_shapes_free(Shapes *shapes, Memory *memory)
{
    wm_memory_give(memory, shapes->first_link);
    wm_memory_give(memory, shapes->links);
    wm_memory_give(memory, shapes->least);
    wm_memory_give(memory, shapes->larger);
    *shapes = (Shapes){0};
}

uint32_t wm_shapes_pair(const Shapes *shapes, int number)
{
    uint32_t shape = LONE_SHAPE;
    for (int gap = MAX_FROBENIUS; gap >= number; gap--)
        if (!shapes->in_part[gap] && shapes->in_part[gap - number])
            shape = larger_of(shapes, shape)[shapes->lane_of[gap]];
    return shape;
}
