#include "sylver/tool/proof/trust.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "sylver/tool/machine/resources.h"

#include <inttypes.h>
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
    double deadline;
    limits.should_stop = is_late;
    limits.context = &deadline;
    Checker *checker = count_claims(proof, WM_CLAIM_REPEATS) > 0
                           ? checker_new(proof->claims, proof->count, limits)
                           : NULL;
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

/* A last line with no line end may have lost digits. An answer that has lost digits of its reply
 * fails the check of logic, or is true anyway. A cycle that has lost digits of its period passes
 * that check, so such a last line is left out unless another claim rests on it. We write a cycle
 * before the claims that rest on it, so our own files never keep a doubted cycle. */
Finding check_as_read(const char *path, Proof *proof, size_t memory)
{
    memory = memory_beside(proof_bytes(proof), memory);
    Finding finding = find_in_logic(proof->claims, proof->count, memory);
    if (proof->last_line == LAST_LINE_DOUBTED &&
        (finding.soundness == PROOF_FAILS ||
         proof->claims[proof->count - 1].kind == WM_CLAIM_REPEATS) &&
        find_in_logic(proof->claims, proof->count - 1, memory).soundness == PROOF_HOLDS) {
        proof->last_line = LAST_LINE_CUT;
        proof->count--;
        finding.soundness = PROOF_HOLDS;
    }
    if (proof->last_line == LAST_LINE_CUT && finding.soundness == PROOF_HOLDS)
        complain("%s: note: the last line is cut short, and is left out\n", visible(path).text);
    return finding;
}

Status complain_of_finding(const char *path, const Proof *proof, const Finding *finding)
{
    if (finding->soundness != PROOF_FAILS) {
        complain("%s: error: its claims need a larger --memory\n", visible(path).text);
        return STATUS_FAILURE;
    }
    Message rival = {0};
    if (finding->has_rival)
        message_add(&rival, "this contradicts line %" PRIu64 ": ",
                    proof->origins[finding->rival].line);
    complain("%s:%" PRIu64 ": error: %s%s\n    %s", visible(path).text,
             proof->origins[finding->claim].line, rival.text, finding->why,
             claim_line(&proof->claims[finding->claim], false).text);
    return STATUS_BAD_INPUT;
}

static void name_unproved_grounds(const ClaimSet *known, const Finding *finding, size_t memory)
{
    const wm_claim *claims = known->list.claims;
    Checker *checker = checker_new(claims, known->list.count, (Limits){.memory = memory});
    if (!checker)
        return;
    checker_take(checker, finding->claim);
    checker_take(checker, finding->rival);
    for (size_t i = 0; i < known->list.count; i++)
        if (checker_has_taken(checker, i) &&
            (claims[i].kind == WM_CLAIM_LOST_BY_ASSUMPTION ||
             (takes_check_value(&claims[i]) && !claim_set_has(known, &claims[i], true))))
            complain("  they rest on %s", claim_line(&claims[i], false).text);
    checker_free(checker);
}

/* A move's claim says no more than the loss that it rests on, and a solved finite loss is true. */
static bool is_harmless(const Proof *proof, size_t index)
{
    const wm_claim_kind kind = proof->claims[index].kind;
    return kind == WM_CLAIM_WINS || kind == WM_CLAIM_LOSES ||
           (kind != WM_CLAIM_REPEATS && proof->origins[index].is_solved);
}

/* Checking all claims at every save would make a long batch quadratic. Harmless claims cannot start
 * a contradiction among themselves. So if all new claims are harmless, as those of a finite
 * position are, the checker need not see the old harmless claims. Returns false if that shows
 * nothing. */
static bool holds_by_few_claims(const Proof *all, size_t first_new, size_t memory)
{
    for (size_t i = first_new; i < all->count; i++)
        if (!is_harmless(all, i))
            return false;
    Proof few = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < all->count; i++)
        if (i >= first_new || !is_harmless(all, i))
            fits = proof_add(&few, &all->claims[i], all->origins[i]);
    const Limits limits = {.memory = memory_beside(proof_bytes(&few), memory)};
    Checker *checker = fits ? checker_new(few.claims, few.count, limits) : NULL;
    const bool holds = checker && checker_finds_no_rivals(checker);
    checker_free(checker);
    proof_free(&few);
    return holds;
}

Status check_new_claims(const char *path, const ClaimSet *known, size_t first_new, size_t memory)
{
    const Proof *all = &known->list;
    if (first_new == all->count || holds_by_few_claims(all, first_new, memory))
        return STATUS_DONE;
    const Finding finding = find_in_logic(all->claims, all->count, memory);
    if (finding.soundness == PROOF_HOLDS)
        return STATUS_DONE;
    if (finding.soundness != PROOF_FAILS)
        return complain_of_finding(path, all, &finding);
    const Message line = claim_line(&all->claims[finding.claim], false);
    if (finding.has_rival) {
        complain("%s: error: this run disproves an assumed or unchecked claim, so nothing is "
                 "added: %s\n    %s    %s",
                 visible(path).text, finding.why,
                 claim_line(&all->claims[finding.rival], false).text, line.text);
        name_unproved_grounds(known, &finding, memory);
    } else {
        complain("%s: error: a line that was added during this run fails: %s\n    %s",
                 visible(path).text, finding.why, line.text);
    }
    return STATUS_BAD_INPUT;
}
