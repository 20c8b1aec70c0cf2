#include "verify/rows.h"

#include "verify/sets.h"

#include <stdlib.h>

Set halves_from(const Semigroup *position, int64_t first)
{
    Set set = {{0}};
    for (int half = 0; half < 64 * ROW_WORDS; half++)
        set.word[half / 64] |= (uint64_t)forbids(position, first + 2 * (int64_t)half) << half % 64;
    return set;
}

static size_t words_of(const EvenPart *part)
{
    return part->ideals.words;
}

/* The shape with the numbers of `set`, and those of `other` plus `shift`. */
static uint32_t find_union(const EvenPart *part, const uint64_t *set, const uint64_t *other,
                           size_t shift)
{
    Set both;
    for (size_t i = 0; i < words_of(part); i++)
        both.word[i] = set[i];
    add_shifted(both.word, other, shift, words_of(part));
    return table_find(&part->ideals, both.word);
}

/* Each shape gets one more number in every way, so they are listed by size. */
static bool list_shapes(EvenPart *part)
{
    if (!table_add(&part->ideals, part->numbers.word))
        return false;
    for (uint32_t shape = 0; shape < part->ideals.count; shape++) {
        for (size_t gap = 1; gap <= part->top; gap++) {
            const uint64_t *ideal = table_key(&part->ideals, shape);
            if (has(ideal, gap))
                continue;
            Set larger = {{0}};
            add_shifted(larger.word, part->numbers.word, gap, words_of(part));
            bool gains_one = true;
            for (size_t i = 0; i < words_of(part); i++) {
                gains_one &=
                    (larger.word[i] & ~ideal[i]) == (i == gap / 64 ? UINT64_C(1) << gap % 64 : 0);
                larger.word[i] |= ideal[i];
            }
            if (gains_one && table_find(&part->ideals, larger.word) == ABSENT &&
                !table_add(&part->ideals, larger.word))
                return false;
        }
    }
    return true;
}

static EvenPart *find_part(Rows *rows, const Set *numbers)
{
    const uint32_t known = table_find(&rows->sets, numbers->word), count = rows->sets.count;
    if (known != ABSENT)
        return rows->parts[known];
    EvenPart **parts = realloc(rows->parts, (count + 1) * sizeof(EvenPart *));
    if (!parts)
        return NULL;
    rows->parts = parts;
    EvenPart *part = parts[count] = calloc(1, sizeof *part);
    if (!part || !table_add(&rows->sets, numbers->word)) {
        free(part);
        return NULL;
    }
    part->numbers = *numbers;
    for (size_t gap = 1; gap < sizeof(Set) * 8; gap++)
        part->top = has(numbers->word, gap) ? part->top : gap;
    part->ideals.words = part->top / 64 + 1;
    return list_shapes(part) ? part : NULL;
}

/* Where each move of one shape leads, by the move. */
typedef struct {
    uint32_t even; /* a shape of that child */
    uint32_t
        larger; /* the odd move that many rows up: a shape in the same row; ABSENT if forbidden */
    uint32_t earlier; /* the odd move that many rows down: a shape in that row */
} Lead;

static void list_leads(const EvenPart *part, uint32_t shape, Lead *leads)
{
    const uint64_t *ideal = table_key(&part->ideals, shape), *own = part->numbers.word;
    for (size_t move = 1; move <= part->top; move++) {
        leads[move].earlier = find_union(part, own, ideal, move);
        leads[move].larger = has(ideal, move) ? ABSENT : find_union(part, ideal, own, move);
        if (!part->children[move])
            continue;
        Set closed = {{0}};
        add_shifted(closed.word, ideal, 0, words_of(part));
        close_under(closed.word, move, words_of(part->children[move]));
        leads[move].even = table_find(&part->children[move]->ideals, closed.word);
    }
}

/* In an early row two odd numbers may add up to an open even one. Returns that, or 0. */
static size_t forced_move(const EvenPart *part, uint32_t shape, int64_t row)
{
    const uint64_t *ideal = table_key(&part->ideals, shape);
    Set sums = {{0}};
    for (size_t a = 0; 2 * row + 1 + 2 * (int64_t)a <= (int64_t)part->top; a++)
        if (has(ideal, a))
            add_shifted(sums.word, ideal, 2 * (size_t)row + 1 + a, words_of(part));
    for (size_t i = 0; i < words_of(part); i++)
        for (size_t gap = 64 * i; sums.word[i] & ~part->numbers.word[i]; gap++)
            if (has(sums.word, gap) && part->children[gap])
                return gap;
    return 0;
}

