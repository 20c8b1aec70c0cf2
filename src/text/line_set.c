#include "text/line_set.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static size_t length_of(const char *line)
{
    return strcspn(line, "\n") + 1;
}

/* The hash is FNV-1a. */
static size_t *slot_of(const LineSet *set, const char *line)
{
    const size_t length = length_of(line);
    uint32_t hash = UINT32_C(2166136261);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)line[i]) * UINT32_C(16777619);
    size_t at = hash % set->slot_count;
    while (set->slots[at] && strncmp(set->text.bytes + set->slots[at] - 1, line, length) != 0)
        at = (at + 1) % set->slot_count;
    return &set->slots[at];
}

static void grow(LineSet *set)
{
    free(set->slots);
    set->slot_count = 4 * set->count + 1;
    set->slots = calloc(set->slot_count, sizeof *set->slots);
    set->text.failed |= !set->slots;
    for (size_t at = 0; set->slots && at < set->text.size; at += length_of(set->text.bytes + at))
        *slot_of(set, set->text.bytes + at) = at + 1;
}

void line_set_add(LineSet *set, const char *lines)
{
    for (const char *line = lines; *line; line += length_of(line)) {
        if (2 * set->count >= set->slot_count)
            grow(set);
        size_t *slot = set->text.failed ? NULL : slot_of(set, line);
        const size_t offset = set->text.size;
        if (slot && !*slot && buffer_add(&set->text, line, length_of(line))) {
            *slot = offset + 1;
            set->count++;
        }
    }
}

void line_set_free(LineSet *set)
{
    buffer_free(&set->text);
    free(set->slots);
    *set = (LineSet){0};
}
