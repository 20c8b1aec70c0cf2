#include "verify/index.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_positions(const Semigroup *a, const Semigroup *b)
{
    return memcmp(a->generators, b->generators, sizeof a->generators);
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = *(const Entry *const *)left, *b = *(const Entry *const *)right;
    const int order = compare_positions(&a->position, &b->position);
    return order ? order : (a > b) - (a < b);
}

bool index_make(Index *index, const wm_claim *claims, size_t count)
{
    *index = (Index){count, calloc(count + 1, sizeof(Entry)), calloc(count + 1, sizeof(Entry *))};
    if (!index->entries || !index->sorted)
        return false;
    for (size_t i = 0; i < count; i++) {
        index->entries[i] =
            (Entry){semigroup_of(claims[i].chosen, claims[i].chosen_count, 0), &claims[i]};
        index->sorted[i] = &index->entries[i];
    }
    qsort(index->sorted, count, sizeof(Entry *), compare_entries);
    return true;
}

void index_free(Index *index)
{
    free(index->entries);
    free(index->sorted);
}

size_t index_find(const Index *index, const Semigroup *position, const Entry *const **found)
{
    size_t first = 0, end = index->count;
    while (first < end) {
        const size_t middle = (first + end) / 2;
        if (compare_positions(&index->sorted[middle]->position, position) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    while (end < index->count && compare_positions(&index->sorted[end]->position, position) == 0)
        end++;
    *found = index->sorted + first;
    return end - first;
}

bool refute(Finding *finding, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->why, sizeof finding->why, format, arguments);
    va_end(arguments);
    finding->soundness = PROOF_FAILS;
    return false;
}
