/* The set bits of a word, a hash, and a hint for the processor. No other file asks about the
 * compiler. */
#ifndef SYLVER_VERIFY_BITS_H
#define SYLVER_VERIFY_BITS_H

#include <stddef.h>
#include <stdint.h>

#if !defined(WM_PORTABLE) && defined(__GNUC__)
#define HAS_BUILTINS
#endif

static inline uint32_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (uint32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* The count of zeros below it, which is 64 if there is none. */
static inline uint32_t lowest_bit(uint64_t bits)
{
#ifdef HAS_BUILTINS
    return bits ? (uint32_t)__builtin_ctzll(bits) : 64;
#else
    return count_bits(~bits & (bits - 1));
#endif
}

/* For a hash. Any large odd number mixes well. */
static inline uint64_t mix(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

/* Says that these items will soon be read. It changes nothing but the speed. */
static inline void prefetch(const uint32_t *items, size_t count)
{
#ifdef HAS_BUILTINS
    enum { ITEMS_A_CACHE_LINE = 16 };
    for (size_t i = 0; i < count; i += ITEMS_A_CACHE_LINE)
        __builtin_prefetch(items + i);
    __builtin_prefetch(items + count);
#else
    (void)items;
    (void)count;
#endif
}

#endif
