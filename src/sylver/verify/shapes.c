/* No shape is looked up by its set. A shape is an earlier one with one more number, so whatever a
 * move makes of it follows from what that move makes of a neighbour. A table of steps adds numbers,
 * one at a time. */
#include "sylver/verify/shapes.h"

#include "sylver/verify/bits.h"

#include <string.h>

#define NO_SHAPE UINT32_MAX

enum { BATCH = 512 }; /* shapes, whose tables stay in the cache for all the even moves */

typedef struct {
    Shapes *shapes;
    Budget *budget;
    size_t generators[MAX_GENERATORS], generator_count; /* the part's, up to its top */
    /* By gap: for how many generators g the shape in hand lacks gap + g. At 0 it can be added. */
    uint8_t lacking[MAX_TOP + 1];
} Listing;

static void count_lacking(Listing *listing, size_t number, int change)
{
    for (size_t i = 0; i < listing->generator_count && listing->generators[i] < number; i++) {
        uint8_t *lacking = &listing->lacking[number - listing->generators[i]];
        *lacking = (uint8_t)(*lacking + change);
    }
}

/* Lists the shape, and then all that add some of the first `gap_count` gaps to it. */
static bool list_from(Listing *listing, Shape shape, size_t gap_count)
{
    Shapes *shapes = listing->shapes;
    if (shapes->count == shapes->capacity) {
        const size_t capacity = 2 * shapes->capacity + 256;
        Shape *more = capacity < NO_SHAPE / MAX_TOP && !budget_is_stopped(listing->budget)
                          ? budget_resize(listing->budget, shapes->shapes, capacity, sizeof *more)
                          : NULL;
        if (!more)
            return false;
        shapes->shapes = more;
        shapes->capacity = capacity;
    }
    const uint32_t number = (uint32_t)shapes->count++;
    shapes->shapes[number] = shape;
    for (size_t i = 0; i < gap_count; i++) {
        const size_t gap = shapes->gaps[i];
        if (listing->lacking[gap])
            continue;
        count_lacking(listing, gap, -1);
        if (!list_from(listing, (Shape){number, (uint32_t)gap}, i))
            return false;
        count_lacking(listing, gap, 1);
    }
    return true;
}

/* [number][shape]: the shape with that number too, or NO_SHAPE if that set is none. A pass over the
 * shapes asks mostly for the same few numbers, so it stays within a few columns. */
typedef struct {
    uint32_t *
        columns[2 * MAX_TOP + 2]; /* the numbers that are no gap share one, which changes nothing */
    size_t top;
} Steps;

static uint32_t with(const Steps *steps, uint32_t shape, size_t number)
{
    const uint32_t larger = steps->columns[number][shape];
    GUARD(larger != NO_SHAPE);
    return larger;
}

/* The listing gives the steps that add a new least gap. To add a larger number, add it first.
 * `table` has room for a column for each gap, and one more. */
static void find_steps(const Shapes *shapes, Steps *steps, uint32_t *table)
{
    const size_t count = shapes->count, genus = shapes->part->genus;
    uint32_t *unchanged = table + genus * count;
    memset(table, UINT8_MAX, genus * count * sizeof *table);
    for (size_t number = 0; number < sizeof steps->columns / sizeof steps->columns[0]; number++)
        steps->columns[number] = unchanged;
    for (size_t i = 0; i < genus; i++)
        steps->columns[shapes->gaps[i]] = table + i * count;
    unchanged[0] = 0;
    for (uint32_t shape = 1; shape < count; shape++) {
        const Shape own = shapes->shapes[shape];
        unchanged[shape] = steps->columns[own.added][own.before] =
            steps->columns[own.added][shape] = shape;
    }
    for (size_t i = 0; i < genus; i++) {
        uint32_t *column = table + i * count;
        for (uint32_t shape = 1; shape < count; shape++) {
            const Shape own = shapes->shapes[shape];
            if (shapes->gaps[i] > own.added && column[own.before] != NO_SHAPE)
                column[shape] = with(steps, column[own.before], own.added);
        }
    }
}

