/* The rows of a position with gcd 2, solved plainly: every move of every position is tried. The
 * words are those of docs/scan.md, and all numbers are halves. */
#ifndef VERIFY_ROWS_H
#define VERIFY_ROWS_H

#include "verify/semigroup.h"
#include "verify/table.h"

enum { ROW_WORDS = WM_SYLVER_MAX_EVEN / 2 / 64 + 1 };

typedef struct {
    uint64_t word[ROW_WORDS];
} Set;

typedef struct EvenPart {
    Set numbers;
    size_t top;        /* the largest gap, or 0 */
    Table ideals;      /* its shapes: the first is the lone one, and an odd move in a row leads to a
                          later one */
    uint64_t *lost;    /* [row / 64][shape], bit row % 64 */
    int64_t rows;      /* how many are solved */
    int64_t first_win; /* the row of the least odd move that wins, or 0 */
    struct EvenPart
        *children[WM_SYLVER_MAX_EVEN / 2 + 1]; /* by even move; NULL where there is none */
} EvenPart;

/* Start it as {.sets.words = ROW_WORDS}. */
typedef struct {
    Table sets;
    EvenPart **parts; /* in the order of `sets` */
} Rows;

/* The set of each k for which `first` + 2k is forbidden. */
Set halves_from(const Semigroup *position, int64_t first);

/* The part with those numbers, solved for at least that many rows. NULL when memory runs out. */
EvenPart *rows_solve(Rows *rows, const Set *numbers, int64_t count);

void rows_free(Rows *rows);

/* After a win, a position that is more than `top` rows later can move there, so none is lost. */
static inline int64_t end_of(const EvenPart *part)
{
    return part->first_win ? part->first_win + (int64_t)part->top + 1 : INT64_MAX;
}

static inline bool is_lost(const EvenPart *part, uint32_t shape, int64_t row)
{
    return row < end_of(part) &&
           part->lost[(size_t)(row / 64) * part->ideals.count + shape] >> row % 64 & 1;
}

#endif
