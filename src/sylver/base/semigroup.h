/* A position as the least forbidden number in each residue class of one chosen number, the
 * modulus. Everything above that number in its class is forbidden too.
 *
 *     chosen {4,7}, modulus 4     class 0   class 1   class 2   class 3
 *     open                                  1 5 9     2 6 10    3
 *                                           13 17
 *     least forbidden             0         21        14        7
 *     gaps                        0         5         3         1
 *
 * Here 1 counts as open, though it is no move. */
#ifndef SYLVER_BASE_SEMIGROUP_H
#define SYLVER_BASE_SEMIGROUP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_MODULUS = 64, MANY_GAPS = 255 };

typedef struct {
    int modulus;
    int64_t apery[MAX_MODULUS]; /* INT64_MAX where the whole class is open */
} Semigroup;

/* The position after `modulus` and the chosen numbers. */
Semigroup wm_semigroup_make(int modulus, const long *chosen, size_t count);

void wm_semigroup_play(Semigroup *position, int64_t move);
bool wm_semigroup_forbids(const Semigroup *position, int64_t number);

/* INT64_MAX if there is no largest. */
int64_t wm_semigroup_largest_open(const Semigroup *position);

/* The largest open multiple of the gcd; minus the modulus if there is none. */
int64_t wm_semigroup_frobenius(const Semigroup *position);

/* Writes the numbers that are no sum of others, ascending, and returns their position, with the
 * least as its modulus. That must be from 2 to MAX_MODULUS. */
Semigroup wm_semigroup_minimal(const long *numbers, size_t count, long minimal[MAX_MODULUS],
                               size_t *minimal_count);

int wm_gcd(long a, long b); /* one of them must fit an int */
int wm_gcd_of(const long *numbers, size_t count);

/* Counts the open numbers of each class, up to MANY_GAPS. Returns their sum. */
int wm_semigroup_kunz(const Semigroup *position, uint8_t gaps[MAX_MODULUS]);

#endif