/* The lone shape with `shift` plus each number of the set, which must make a shape. */
static uint32_t lone_with(const Steps *steps, const Set *set, size_t shift)
{
    uint32_t shape = 0;
    for (size_t number = steps->top; number > 0 && number >= shift; number--)
        shape = has(set, number - shift) ? with(steps, shape, number) : shape;
    return shape;
}

/* The move a rows up makes I into I with a + B, and the move k rows down into B with k + I. */
static void find_odd_moves(const Shapes *shapes, const Steps *steps)
{
    const size_t least = shapes->least, genus = shapes->part->genus;
    for (size_t k = 1; k <= least; k++)
        shapes->below[k - 1] = lone_with(steps, &shapes->part->numbers, k);
    for (size_t i = 0; i < genus; i++)
        shapes->above[i] = lone_with(steps, &shapes->part->numbers, shapes->gaps[i]);
    for (size_t shape = 1; shape < shapes->count; shape++) {
        const Shape own = shapes->shapes[shape];
        for (size_t i = 0; i < genus; i++)
            shapes->above[shape * genus + i] =
                with(steps, shapes->above[own.before * genus + i], own.added);
        for (size_t k = 1; k <= least; k++)
            shapes->below[shape * least + k - 1] =
                with(steps, shapes->below[own.before * least + k - 1], own.added + k);
    }
}

/* Some number of `shift` + `set` that `other` lacks, or 0 if there is none. */
static inline size_t find_lacking(const Set *set, size_t shift, const Set *other, size_t top)
{
    size_t number = 0;
    uint64_t carry = 0;
    for (size_t i = shift / 64; i <= top / 64; i++) {
        const uint64_t word = set->words[i - shift / 64];
        const uint64_t lacking = (word << shift % 64 | carry) & ~other->words[i];
        number = lacking ? 64 * i + lowest_bit(lacking) : number;
        carry = word >> 1 >> (63 - shift % 64);
    }
    return number;
}

/* The shape with `number` + B too. The number must be a gap. */
static uint32_t with_gap(const Shapes *shapes, size_t shape, size_t number)
{
    return shapes->above[shape * shapes->part->genus + shapes->index_of[number]];
}

/* The even move m leaves a shape I as it is if I holds m + I, and those shapes are the child's. Any
 * other comes to the same as the later shape that has one more number of m + I. This does the
 * shapes from `first` up to `end`, and counts the child's off from `unnumbered`. */
static void find_even_move(const Shapes *shapes, size_t gap, size_t first, size_t end,
                           uint32_t *unnumbered)
{
    const size_t move = shapes->gaps[gap], top = shapes->part->top;
    uint32_t *after = shapes->even + gap * shapes->count, later[BATCH], number = *unnumbered;
    for (size_t shape = end; shape-- > first;) {
        const size_t lacking = find_lacking(&shapes->sets[shape], move, &shapes->sets[shape], top);
        later[shape - first] = with_gap(shapes, shape, lacking ? lacking : move);
        prefetch(after + later[shape - first], 0);
    }
    for (size_t shape = end; shape-- > first;) {
        number -= later[shape - first] == shape;
        after[shape] = number; /* The next line keeps this for a shape of the child's. */
        after[shape] = after[later[shape - first]];
    }
    *unnumbered = number;
    GUARD(first > 0 || number == 0);
}

static void find_even_moves(const Shapes *shapes)
{
    const Part *part = shapes->part;
    uint32_t unnumbered[MAX_TOP];
    for (size_t gap = 0; gap < part->genus; gap++)
        unnumbered[gap] = (uint32_t)part->children[gap]->shape_count;
    for (size_t end = shapes->count, first; end > 0; end = first) {
        first = end > BATCH ? end - BATCH : 0;
        for (size_t gap = 0; gap < part->genus; gap++)
            if (matters_from(shapes, gap, part->rows))
                find_even_move(shapes, gap, first, end, &unnumbered[gap]);
    }
}

