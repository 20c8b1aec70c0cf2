#include "sylver/verify/rows.h"

#include "sylver/verify/bits.h"
#include "sylver/verify/losses.h"
#include "sylver/verify/shapes.h"

#include <string.h>

/* One block of rows of a part. Each array has a word for each shape, with a bit for each row.
 *
 * Let m be the part's least number above 0. The move k + m rows down makes a shape I into B with k
 * + m + I, and so does the move k rows down and then one m rows down. So of the moves down we try
 * only the first m, and look them up in `reaches`: a position is there if it is lost, or if steps
 * of m rows down lead from it to a loss. */
struct Block {
    Part *part;
    Shapes shapes;
    int64_t first; /* its first row */
    uint64_t *lost;
    uint64_t *decided; /* so far */
    uint64_t *reaches;
    uint64_t *reached; /* `reaches` of the block before */
    uint64_t *theirs;  /* a child's block */
    uint64_t *sum_rows;
    /* Each shape is due in its next undecided row. That is a bit in the line of that row. */
    uint64_t *due;     /* [row in the block, or BLOCK_ROWS for none][shape / 64] */
    size_t line_size;  /* in words */
    uint32_t *in_hand; /* the shapes that are due in the row in hand, ascending */
};

/* The bit for the row r in which `sum` is 2r + 1 + `number`, if that is in the block. */
static uint64_t row_of_sum(const Block *block, size_t sum, size_t number)
{
    const int64_t twice = (int64_t)sum - 1 - (int64_t)number - 2 * block->first;
    return twice >= 0 && twice < 2 * (int64_t)BLOCK_ROWS && twice % 2 == 0
               ? UINT64_C(1) << twice / 2
               : 0;
}

/* No other gap is this one plus a number of the part. */
static bool is_maximal(const Shapes *shapes, size_t gap)
{
    for (size_t other = gap + 1; other < shapes->part->genus; other++)
        if (has(&shapes->part->numbers, shapes->gaps[other] - shapes->gaps[gap]))
            return false;
    return true;
}

/* In an early row, two odd numbers may add up to an even move: 2r + 1 + a + b is the gap, for some
 * a and b in the shape. It is then no move, and the position is the child's own. A forbidden gap
 * forbids a maximal one, so those are enough to find all such rows. */
static void copy_forced_rows(const Block *block, size_t move, const uint32_t *after)
{
    const Shapes *shapes = &block->shapes;
    uint64_t row_by_number[MAX_TOP + 1];
    /* By the shape of the sums: the rows in which the move is one of them. */
    uint64_t *sum_rows = block->sum_rows;
    sum_rows[0] = 0;
    for (size_t number = 0; number <= block->part->top; number++) {
        row_by_number[number] = row_of_sum(block, move, number);
        sum_rows[0] |= has(&block->part->numbers, number) ? row_by_number[number] : 0;
    }
    for (size_t shape = 1; shape < shapes->count; shape++)
        sum_rows[shape] =
            sum_rows[shapes->shapes[shape].before] | row_by_number[shapes->shapes[shape].added];
    for (size_t shape = 0; shape < shapes->count; shape++) {
        const uint64_t same = sum_rows[shapes->sums[shape]];
        block->lost[shape] |= same & block->theirs[after[shape]];
        block->decided[shape] |= same;
    }
}

/* An even move wins where the child's shape is lost. */
static void try_even_move(const Block *block, size_t gap)
{
    const Shapes *shapes = &block->shapes;
    const Part *child = block->part->children[gap];
    const size_t move = shapes->gaps[gap], count = shapes->count;
    const uint32_t *after = shapes->even + gap * count;
    GUARD(is_solved_to(child, block->first + BLOCK_ROWS));
    if (!matters_from(shapes, gap, block->first))
        return;
    read_block(child, block->first, block->theirs);
    for (size_t shape = 0; shape < count; shape++)
        block->decided[shape] |= block->theirs[after[shape]];
    if (may_be_sum(move, block->first) && is_maximal(shapes, gap))
        copy_forced_rows(block, move, after);
}

/* If `reaches` is whole below some row, this makes it whole for m rows more, but for the losses
 * that are still to be found there. */
static void extend_reaches(const Block *block)
{
    const size_t least = block->shapes.least;
    for (size_t shape = 0; shape < block->shapes.count; shape++) {
        const uint32_t lower = block->shapes.below[shape * least + least - 1];
        block->reaches[shape] |= block->lost[shape] | block->reaches[lower] << least |
                                 block->reached[lower] >> (BLOCK_ROWS - least);
    }
}

/* The next two functions give rows of the block in which an odd move is known to win, and surely
 * the row in hand if one wins there. All earlier rows, and all larger shapes in this one, must be
 * solved. */
static uint64_t find_wins_below(const Block *block, size_t shape, size_t place)
{
    const size_t least = block->shapes.least;
    const uint32_t *below = block->shapes.below + shape * least;
    uint64_t wins = 0;
    for (size_t k = 1; k <= least; k++)
        wins |= block->reaches[below[k - 1]] << k;
    for (size_t k = place + 1; k <= least && block->first > 0; k++)
        wins |= block->reached[below[k - 1]] >> (BLOCK_ROWS - k);
    return wins;
}

/* A forbidden move up leads to the shape itself, which is not lost in the row in hand so far. */
static uint64_t find_wins_above(const Block *block, size_t shape)
{
    const size_t genus = block->part->genus;
    const uint32_t *above = block->shapes.above + shape * genus;
    uint64_t wins = 0;
    for (size_t i = 0; i < genus; i++)
        wins |= block->lost[above[i]];
    return wins;
}

