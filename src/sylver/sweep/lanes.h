/* A vector of LANES bytes, one for each residue class, and a Mask with a bit for each. This is the
 * only file with vector instructions. */
#ifndef SYLVER_LANES_H
#define SYLVER_LANES_H

#include <stdint.h>
#include <string.h>

#if LANES == 16
typedef uint16_t Mask;
#elif LANES == 32
typedef uint32_t Mask;
#else
typedef uint64_t Mask;
#endif

#ifdef LANES_AVX2
#include <immintrin.h>

#if LANES == 16
typedef __m128i Part;
#define OP(name) _mm_##name
#define WHOLE(name) _mm_##name##_si128
#define REPEAT(sixteen) (sixteen)
#else
typedef __m256i Part;
#define OP(name) _mm256_##name
#define WHOLE(name) _mm256_##name##_si256
#define REPEAT(sixteen) _mm256_broadcastsi128_si256(sixteen)
#endif

#define PART_LOAD(bytes) WHOLE(loadu)((const void *)(bytes))
#define PART_FILL(byte) OP(set1_epi8)((char)(byte))
#define PART_BITS(a) (uint32_t) OP(movemask_epi8)(a)
#define PART_ADD(a, b) OP(adds_epu8)(a, b)
#define PART_AND(a, b) WHOLE (and)(a, b)
#define PART_OR(a, b) WHOLE(or)(a, b)
#define PART_EQUAL(a, b) OP(cmpeq_epi8)(a, b)
#define PART_MAX(a, b) OP(max_epu8)(a, b)

/* A shuffle reaches 16 bytes, and gives 0 where the index has its top bit set. */
static inline Part part_gather(const uint8_t *bytes, Part index)
{
    Part result = PART_FILL(0);
    for (int from = 0; from < LANES; from += 16) {
        const Part near =
            LANES == 16 ? index : PART_ADD(WHOLE(xor)(index, PART_FILL(from)), PART_FILL(0x70));
        result = PART_OR(
            result, OP(shuffle_epi8)(REPEAT(_mm_loadu_si128((const void *)(bytes + from))), near));
    }
    return result;
}

static inline unsigned count_bits(uint64_t bits)
{
    return (unsigned)_mm_popcnt_u64(bits);
}

static inline unsigned lowest_bit(uint64_t bits)
{
    return (unsigned)_tzcnt_u64(bits);
}

static inline void prefetch_after(const void *address)
{
    /* The place may lie past the block, so pointer arithmetic may not reach it. */
    __builtin_prefetch((const void *)((uintptr_t)address + 128)); /* NOLINT */
}

#else

typedef uint8_t Part;
#define PART_LOAD(bytes) (*(bytes))
#define PART_FILL(byte) (Part)(byte)
#define PART_BITS(a) (uint32_t)((a) >> 7)
#define PART_ADD(a, b) (Part)((Part)((a) + (b)) < (a) ? 255 : (a) + (b))
#define PART_AND(a, b) ((a) & (b))
#define PART_OR(a, b) ((a) | (b))
#define PART_EQUAL(a, b) (Part)((a) == (b) ? 0xFF : 0)
#define PART_MAX(a, b) ((a) > (b) ? (a) : (b))

static inline Part part_gather(const uint8_t *bytes, Part index)
{
    return bytes[index];
}

static inline unsigned count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (unsigned)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static inline unsigned lowest_bit(uint64_t bits)
{
    return count_bits(~bits & (bits - 1));
}

static inline void prefetch_after(const void *address)
{
    (void)address;
}

#endif

typedef struct {
    Part part[LANES / sizeof(Part)];
} Lanes;

/* Defines a function whose result has `expression` as its part number i. */
#define LANEWISE(signature, expression)                                                            \
    static inline Lanes signature                                                                  \
    {                                                                                              \
        Lanes result;                                                                              \
        for (size_t i = 0; i < LANES / sizeof(Part); i++)                                          \
            result.part[i] = expression;                                                           \
        return result;                                                                             \
    }

/* A sum stops at 255. A comparison gives 255 or 0. Lane i of a gather is bytes[index[i]]. */
LANEWISE(lanes_load(const uint8_t *bytes), PART_LOAD(bytes + i * sizeof(Part)))
LANEWISE(lanes_fill(unsigned byte), PART_FILL(byte))
LANEWISE(lanes_add(Lanes a, Lanes b), PART_ADD(a.part[i], b.part[i]))
LANEWISE(lanes_and(Lanes a, Lanes b), PART_AND(a.part[i], b.part[i]))
LANEWISE(lanes_or(Lanes a, Lanes b), PART_OR(a.part[i], b.part[i]))
LANEWISE(lanes_equal(Lanes a, Lanes b), PART_EQUAL(a.part[i], b.part[i]))
LANEWISE(lanes_max(Lanes a, Lanes b), PART_MAX(a.part[i], b.part[i]))
LANEWISE(lanes_gather(const uint8_t *bytes, Lanes index), part_gather(bytes, index.part[i]))

static inline Lanes lanes_at_most(Lanes a, Lanes b)
{
    return lanes_equal(lanes_max(a, b), b);
}

static inline void lanes_store(uint8_t *bytes, Lanes lanes)
{
    memcpy(bytes, &lanes, LANES);
}

/* The lanes in which a comparison held. */
static inline Mask lanes_mask(Lanes comparison)
{
    uint64_t mask = 0;
    for (size_t i = 0; i < LANES / sizeof(Part); i++)
        mask |= (uint64_t)PART_BITS(comparison.part[i]) << i * sizeof(Part);
    return (Mask)mask;
}

#endif