/* The new sums are the added number plus each number of the shape. */
static void find_sums(const Shapes *shapes)
{
    shapes->sums[0] = 0;
    for (size_t shape = 1; shape < shapes->count; shape++) {
        const Shape own = shapes->shapes[shape];
        uint32_t sums = shapes->sums[own.before];
        for (size_t sum = own.added; sum > 0;) {
            sums = with_gap(shapes, sums, sum);
            sum = find_lacking(&shapes->sets[shape], own.added, &shapes->sets[sums],
                               shapes->part->top);
        }
        shapes->sums[shape] = sums;
    }
}

static void find_sets(const Shapes *shapes)
{
    shapes->sets[0] = shapes->part->numbers;
    /* `find_lacking` reads whole words. */
    shapes->sets[0].words[SET_WORDS - 1] |= UINT64_MAX << MAX_TOP % 64 << 1;
    for (size_t shape = 1; shape < shapes->count; shape++) {
        shapes->sets[shape] = shapes->sets[shapes->shapes[shape].before];
        put(&shapes->sets[shape], shapes->shapes[shape].added);
    }
}

static bool find_moves(Shapes *shapes, Budget *budget)
{
    const size_t count = shapes->count, top = shapes->part->top, genus = shapes->part->genus;
    Steps steps = {.top = top};
    if (!REUSE(budget, shapes->sets, count) || !REUSE(budget, shapes->above, count * genus) ||
        !REUSE(budget, shapes->below, count * shapes->least) ||
        !REUSE(budget, shapes->even, count * (genus + 1)) || !REUSE(budget, shapes->sums, count))
        return false;
    /* The steps are done with before the even moves take their room. */
    find_steps(shapes, &steps, shapes->even);
    find_odd_moves(shapes, &steps);
    find_sets(shapes);
    find_even_moves(shapes);
    if (may_be_sum(top, shapes->part->rows))
        find_sums(shapes);
    return true;
}

bool list_shapes(Shapes *shapes, Budget *budget, const Part *part, bool with_moves)
{
    shapes->part = part;
    shapes->count = 0;
    shapes->least = 1;
    while (!has(&part->numbers, shapes->least))
        shapes->least++;
    Listing listing = {shapes, .budget = budget};
    for (size_t number = 1, genus = 0; number <= part->top; number++) {
        bool is_generator = has(&part->numbers, number);
        for (size_t i = 0; i < listing.generator_count; i++)
            is_generator &= !has(&part->numbers, number - listing.generators[i]);
        if (is_generator) {
            GUARD(listing.generator_count < MAX_GENERATORS);
            listing.generators[listing.generator_count++] = number;
        } else if (!has(&part->numbers, number)) {
            shapes->index_of[number] = (uint8_t)genus;
            shapes->gaps[genus++] = number;
            count_lacking(&listing, number, 1);
        }
    }
    return list_from(&listing, (Shape){0}, part->genus) &&
           (!with_moves || find_moves(shapes, budget));
}

void free_shapes(Shapes *shapes, Budget *budget)
{
    budget_release(budget, shapes->shapes);
    budget_release(budget, shapes->above);
    budget_release(budget, shapes->below);
    budget_release(budget, shapes->even);
    budget_release(budget, shapes->sums);
    budget_release(budget, shapes->sets);
}

size_t number_of_shape(const Shapes *shapes, const Set *set)
{
    size_t shape = 0;
    for (size_t i = shapes->part->genus; i-- > 0;) {
        if (!has(set, shapes->gaps[i]))
            continue;
        const size_t before = shape;
        do {
            shape++;
            GUARD(shape < shapes->count);
        } while (shapes->shapes[shape].before != before ||
                 shapes->shapes[shape].added != shapes->gaps[i]);
    }
    return shape;
}
