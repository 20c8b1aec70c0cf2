#include "sylver/tool/proof/claim_set.h"

#include "base/text/hash.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_claim(const wm_claim *a, const wm_claim *b)
{
    return a->kind == b->kind && a->move == b->move && a->reply == b->reply &&
           a->start == b->start && a->period == b->period && a->chosen_count == b->chosen_count &&
           memcmp(a->chosen, b->chosen, a->chosen_count * sizeof *a->chosen) == 0;
}

static uint32_t *slot_of(const ClaimSet *set, const wm_claim *claim, bool is_solved)
{
    const uint32_t first = (uint32_t)(claim->move + claim->start);
    size_t at = hash_more(HASH_OF_NOTHING + first, claim->chosen,
                          claim->chosen_count * sizeof *claim->chosen);
    for (at %= set->slot_count; set->slots[at]; at = (at + 1) % set->slot_count) {
        const size_t index = set->slots[at] - 1;
        if (is_same_claim(&set->list.claims[index], claim) &&
            set->list.origins[index].is_solved == is_solved)
            break;
    }
    return &set->slots[at];
}

static bool make_room(ClaimSet *set)
{
    const Proof *list = &set->list;
    if (2 * (list->count + 1) < set->slot_count)
        return true;
    const size_t slot_count = 4 * list->count + 3;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (size_t i = 0; i < list->count; i++)
        *slot_of(set, &list->claims[i], list->origins[i].is_solved) = (uint32_t)i + 1;
    return true;
}

void claim_set_add(ClaimSet *set, const wm_claim *claim, Origin origin)
{
    uint32_t *slot = make_room(set) ? slot_of(set, claim, origin.is_solved) : NULL;
    if (slot && !*slot && proof_add(&set->list, claim, origin))
        *slot = (uint32_t)set->list.count;
    if (!slot || !*slot)
        set->failed = true;
    else if (origin.line != 0)
        set->list.origins[*slot - 1] = origin;
}

bool claim_set_has(const ClaimSet *set, const wm_claim *claim, bool is_solved)
{
    return set->list.count > 0 && *slot_of(set, claim, is_solved);
}

size_t claim_set_bytes(const ClaimSet *set)
{
    return proof_bytes(&set->list) + set->slot_count * sizeof *set->slots;
}

void claim_set_free(ClaimSet *set)
{
    proof_free(&set->list);
    free(set->slots);
    *set = (ClaimSet){0};
}
