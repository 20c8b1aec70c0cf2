/* Positions, for the checker. Like all of this folder, it shares no code with the engine. */
#ifndef VERIFY_SEMIGROUP_H
#define VERIFY_SEMIGROUP_H

#include <winmove/proof.h>

#include <stdbool.h>

typedef struct {
    size_t count;
    long generators[WM_SYLVER_MAX_SMALLEST]; /* ascending, and none a sum of the others */
    long gcd;
    /* By remainder modulo the first generator: the least forbidden number, or INT64_MAX. */
    int64_t least[WM_SYLVER_MAX_SMALLEST];
} Semigroup;

/* The position after the numbers and, unless it is 0, after `move`. All must be at least 2, and one
 * at most WM_SYLVER_MAX_SMALLEST. */
Semigroup semigroup_of(const long *numbers, size_t count, long move);

static inline Semigroup semigroup_after(const Semigroup *position, long move)
{
    return semigroup_of(position->generators, position->count, move);
}

static inline bool forbids(const Semigroup *position, int64_t number)
{
    return number >= position->least[number % position->generators[0]];
}

/* Of the multiples of the gcd. It is negative if there is none. */
int64_t largest_open(const Semigroup *position);

/* Of the multiples of the gcd from 0 to the largest open one, exactly half are open. */
bool is_symmetric(const Semigroup *position);

#endif
