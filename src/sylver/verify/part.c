#include "sylver/verify/part.h"

#include "sylver/verify/bits.h"

#include <string.h>

Set halves_from(const Semigroup *position, int64_t first)
{
    Set set = {{0}};
    for (size_t half = 0; half <= MAX_TOP; half++)
        if (forbids(position, first + 2 * (int64_t)half))
            put(&set, half);
    return set;
}

static Part **slot_of(const Parts *parts, const Set *numbers)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < SET_WORDS; i++)
        hash = mix(hash, numbers->words[i]);
    return &parts->slots[hash % parts->slot_count];
}

static void link_part(const Parts *parts, Part *part)
{
    part->next_in_slot = *slot_of(parts, &part->numbers);
    *slot_of(parts, &part->numbers) = part;
}

static bool grow(Parts *parts, Budget *budget)
{
    Parts larger = {.slot_count = 2 * parts->slot_count + 1};
    if (!ALLOCATE(budget, larger.slots, larger.slot_count))
        return false;
    for (size_t i = 0; i < larger.slot_count; i++)
        larger.slots[i] = NULL;
    for (size_t i = 0; i < parts->slot_count; i++) {
        for (Part *part = parts->slots[i], *next; part; part = next) {
            next = part->next_in_slot;
            link_part(&larger, part);
        }
    }
    budget_release(budget, parts->slots);
    parts->slots = larger.slots;
    parts->slot_count = larger.slot_count;
    return true;
}

static Set after_move(Set numbers, size_t move, size_t top)
{
    for (size_t sum = move; sum <= top; sum++)
        numbers.words[sum / 64] |= (uint64_t)has(&numbers, sum - move) << sum % 64;
    return numbers;
}

Part *find_part(Parts *parts, Budget *budget, const Set *numbers)
{
    for (Part *part = parts->count ? *slot_of(parts, numbers) : NULL; part;
         part = part->next_in_slot)
        if (!memcmp(&part->numbers, numbers, sizeof *numbers))
            return part;
    size_t top = 0, genus = 0;
    for (size_t number = 1; number <= MAX_TOP; number++) {
        genus += !has(numbers, number);
        top = has(numbers, number) ? top : number;
    }
    Part *part = budget_resize(budget, NULL, 1, sizeof *part + genus * sizeof(Part *));
    bool fits = part && !budget_is_stopped(budget);
    for (size_t move = 1, i = 0; fits && move <= top; move++) {
        if (has(numbers, move))
            continue;
        const Set after = after_move(*numbers, move, top);
        part->children[i] = find_part(parts, budget, &after);
        fits = part->children[i++] != NULL;
    }
    if (!fits || (parts->count == parts->slot_count && !grow(parts, budget))) {
        budget_release(budget, part);
        return NULL;
    }
    *part = (Part){*numbers, top, .genus = genus};
    link_part(parts, part);
    parts->count++;
    return part;
}

void free_parts(Parts *parts, Budget *budget)
{
    for (size_t i = 0; i < parts->slot_count; i++) {
        for (Part *part = parts->slots[i], *next; part; part = next) {
            next = part->next_in_slot;
            budget_release(budget, part->losses);
            budget_release(budget, part->block_ends);
            budget_release(budget, part);
        }
    }
    budget_release(budget, parts->slots);
    *parts = (Parts){0};
}
