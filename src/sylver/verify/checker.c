/* A checker's life, its index of claims, and its findings. */
#include "sylver/verify/checker.h"

#include "sylver/verify/bits.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long topic_of(const wm_claim *claim)
{
    return claim->kind == WM_CLAIM_WINS      ? -claim->move
           : claim->kind == WM_CLAIM_LOSES   ? claim->move
           : claim->kind == WM_CLAIM_REPEATS ? TOPIC_CYCLE
                                             : TOPIC_LOSS;
}

static Entry **slot_of(const Checker *checker, const Semigroup *position, long topic)
{
    uint64_t hash = mix(0, (uint64_t)topic);
    for (size_t i = 0; i < position->count; i++)
        hash = mix(hash, (uint64_t)position->generators[i]);
    for (;; hash++) {
        Entry **slot = &checker->slots[hash % checker->slot_count];
        if (!*slot ||
            ((*slot)->count == position->count && topic_of((*slot)->claim) == topic &&
             !memcmp((*slot)->generators, position->generators, position->count * sizeof(long))))
            return slot;
    }
}

Entry *find_claim(const Checker *checker, const Semigroup *position, long topic)
{
    return *slot_of(checker, position, topic);
}

Entry *cycle_after(const Checker *checker, const Semigroup *position, long move,
                   const wm_claim *cycle)
{
    const Semigroup after = semigroup_after(position, move);
    Entry *found = find_claim(checker, &after, TOPIC_CYCLE);
    return found && found->claim->start <= cycle->start ? found : NULL;
}

static bool is_better(const wm_claim *later, const wm_claim *earlier)
{
    return earlier->kind == WM_CLAIM_REPEATS
               ? later->start < earlier->start
               : earlier->kind == WM_CLAIM_LOST_BY_ASSUMPTION && later->kind != earlier->kind;
}

/* Returns false when memory runs out. */
static bool index_claims(Checker *checker, const wm_claim *claims, size_t count)
{
    Budget *budget = &checker->budget;
    size_t number_count = 0;
    for (size_t i = 0; i < count; i++)
        number_count += claims[i].chosen_count + 1;
    checker->count = count;
    checker->slot_count = 2 * count + 1;
    if (!ALLOCATE(budget, checker->entries, count) ||
        !ALLOCATE(budget, checker->numbers, number_count) ||
        !ALLOCATE(budget, checker->slots, checker->slot_count))
        return false;
    memset(checker->slots, 0, checker->slot_count * sizeof(Entry *));
    long *numbers = checker->numbers;
    for (size_t i = 0; i < count; i++) {
        const Semigroup position = semigroup_of(claims[i].chosen, claims[i].chosen_count, 0);
        checker->entries[i] = (Entry){&claims[i], numbers, .count = (uint8_t)position.count};
        memcpy(numbers, position.generators, position.count * sizeof *numbers);
        numbers += position.count;
        *numbers++ = 0;
        Entry **slot = slot_of(checker, &position, topic_of(&claims[i]));
        if (*slot && !is_better(&claims[i], (*slot)->claim))
            continue;
        if (*slot)
            (*slot)->is_main = false;
        *slot = &checker->entries[i];
        (*slot)->is_main = true;
    }
    return true;
}

Checker *checker_new(const wm_claim *claims, size_t count, Limits limits)
{
    Checker *checker = calloc(1, sizeof *checker);
    if (!checker || !lock_create(&checker->budget.pool.lock)) {
        free(checker);
        return NULL;
    }
    Budget *budget = &checker->budget;
    budget->limits = limits;
    budget->pool.size = limits.threads < 1             ? 1
                        : limits.threads < MAX_WORKERS ? limits.threads
                                                       : MAX_WORKERS;
    if (index_claims(checker, claims, count) && ALLOCATE(budget, checker->taken, count))
        return checker;
    checker_free(checker);
    return NULL;
}

void checker_free(Checker *checker)
{
    if (!checker)
        return;
    Budget *budget = &checker->budget;
    budget_release(budget, checker->entries);
    budget_release(budget, checker->numbers);
    budget_release(budget, checker->slots);
    budget_release(budget, checker->taken);
    budget_release(budget, checker->results);
    GUARD(budget->used == 0);
    wm_threads_dismiss(&budget->pool);
    lock_destroy(&budget->pool.lock);
    free(checker);
}

bool refute(Checker *checker, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(checker->finding.why, sizeof checker->finding.why, format, arguments);
    va_end(arguments);
    checker->finding.soundness = PROOF_FAILS;
    return false;
}

bool give_up(Checker *checker)
{
    checker->finding.soundness = checker->budget.is_stopped ? PROOF_STOPPED : PROOF_OUT_OF_MEMORY;
    return false;
}

void checker_trust(Checker *checker, size_t claim)
{
    checker->entries[claim].basis = BASIS_TRUST;
}

bool checker_has_taken(const Checker *checker, size_t claim)
{
    return checker->entries[claim].is_taken;
}
