#include "sylver/scan/even.h"

#include <string.h>

/* Fills in up to 64 columns, from `first` on, with no search.
 *
 * If shape J plus a number x is shape K, and x - m is in J, then the move m adds x anyway, and
 * leads from J where it does from K. Every J that m changes has such a K: take for x the largest
 * number that m adds in one step. So the larger shapes hand their moves down. A shape that m does
 * not change is one of the child's own, and those come in the child's order, so counting them gives
 * its number. */
static void find_leads(EvenMoves *moves, const Shapes *shapes, int first)
{
    uint64_t *unknown = moves->scratch; /* by shape: the columns that are not filled in yet */
    const size_t width = (size_t)moves->column_count;
    const int count = moves->column_count - first < 64 ? moves->column_count - first : 64;
    uint64_t reach[MAX_FROBENIUS + 1] = {
        0};            /* by distance d: the columns whose move m has d - m in B */
    uint32_t next[64]; /* by column: the child's shapes that are still to come */
    for (int column = 0; column < count; column++) {
        next[column] = moves->starts[first + column + 1];
        for (int move = moves->moves[first + column], distance = move; distance <= MAX_FROBENIUS;
             distance++)
            reach[distance] |= (uint64_t)shapes->in_part[distance - move] << column;
    }
    for (uint32_t shape = 0; shape < shapes->count; shape++)
        unknown[shape] = UINT64_MAX >> (64 - count);

    for (uint32_t shape = shapes->count; shape-- > 0;) {
        uint32_t *leads = moves->leads + shape * width + first;
        for (uint64_t columns = unknown[shape]; columns; columns &= columns - 1)
            leads[lowest_bit(columns)] = --next[lowest_bit(columns)];
        const Link *links = links_of(shapes, shape), *end = links_end(shapes, shape);
        for (const Link *link = links; link < end; link++) {
            uint64_t columns = reach[link->generator];
            for (const Link *lower = links; lower < link; lower++)
                columns |= reach[link->generator - lower->generator];
            columns &= unknown[link->shape];
            unknown[link->shape] &= ~columns;
            for (uint32_t *heir = moves->leads + link->shape * width + first; columns;
                 columns &= columns - 1)
                heir[lowest_bit(columns)] = leads[lowest_bit(columns)];
        }
    }
    assert(memcmp(next, moves->starts + first, (size_t)count * sizeof *next) == 0);
}

bool wm_even_prepare(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                     Memory *memory)
{
    int count = 0;
    uint32_t words = 0;
    for (int move = 1, index = 0; move <= part->frobenius; move++) {
        const Part *child = shapes->in_part[move] ? NULL : part->children[index++];
        if (child && child->end > row) {
            moves->children[count] = child;
            moves->moves[count] = move;
            moves->starts[count++] = words;
            words += child->shape_count;
        }
    }
    moves->starts[count] = words;
    moves->column_count = count;
    if (!GROW(memory, moves->scratch, shapes->count) || !GROW(memory, moves->words, words) ||
        !GROW(memory, moves->leads, (size_t)shapes->count * (size_t)count))
        return false;
    for (int first = 0; first < count; first += 64)
        find_leads(moves, shapes, first);
    return true;
}

void wm_even_free(EvenMoves *moves, Memory *memory)
{
    wm_memory_give(memory, moves->words);
    wm_memory_give(memory, moves->leads);
    wm_memory_give(memory, moves->scratch);
    *moves = (EvenMoves){0};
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
 * for the one after that even move. A maximal gap falls with any other, so only those are tried.
 *
 * `column` is that of the gap, or -1 if nothing is lost after it. */
static void settle_forced(const EvenMoves *moves, const Shapes *shapes, int gap, int column,
                          uint32_t row, uint64_t *settled, uint64_t *lost)
{
    /* By a + b, the rows in which the gap falls. A sum that is 2 less gets there one row later. */
    uint64_t rows[2 * MAX_FROBENIUS + 1] = {0};
    for (int rest = 0, sum = gap - 2 * (int)row - 1; sum >= 0; rest++, sum--)
        rows[sum] = rows[sum + 2] << 1 | shapes->in_part[rest];
    /* A shape's sums are those of its predecessor, and its least generator plus each generator. */
    uint64_t *forced = moves->scratch;
    forced[LONE_SHAPE] = rows[0];
    for (uint32_t shape = LONE_SHAPE + 1; shape < shapes->count; shape++) {
        const Link *first = links_of(shapes, shape), *end = links_end(shapes, shape);
        const uint64_t *rows_with_least = rows + first->generator;
        uint64_t own = forced[first->shape] | rows_with_least[0];
        /* Going on to a fixed count, with the first one again, saves an unpredictable branch. */
        for (unsigned i = 0; i + 1 < shapes->lanes; i++)
            own |= rows_with_least[(first + i < end ? first + i : first)->generator];
        forced[shape] = own;
    }
    for (uint32_t shape = 0; shape < shapes->count; shape++) {
        settled[shape] |= forced[shape];
        if (column >= 0)
            lost[shape] |=
                forced[shape] &
                moves->words[moves->leads[shape * (size_t)moves->column_count + (size_t)column]];
    }
}

void wm_even_settle(EvenMoves *moves, const Part *part, const Shapes *shapes, uint32_t row,
                    uint64_t *settled, uint64_t *lost)
{
    const int count = moves->column_count;
    for (int column = 0; column < count; column++)
        wm_part_read(moves->children[column], row, moves->words + moves->starts[column]);
    const uint64_t *words = moves->words;
    const uint32_t *leads = moves->leads;
    for (uint32_t shape = 0, end = shapes->count; shape < end; shape++, leads += count) {
        uint64_t won = row == 0; /* row 0 would be the move 1, which is none */
        for (int column = 0; column < count; column++)
            won |= words[leads[column]];
        settled[shape] = won;
        lost[shape] = 0;
    }
    for (int gap = part->frobenius, column = count - 1; (uint32_t)gap > 2 * row; gap--) {
        const bool has_column = column >= 0 && moves->moves[column] == gap;
        if (is_maximal_gap(part, shapes, gap))
            settle_forced(moves, shapes, gap, has_column ? column : -1, row, settled, lost);
        column -= has_column;
    }
}
