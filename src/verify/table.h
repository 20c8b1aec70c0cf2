/* A hash table that numbers keys of a fixed size in the order in which they come. */
#ifndef VERIFY_TABLE_H
#define VERIFY_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ABSENT UINT32_MAX

/* Start one with its first field. */
typedef struct {
    size_t words; /* in a key */
    uint32_t count;
    uint64_t *keys;
    uint32_t *slots; /* a key's number plus 1, or 0 */
    size_t slot_count;
} Table;

uint32_t table_find(const Table *table, const uint64_t *key);

/* The key must be new. Returns false when memory runs out. */
bool table_add(Table *table, const uint64_t *key);

void table_free(Table *table);

static inline const uint64_t *table_key(const Table *table, uint32_t number)
{
    return table->keys + number * table->words;
}

#endif