static void make_due(const Block *block, size_t shape)
{
    const size_t place = lowest_bit(~block->decided[shape]);
    block->due[place * block->line_size + shape / 64] |= UINT64_C(1) << shape % 64;
}

/* The loops have no branch on what they look up, so the processor can fetch for several shapes at
 * once. The tables are far larger than its caches. */
static void solve_row(const Block *block, size_t place)
{
    enum { AHEAD = 12 };
    const size_t least = block->shapes.least, genus = block->part->genus;
    const uint64_t bit = UINT64_C(1) << place, *line = block->due + place * block->line_size;
    uint32_t *const in_hand = block->in_hand, *const open = in_hand + block->shapes.count;
    size_t count = 0, open_count = 0;
    for (size_t word = 0; word < block->line_size; word++)
        for (uint64_t left = line[word]; left; left &= left - 1)
            in_hand[count++] = (uint32_t)(64 * word + lowest_bit(left));
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count)
            prefetch(block->shapes.below + in_hand[i + AHEAD] * least, least);
        const uint64_t wins = find_wins_below(block, in_hand[i], place);
        block->decided[in_hand[i]] |= wins | bit;
        open[open_count] = in_hand[i];
        open_count += !(wins & bit);
    }
    while (open_count-- > 0) {
        if (open_count >= AHEAD)
            prefetch(block->shapes.above + open[open_count - AHEAD] * genus, genus);
        const uint32_t shape = open[open_count];
        const uint64_t lost = ~find_wins_above(block, shape) & bit;
        block->lost[shape] |= lost;
        block->reaches[shape] |= lost;
    }
    for (size_t i = 0; i < count; i++)
        make_due(block, in_hand[i]);
}

static void start_block(Block *block, int64_t first)
{
    const size_t size = block->shapes.count * sizeof(uint64_t);
    block->first = first;
    memcpy(block->reached, block->reaches, size);
    memset(block->reaches, 0, size);
    memset(block->lost, 0, size);
    memset(block->decided, 0, size);
}

/* Row 0 would be the move 1, which is none. An odd move more than `top` rows down leads to the lone
 * shape, and wins from the part's end on. */
static void solve_block(Block *block)
{
    Part *part = block->part;
    start_block(block, part->rows);
    for (size_t gap = 0; gap < part->genus; gap++)
        try_even_move(block, gap);
    memset(block->due, 0, (BLOCK_ROWS + 1) * block->line_size * sizeof *block->due);
    for (size_t shape = 0; shape < block->shapes.count; shape++) {
        block->decided[shape] |= block->first == 0;
        make_due(block, shape);
    }
    for (size_t place = 0; place < BLOCK_ROWS && block->first + (int64_t)place < end_of(part);
         place++) {
        if (place % block->shapes.least == 0)
            extend_reaches(block);
        solve_row(block, place);
        if (!part->first_win && block->lost[0] >> place & 1)
            part->first_win = block->first + (int64_t)place;
    }
}

/* To go on, `reaches` is made again from the last `top` rows. */
static void replay_last_rows(Block *block)
{
    const Part *part = block->part;
    const int64_t needed = part->rows - (int64_t)part->top;
    memset(block->reaches, 0, block->shapes.count * sizeof(uint64_t));
    for (int64_t first = needed < 0 ? 0 : needed / BLOCK_ROWS * BLOCK_ROWS; first < part->rows;
         first += BLOCK_ROWS) {
        start_block(block, first);
        read_block(part, first, block->lost);
        for (size_t place = 0; place < BLOCK_ROWS; place += block->shapes.least)
            extend_reaches(block);
    }
}

static bool lay_out(Block *block, Part *part, Budget *budget)
{
    enum { ARRAYS = 6 };
    if (!list_shapes(&block->shapes, budget, part, true))
        return false;
    GUARD(block->shapes.least < BLOCK_ROWS);
    GUARD(part->shape_count == 0 || part->shape_count == block->shapes.count);
    const size_t count = part->shape_count = block->shapes.count;
    block->part = part;
    block->line_size = (count + 63) / 64;
    if (!REUSE(budget, block->lost, ARRAYS * count) || !REUSE(budget, block->in_hand, 2 * count) ||
        !REUSE(budget, block->due, (BLOCK_ROWS + 1) * block->line_size))
        return false;
    block->decided = block->lost + count;
    block->reaches = block->decided + count;
    block->reached = block->reaches + count;
    block->theirs = block->reached + count;
    block->sum_rows = block->theirs + count;
    return true;
}

bool extend_part(Block **tables, Part *part, Budget *budget, int64_t rows)
{
    if (!*tables && ALLOCATE(budget, *tables, 1))
        **tables = (Block){0};
    Block *block = *tables;
    bool fits = block && lay_out(block, part, budget);
    if (fits)
        replay_last_rows(block);
    while (fits && !is_solved_to(part, rows)) {
        const int64_t first_win = part->first_win;
        solve_block(block);
        fits = append_block(part, budget, block->lost);
        part->first_win = fits ? part->first_win : first_win;
        fits = fits && !budget_is_stopped(budget);
    }
    return fits;
}

void free_block(Block *block, Budget *budget)
{
    if (!block)
        return;
    free_shapes(&block->shapes, budget);
    budget_release(budget, block->lost);
    budget_release(budget, block->due);
    budget_release(budget, block->in_hand);
    budget_release(budget, block);
}
