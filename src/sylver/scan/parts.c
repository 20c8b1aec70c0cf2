/* The scan's table of parts. */
#include "sylver/scan/scan.h"

#include <string.h>

static Part **bucket_of(const Scan *scan, const Gaps *gaps)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof gaps->word / sizeof gaps->word[0]; i++)
        hash = mix_bits(hash ^ gaps->word[i]);
    return &scan->buckets[hash % scan->bucket_count];
}

static void insert(Scan *scan, Part *part)
{
    Part **bucket = bucket_of(scan, &part->gaps);
    part->next = *bucket;
    *bucket = part;
}

static bool grow_table(Scan *scan)
{
    Part **old = scan->buckets;
    const size_t old_count = scan->bucket_count, count = 4 * old_count + 64;
    Part **buckets = wm_memory_take(scan->memory, count, sizeof(Part *));
    if (!buckets)
        return false;
    scan->buckets = buckets;
    scan->bucket_count = count;
    for (size_t i = 0; i < count; i++)
        buckets[i] = NULL;
    for (size_t i = 0; i < old_count; i++) {
        for (Part *part = old[i], *next; part; part = next) {
            next = part->next;
            insert(scan, part);
        }
    }
    wm_memory_give(scan->memory, old);
    return true;
}

Part *wm_scan_part(Scan *scan, const Gaps *gaps)
{
    if (scan->part_count == scan->bucket_count && !grow_table(scan))
        return NULL;
    for (Part *part = *bucket_of(scan, gaps); part; part = part->next)
        if (memcmp(&part->gaps, gaps, sizeof *gaps) == 0)
            return part;
    Part *part = wm_memory_take(scan->memory, 1, sizeof *part);
    if (!part)
        return NULL;
    *part = (Part){.gaps = *gaps, .end = NEVER};
    for (unsigned i = 0; i < sizeof gaps->word / sizeof gaps->word[0]; i++) {
        part->genus += (int)count_bits(gaps->word[i]);
        part->frobenius =
            gaps->word[i] ? (int)(64 * i + highest_bit(gaps->word[i])) : part->frobenius;
    }
    insert(scan, part);
    scan->part_count++;
    return part;
}

void wm_scan_free_workspaces(Scan *scan)
{
    for (size_t i = 0; i < MAX_WORKERS; i++) {
        if (scan->workspaces[i])
            wm_row_workspace_free(scan->workspaces[i], scan->memory);
        scan->workspaces[i] = NULL;
    }
}

void wm_scan_forget_rows(Scan *scan)
{
    wm_scan_free_workspaces(scan);
    for (size_t i = 0; i < scan->bucket_count; i++) {
        for (Part *part = scan->buckets[i]; part; part = part->next) {
            wm_window_drop(scan->memory, &part->early);
            wm_window_drop(scan->memory, &part->late);
            wm_window_drop(scan->memory, &part->loop);
            wm_window_drop(scan->memory, &part->snapshot);
        }
    }
}

void wm_scan_free(Scan *scan)
{
    wm_scan_forget_rows(scan);
    for (size_t i = 0; i < scan->bucket_count; i++) {
        for (Part *part = scan->buckets[i], *next; part; part = next) {
            next = part->next;
            wm_memory_give(scan->memory, part->children);
            wm_memory_give(scan->memory, part);
        }
    }
    wm_memory_give(scan->memory, scan->buckets);
    wm_memory_give(scan->memory, scan->plan);
    *scan = (Scan){.memory = scan->memory, .cancelled = scan->cancelled, .context = scan->context};
}
