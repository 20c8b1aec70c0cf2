#include "sylver/tool/proof/trust.h"

#include "base/os/os.h"

#include <stdlib.h>

static bool is_doubted(const Proof *proof, size_t index)
{
    return takes_check_value(&proof->claims[index]) && !proof->origins[index].is_solved;
}

size_t count_doubted_claims(const Proof *proof)
{
    size_t count = 0;
    for (size_t i = 0; i < proof->count; i++)
        count += is_doubted(proof, i);
    return count;
}

typedef struct {
    double cost;
    size_t claim;
} Doubt;

static int compare_doubts(const void *left, const void *right)
{
    const Doubt *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->claim > b->claim) - (a->claim < b->claim);
}

/* The indices of the doubted claims, the cheapest first; or NULL. The caller frees them. */
static size_t *rank_doubts(const Proof *proof, size_t count)
{
    Doubt *doubts = calloc(count, sizeof *doubts);
    size_t *order = doubts ? calloc(count, sizeof *order) : NULL;
    for (size_t i = 0, listed = 0; order && listed < count; i++)
        if (is_doubted(proof, i))
            doubts[listed++] = (Doubt){cost_of_solving(&proof->claims[i]), i};
    if (order)
        qsort(doubts, count, sizeof *doubts, compare_doubts);
    for (size_t i = 0; order && i < count; i++)
        order[i] = doubts[i].claim;
    free(doubts);
    return order;
}

static bool is_late(const SolvingProgress *progress, void *deadline)
{
    (void)progress;
    return os_seconds() > *(const double *)deadline;
}

Finding solve_doubted_claims(Proof *proof, const ClaimSet *known, Limits limits, double seconds)
{
    for (size_t i = 0; i < proof->count; i++)
        if (is_doubted(proof, i) && claim_set_has(known, &proof->claims[i], true))
            proof->origins[i].is_solved = true;
    const size_t count = count_doubted_claims(proof);
    size_t *order = count > 0 ? rank_doubts(proof, count) : NULL;
    double deadline;
    limits.should_stop = is_late;
    limits.context = &deadline;
    Checker *checker = order ? checker_new(proof->claims, proof->count, limits) : NULL;
    Finding finding = {.soundness = PROOF_HOLDS};
    size_t solved = 0;
    for (size_t i = 0; checker && i < proof->count; i++)
        if (proof->origins[i].is_solved)
            checker_trust(checker, i);
    deadline = os_seconds() + seconds;
    if (checker)
        finding = checker_solve_in_order(checker, order, count, &solved);
    for (size_t i = 0; i < solved; i++)
        proof->origins[order[i]].is_solved = true;
    checker_free(checker);
    free(order);
    return finding.soundness == PROOF_FAILS ? finding : (Finding){.soundness = PROOF_HOLDS};
}

Finding check_children_briefly(const Proof *proof, Limits limits, double seconds)
{
    size_t cycle = 0;
    while (cycle < proof->count && proof->claims[cycle].kind != WM_CLAIM_REPEATS)
        cycle++;
    double deadline;
    limits.should_stop = is_late;
    limits.context = &deadline;
    Checker *checker =
        cycle < proof->count ? checker_new(proof->claims, proof->count, limits) : NULL;
    deadline = os_seconds() + seconds;
    const Finding finding = checker ? checker_check_children(checker) : (Finding){0};
    checker_free(checker);
    return finding.soundness == PROOF_FAILS ? finding : (Finding){.soundness = PROOF_HOLDS};
}

void list_assumption(Buffer *list, const wm_claim *claim)
{
    buffer_add_string(list, position_name(claim->chosen, claim->chosen_count).text);
    buffer_add_string(list, "\n");
}

/* The engine has no assumed cycles. So a doubted cycle is left out, and the loss that rests on it
 * becomes the assumption. */
bool tell_claims(wm_sylver *engine, const Proof *proof, Buffer *assumed)
{
    ClaimSet sound_losses = {0}; /* the losses by a cycle whose cycle is believed */
    for (const wm_claim *claim = proof->claims; claim < proof->claims + proof->count; claim++)
        if (claim->kind == WM_CLAIM_REPEATS && proof->origins[claim - proof->claims].is_solved)
            claim_set_add(&sound_losses,
                          &(wm_claim){WM_CLAIM_LOST_BY_CYCLE, claim->chosen,
                                      .chosen_count = claim->chosen_count},
                          (Origin){0});
    bool fits = !sound_losses.failed;
    for (size_t i = 0; fits && i < proof->count; i++) {
        wm_claim claim = proof->claims[i];
        if (is_doubted(proof, i) && claim.kind == WM_CLAIM_REPEATS)
            continue;
        if (is_doubted(proof, i) ||
            (claim.kind == WM_CLAIM_LOST_BY_CYCLE && !claim_set_has(&sound_losses, &claim, false)))
            claim.kind = WM_CLAIM_LOST_BY_ASSUMPTION;
        if (claim.kind == WM_CLAIM_LOST_BY_ASSUMPTION)
            list_assumption(assumed, &claim);
        fits = !assumed->failed && wm_sylver_tell(engine, &claim) != WM_SYLVER_OUT_OF_MEMORY;
    }
    claim_set_free(&sound_losses);
    return fits;
}
