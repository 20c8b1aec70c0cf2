#include "sylver/tool/proof/claim_set.h"

#include "base/text/hash.h"
#include "sylver/verify/semigroup.h"

#include <stdlib.h>
#include <string.h>

static KnownClaim pack(const wm_claim *claim, bool is_solved)
{
    const bool repeats = claim->kind == WM_CLAIM_REPEATS;
    return (KnownClaim){.values = {(int32_t)(repeats ? claim->start : claim->move),
                                   (int32_t)(repeats ? claim->period : claim->reply)},
                        .chosen_count = (uint8_t)claim->chosen_count,
                        .kind = (uint8_t)claim->kind,
                        .is_solved = is_solved};
}

static const long *chosen_of(const ClaimSet *set, const KnownClaim *known)
{
    return (const long *)(const void *)set->numbers.bytes + known->first_number;
}

wm_claim claim_set_at(const ClaimSet *set, size_t index)
{
    const KnownClaim *known = &set->claims[index];
    wm_claim claim = {(wm_claim_kind)known->kind, chosen_of(set, known),
                      .chosen_count = known->chosen_count};
    *(claim.kind == WM_CLAIM_REPEATS ? &claim.start : &claim.move) = known->values[0];
    *(claim.kind == WM_CLAIM_REPEATS ? &claim.period : &claim.reply) = known->values[1];
    return claim;
}

static uint32_t *slot_of(const ClaimSet *set, const KnownClaim *wanted, const long *chosen)
{
    const size_t chosen_size = wanted->chosen_count * sizeof *chosen;
    size_t at = hash_more(hash_more(HASH_OF_NOTHING, chosen, chosen_size), wanted->values,
                          sizeof wanted->values);
    for (at %= set->slot_count; set->slots[at]; at = (at + 1) % set->slot_count) {
        const KnownClaim *known = &set->claims[set->slots[at] - 1];
        if (known->kind == wanted->kind && known->is_solved == wanted->is_solved &&
            known->chosen_count == wanted->chosen_count &&
            memcmp(known->values, wanted->values, sizeof known->values) == 0 &&
            memcmp(chosen_of(set, known), chosen, chosen_size) == 0)
            break;
    }
    return &set->slots[at];
}

static bool make_room(ClaimSet *set)
{
    if (2 * (set->count + 1) < set->slot_count)
        return true;
    const size_t slot_count = 4 * set->count + 3;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (size_t i = 0; i < set->count; i++)
        *slot_of(set, &set->claims[i], chosen_of(set, &set->claims[i])) = (uint32_t)i + 1;
    return true;
}

KnownClaim *claim_set_add(ClaimSet *set, const wm_claim *claim, bool is_solved)
{
    KnownClaim known = pack(claim, is_solved);
    uint32_t *slot = make_room(set) ? slot_of(set, &known, claim->chosen) : NULL;
    if (slot && *slot)
        return &set->claims[*slot - 1];
    known.first_number = set->numbers.size / sizeof(long);
    known.small_forbidden = 1;
    for (size_t i = 0; i < claim->chosen_count; i++)
        known.small_forbidden = word_after(known.small_forbidden, claim->chosen[i]);
    if (!slot || !buffer_add(&set->numbers, claim->chosen, claim->chosen_count * sizeof(long)) ||
        !buffer_add(&set->claim_bytes, &known, sizeof known)) {
        set->failed = true;
        return NULL;
    }
    set->claims = (KnownClaim *)(void *)set->claim_bytes.bytes;
    *slot = (uint32_t)++set->count;
    return &set->claims[set->count - 1];
}

bool claim_set_has(const ClaimSet *set, const wm_claim *claim, bool is_solved)
{
    const KnownClaim wanted = pack(claim, is_solved);
    return set->count > 0 && *slot_of(set, &wanted, claim->chosen);
}

/* The small numbers tell nearly all pairs apart: the move can only be the least that is new. */
static bool is_one_move_before(const ClaimSet *set, const KnownClaim *from, const KnownClaim *to)
{
    if (from->small_forbidden & ~to->small_forbidden)
        return false;
    long move = 2;
    while (move < WORD_NUMBERS && !((from->small_forbidden ^ to->small_forbidden) >> move & 1))
        move++;
    if (word_after(from->small_forbidden, move) != to->small_forbidden)
        return false;
    const Semigroup before = semigroup_of(chosen_of(set, from), from->chosen_count, 0),
                    after = semigroup_of(chosen_of(set, to), to->chosen_count, 0);
    return move_between(&before, after.generators, after.count) != 0;
}

static bool is_loss(const KnownClaim *claim)
{
    return claim->kind >= WM_CLAIM_LOST_BY_SWEEP;
}

static bool may_break_cycle(const KnownClaim *win, const KnownClaim *cycle)
{
    return win->kind == WM_CLAIM_WINS && win->values[0] % 2 != 0 &&
           cycle->kind == WM_CLAIM_REPEATS && win->small_forbidden == cycle->small_forbidden;
}

/* Every win rests on a loss. So claims can only contradict each other by two losses that are one
 * move apart, or by an odd win where there is a cycle. */
bool claim_set_may_conflict(const ClaimSet *set, size_t index)
{
    const KnownClaim *claim = &set->claims[index];
    for (const KnownClaim *other = set->claims; other < claim; other++)
        if (is_loss(claim) && is_loss(other)
                ? is_one_move_before(set, claim, other) || is_one_move_before(set, other, claim)
                : may_break_cycle(claim, other) || may_break_cycle(other, claim))
            return true;
    return false;
}

size_t claim_set_bytes(const ClaimSet *set)
{
    return set->claim_bytes.size + set->numbers.size + set->slot_count * sizeof *set->slots;
}

void claim_set_free(ClaimSet *set)
{
    buffer_free(&set->claim_bytes);
    buffer_free(&set->numbers);
    free(set->slots);
    *set = (ClaimSet){0};
}
