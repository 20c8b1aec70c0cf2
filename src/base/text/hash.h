/* The 32-bit FNV-1a hash. It notices accidents, and any change of a single byte, but no forgery. */
#ifndef BASE_TEXT_HASH_H
#define BASE_TEXT_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_OF_NOTHING UINT32_C(2166136261)

/* The hash of what `hash` stands for, followed by these bytes. */
static inline uint32_t hash_more(uint32_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT32_C(16777619);
    return hash;
}

#endif
