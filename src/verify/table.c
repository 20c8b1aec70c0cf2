#include "verify/table.h"

#include <stdlib.h>
#include <string.h>

static uint32_t *slot_of(const Table *table, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < table->words; i++) {
        hash = (hash ^ key[i]) * UINT64_C(0xD6E8FEB86659FD93); /* any large odd number mixes well */
        hash ^= hash >> 32;
    }
    for (;; hash++) {
        uint32_t *slot = &table->slots[hash & (table->slot_count - 1)];
        size_t same = 0;
        while (*slot && same < table->words && table_key(table, *slot - 1)[same] == key[same])
            same++;
        if (!*slot || same == table->words)
            return slot;
    }
}

uint32_t table_find(const Table *table, const uint64_t *key)
{
    return table->count ? *slot_of(table, key) - 1 : ABSENT;
}

static bool grow(Table *table)
{
    const size_t slot_count = table->slot_count ? 2 * table->slot_count : 16;
    uint64_t *keys = table->count < ABSENT / 4
                         ? realloc(table->keys, slot_count / 2 * table->words * sizeof *keys)
                         : NULL;
    if (!keys)
        return false;
    table->keys = keys;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (uint32_t number = 0; number < table->count; number++)
        *slot_of(table, table_key(table, number)) = number + 1;
    return true;
}

bool table_add(Table *table, const uint64_t *key)
{
    if (table->count == table->slot_count / 2 && !grow(table))
        return false;
    memcpy(table->keys + table->count * table->words, key, table->words * sizeof *key);
    *slot_of(table, key) = table->count + 1;
    table->count++;
    return true;
}

void table_free(Table *table)
{
    free(table->keys);
    free(table->slots);
    *table = (Table){.words = table->words};
}
