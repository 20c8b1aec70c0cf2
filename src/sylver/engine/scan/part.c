#include "sylver/engine/scan/part.h"

#include <string.h>

static Part *part_with(PartTable *table, const Gaps *gaps)
{
    Part *part = wm_set_find(&table->parts, gaps, sizeof *gaps);
    if (part)
        return part;
    part = wm_memory_take(table->memory, 1, sizeof *part);
    if (!part)
        return NULL;
    *part = (Part){.gaps = *gaps, .facts.end = NEVER};
    for (unsigned i = 0; i < sizeof gaps->word / sizeof gaps->word[0]; i++) {
        part->genus += (int)count_bits(gaps->word[i]);
        if (gaps->word[i])
            part->frobenius = (int)(64 * i + highest_bit(gaps->word[i]));
    }
    if (wm_set_add(&table->parts, table->memory, &part->entry, &part->gaps, sizeof *gaps))
        return part;
    wm_memory_give(table->memory, part);
    return NULL;
}

Part *wm_part_of(PartTable *table, const Semigroup *position)
{
    const int64_t last = wm_semigroup_frobenius(position);
    assert(last % 2 == 0 && last <= WM_SYLVER_MAX_EVEN);
    Gaps gaps = {{0}};
    for (int64_t half = 1; 2 * half <= last; half++)
        gaps.word[half / 64] |= (uint64_t)!forbids(position, 2 * half) << half % 64;
    return part_with(table, &gaps);
}

bool wm_part_find_children(PartTable *table, Part *part)
{
    if (part->children)
        return true;
    Part **children = wm_memory_take(table->memory, (size_t)part->genus + 1, sizeof(Part *));
    for (int move = 1, count = 0; children && move <= part->frobenius; move++) {
        if (!is_gap(&part->gaps, move))
            continue;
        Gaps after = part->gaps;
        for (int number = move; number <= part->frobenius; number++)
            after.word[number / 64] &= ~((uint64_t)!is_gap(&after, number - move) << number % 64);
        children[count] = part_with(table, &after);
        if (!children[count++]) {
            wm_memory_give(table->memory, children);
            children = NULL;
        }
    }
    part->children = children;
    return children != NULL;
}

RecordName wm_record_name(const Part *part, unsigned kind)
{
    static const char *const kinds[] = {".early", ".late", ".snapshot", ".loop", ".facts"};
    RecordName name;
    char *at = name.text;
    for (int low = part->frobenius / 4 * 4; low >= 0; low -= 4)
        *at++ = "0123456789abcdef"[part->gaps.word[low / 64] >> low % 64 & 15];
    memcpy(at, kinds[kind], strlen(kinds[kind]) + 1);
    return name;
}