static bool has_odd_win(const EvenPart *part, const Lead *leads, int64_t row)
{
    for (size_t move = 1; move <= part->top; move++)
        if ((leads[move].larger != ABSENT && is_lost(part, leads[move].larger, row)) ||
            ((int64_t)move < row && is_lost(part, leads[move].earlier, row - (int64_t)move)))
            return true;
    return false;
}

/* The rows of a block in which some even move wins. */
static uint64_t even_wins(const EvenPart *part, const Lead *leads, int64_t row)
{
    uint64_t wins = 0;
    for (size_t move = 1; move <= part->top; move++) {
        const EvenPart *child = part->children[move];
        if (child && row < end_of(child))
            wins |= child->lost[(size_t)(row / 64) * child->ideals.count + leads[move].even];
    }
    return wins;
}

/* Row 0 would be the move 1, which is none. */
static void fill_rows(EvenPart *part, const Lead *all_leads, uint64_t *won, int64_t count)
{
    const uint32_t shapes = part->ideals.count;
    for (int64_t row = part->rows ? part->rows : 1; row < count && row < end_of(part); row++) {
        for (uint32_t shape = shapes; shape-- > 0;) {
            const Lead *leads = all_leads + shape * (part->top + 1);
            if (row == 1 || row % 64 == 0)
                won[shape] = even_wins(part, leads, row);
            const size_t forced = forced_move(part, shape, row);
            const bool lost = forced
                                  ? is_lost(part->children[forced], leads[forced].even, row)
                                  : !(won[shape] >> row % 64 & 1) && !has_odd_win(part, leads, row);
            part->lost[(size_t)(row / 64) * shapes + shape] |= (uint64_t)lost << row % 64;
        }
        if (!part->first_win && is_lost(part, 0, row))
            part->first_win = row;
    }
    part->rows = count;
}

/* `count` is a multiple of 64. */
static bool extend(Rows *rows, EvenPart *part, int64_t count)
{
    for (size_t move = 1; move <= part->top; move++) {
        Set after = part->numbers;
        close_under(after.word, move, ROW_WORDS);
        if (!has(part->numbers.word, move) &&
            !(part->children[move] = rows_solve(rows, &after, count)))
            return false;
    }
    const size_t shapes = part->ideals.count;
    const uint64_t words = (uint64_t)count / 64 * shapes;
    uint64_t *lost =
        words < SIZE_MAX / sizeof *lost ? realloc(part->lost, (size_t)words * sizeof *lost) : NULL;
    if (!lost)
        return false;
    part->lost = lost;
    for (size_t i = (size_t)part->rows / 64 * shapes; i < words; i++)
        lost[i] = 0;
    Lead *leads = calloc(shapes * (part->top + 1), sizeof *leads);
    uint64_t *won = calloc(shapes, sizeof *won);
    const bool fits = leads && won;
    for (uint32_t shape = 0; fits && shape < shapes; shape++)
        list_leads(part, shape, leads + shape * (part->top + 1));
    if (fits)
        fill_rows(part, leads, won, count);
    free(leads);
    free(won);
    return fits;
}

/* In growing steps, since most parts die early, and then need no more of their children. */
EvenPart *rows_solve(Rows *rows, const Set *numbers, int64_t count)
{
    EvenPart *part = find_part(rows, numbers);
    while (part && part->rows < count && part->rows < end_of(part)) {
        const int64_t step = part->rows ? 4 * part->rows : 128, enough = (count + 127) / 128 * 128;
        if (!extend(rows, part, step < enough ? step : enough))
            return NULL;
    }
    return part;
}

void rows_free(Rows *rows)
{
    for (uint32_t i = 0; i < rows->sets.count; i++) {
        table_free(&rows->parts[i]->ideals);
        free(rows->parts[i]->lost);
        free(rows->parts[i]);
    }
    free(rows->parts);
    table_free(&rows->sets);
}
