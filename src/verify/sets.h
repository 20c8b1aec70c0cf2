/* A set of numbers in `words` words: bit k stands for k. */
#ifndef VERIFY_SETS_H
#define VERIFY_SETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool has(const uint64_t *set, size_t number)
{
    return set[number / 64] >> number % 64 & 1;
}

/* Adds each number of `other` plus `shift` to the set, as far as it reaches. The two may be the
 * same. */
static inline void add_shifted(uint64_t *set, const uint64_t *other, size_t shift, size_t words)
{
    const size_t whole = shift / 64, bits = shift % 64;
    for (size_t i = words; i-- > whole;)
        set[i] |= other[i - whole] << bits |
                  (i > whole && bits ? other[i - whole - 1] >> (64 - bits) : 0);
}

/* Adds every multiple of `move` to each of its numbers. */
static inline void close_under(uint64_t *set, size_t move, size_t words)
{
    for (; move < 64 * words; move *= 2)
        add_shifted(set, set, move, words);
}

#endif
