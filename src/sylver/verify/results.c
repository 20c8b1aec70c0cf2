/* What the tool asks of a checker beside its findings: the results, their tally, the loss that
 * decides a position, and a claim's cost. No finding depends on this file. */
#include "sylver/verify/checker.h"

#include <stdlib.h>

size_t checker_find_loss(const Checker *checker, const long *chosen, size_t count,
                         wm_claim *theorem)
{
    const Semigroup position = semigroup_of(chosen, count, 0);
    const Entry *own = find_claim(checker, &position, TOPIC_LOSS);
    const bool can_move = position.generators[0] <= MAX_GENERATORS; /* in a claim */
    const Entry *best = NULL;
    int64_t best_rank = INT64_MAX;
    for (size_t i = 0; i < checker->count; i++) {
        const Entry *loss = &checker->entries[i];
        const long move = can_move && is_main_loss(loss)
                              ? move_between(&position, loss->generators, loss->count)
                              : 0;
        /* The least move is likely the quickest to check, and an assumption comes last. */
        const int64_t rank =
            move + ((int64_t)(loss->claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION) << 32);
        if ((move || loss == own) && rank < best_rank) {
            best = loss;
            best_rank = rank;
            *theorem =
                (wm_claim){move ? WM_CLAIM_WINS : loss->claim->kind, chosen, count, .move = move};
        }
    }
    return best ? number_of(checker, best) : SIZE_MAX;
}

Tally checker_tally(const Checker *checker)
{
    Tally tally = {.noted_parts = checker->budget.noted_parts};
    for (size_t i = 0; i < checker->count; i++) {
        const Entry *entry = &checker->entries[i];
        ClaimCount *count = entry->basis == BASIS_NOTES ? &tally.noted : &tally.solved;
        if (entry->basis == BASIS_NOTES || entry->basis == BASIS_SOLVED)
            ++*(entry->claim->kind == WM_CLAIM_REPEATS ? &count->cycles : &count->losses);
    }
    return tally;
}

/* The fewest numbers first, since an opening says more than a position within a game. */
static int compare_results(const void *left, const void *right)
{
    const wm_claim *a = left, *b = right;
    if (a->chosen_count != b->chosen_count)
        return a->chosen_count < b->chosen_count ? -1 : 1;
    for (size_t i = 0; i < a->chosen_count; i++)
        if (a->chosen[i] != b->chosen[i])
            return a->chosen[i] < b->chosen[i] ? -1 : 1;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return (a->move > b->move) - (a->move < b->move);
}

const wm_claim *checker_list_results(Checker *checker, bool only_solved, size_t *count)
{
    size_t most = 0;
    for (size_t i = 0; i < checker->count; i++)
        most += is_result(&checker->entries[i]);
    *count = 0;
    if (!checker->results && !ALLOCATE(&checker->budget, checker->results, most))
        return NULL;
    for (const Entry *entry = checker->entries; entry < checker->entries + checker->count; entry++)
        if (is_result(entry) && (entry->is_solved || !only_solved))
            checker->results[(*count)++] =
                (wm_claim){entry->claim->kind, entry->generators, entry->count, entry->claim->move,
                           .reply = entry->claim->reply};
    qsort(checker->results, *count, sizeof(wm_claim), compare_results);
    return checker->results;
}

/* A bound on the positions that can follow, by the open numbers in every `step`-th remainder. */
static double count_of_followers(const Semigroup *position, long step)
{
    const long modulus = position->generators[0];
    double count = 1;
    for (long remainder = 0; remainder < modulus; remainder += step) {
        const int64_t open = position->least[remainder] / modulus;
        count *= (double)(open + 1);
    }
    return count;
}

/* A row's shapes are pairs of an even and an odd half. */
double cost_of_solving(const wm_claim *claim)
{
    const Semigroup position = semigroup_of(claim->chosen, claim->chosen_count, 0);
    if (position.generators[0] % 2 != 0)
        return count_of_followers(&position, 1);
    const double halves = count_of_followers(&position, 2);
    if (claim->kind == WM_CLAIM_REPEATS)
        return halves * halves * ((double)claim->start + (double)claim->period) / 256;
    const double by_levels = count_of_followers(&position, 1),
                 by_rows = halves * halves * (1 + (double)position.least[1] / 256);
    return by_levels < by_rows ? by_levels : by_rows;
}
