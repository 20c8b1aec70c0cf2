/* Positions, for the checker. */
#ifndef SYLVER_VERIFY_SEMIGROUP_H
#define SYLVER_VERIFY_SEMIGROUP_H

#include <winmove/proof.h>

#include <stdbool.h>

enum { MAX_GENERATORS = WM_SYLVER_MAX_SMALLEST };

typedef struct {
    size_t count;
    long generators[MAX_GENERATORS]; /* ascending, and none a sum of the others */
    long gcd;
    /* By remainder modulo the first generator: the least forbidden number, or INT64_MAX. */
    int64_t least[MAX_GENERATORS];
} Semigroup;

/* The position after the numbers and, unless it is 0, after `move`. All must be at least 2. One
 * must be at most MAX_GENERATORS, unless there is only one. */
Semigroup semigroup_of(const long *numbers, size_t count, long move);

static inline Semigroup semigroup_after(const Semigroup *position, long move)
{
    return semigroup_of(position->generators, position->count, move);
}

static inline bool forbids(const Semigroup *position, int64_t number)
{
    const int64_t remainder = number % position->generators[0];
    return remainder < MAX_GENERATORS && number >= position->least[remainder];
}

/* Of the multiples of the gcd. It is negative if there is none. */
int64_t largest_open(const Semigroup *position);

/* Of the multiples of the gcd from 0 to the largest open one, exactly half are open. */
bool is_symmetric(const Semigroup *position);

/* The move that leads from the position to the one with those minimal generators, or 0. */
long move_between(const Semigroup *from, const long *generators, size_t count);

int64_t gcd_of(int64_t a, int64_t b);

#endif
