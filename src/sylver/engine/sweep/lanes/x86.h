/* lanes.h with SSSE3 or AVX2, whose instructions differ only in the prefix of their names. A match
 * is 255 in the lanes that match, and 0 in the others.
 *
 * A register holds 16 lanes with SSSE3, and 32 with AVX2. AVX2's kernel of 16 lanes is SSSE3's
 * code, in the shorter encoding and with the bit counts of AVX2's processors. */
#include <immintrin.h>

#if defined(WITH_AVX2) && LANES > 16
typedef __m256i Part, PartMatch;
#define BYTEWISE(name) _mm256_##name
#define BITWISE(name) _mm256_##name##_si256
#define IN_EACH_HALF(sixteen) _mm256_broadcastsi128_si256(sixteen)
#else
typedef __m128i Part, PartMatch;
#define BYTEWISE(name) _mm_##name
#define BITWISE(name) _mm_##name##_si128
#define IN_EACH_HALF(sixteen) (sixteen)
#endif

/* clang-format off */
#define part_load(bytes) BITWISE(loadu)((const void *)(bytes))
#define part_store(bytes, a) BITWISE(storeu)((void *)(bytes), a)
#define part_fill(byte) BYTEWISE(set1_epi8)((char)(byte))
#define part_or(a, b) BITWISE(or)(a, b)
#define part_max(a, b) BYTEWISE(max_epu8)(a, b)
#define part_add(a, b) BYTEWISE(adds_epu8)(a, b)
#define part_equal(a, b) BYTEWISE(cmpeq_epi8)(a, b)
#define part_at_most(a, b) part_equal(part_max(a, b), b)
#define part_either(a, b) BITWISE(or)(a, b)
#define part_where(match, a) BITWISE(and)(match, a)
#define part_mask(match) (uint32_t)BYTEWISE(movemask_epi8)(match)
/* clang-format on */

typedef const uint8_t *Table;
#define table_fill(table, bytes, size) (*(table) = (bytes))

/* A shuffle reaches 16 bytes, and gives 0 where the index has its top bit set. The xor brings the
 * indices of one group of 16 down to 0 to 15, and adding 0x70 sets the top bit of all others. */
static inline Part part_gather(const Table *table, const uint8_t *indices)
{
    const Part index = part_load(indices);
    Part result = part_fill(0);
    for (int from = 0; from < LANES; from += 16) {
        const Part group = IN_EACH_HALF(_mm_loadu_si128((const void *)(*table + from)));
        const Part in_group =
            LANES == 16 ? index : part_add(BITWISE(xor)(index, part_fill(from)), part_fill(0x70));
        result = part_or(result, BYTEWISE(shuffle_epi8)(group, in_group));
    }
    return result;
}
