/* Walks from a result down to the claims on which it rests. */
#include "sylver/engine.h"

typedef struct {
    Atlas *atlas;
    uint64_t number; /* of this walk */
    void (*visit)(const wm_claim *claim, void *context);
    void *context; /* for `visit` */
} Walk;

static void emit(const Walk *walk, const State *state, wm_claim claim)
{
    claim.chosen = state->chosen;
    claim.chosen_count = state->chosen_count;
    walk->visit(&claim, walk->context);
}

/* A part's cycle rests on those of its living children. */
static void cite_cycle(const Walk *walk, Part *part)
{
    if (part->cited == walk->number || !part->period)
        return;
    part->cited = walk->number;
    for (int i = 0; i < part->genus; i++)
        cite_cycle(walk, part->children[i]);
    long numbers[MAX_FROBENIUS + MAX_LANES], chosen[MAX_MODULUS];
    size_t count = 0;
    for (int half = 1; half <= MAX_FROBENIUS + MAX_LANES; half++)
        if (!is_gap(&part->gaps, half))
            numbers[count++] = 2 * (long)half;
    wm_semigroup_minimal(numbers, count, chosen, &count);
    walk->visit(&(wm_claim){.kind = WM_CLAIM_REPEATS,
                            .chosen = chosen,
                            .chosen_count = count,
                            .start = 2 * (long)part->cycle_start + 1,
                            .period = 2 * (long)part->period},
                walk->context);
}

/* A rank, and no measure. What is in the proof already costs nothing. Otherwise the work grows
 * steeply with the number of gaps, an endless position brings many finite ones, and a cycle many
 * rows. */
static int64_t cost_of_checking(const Walk *walk, const State *lost, Blow blow)
{
    if (lost->is_told && lost->told_basis == WM_CLAIM_LOST_BY_ASSUMPTION)
        return INT64_MAX - 1;
    if (blow.is_told || lost->cited == walk->number)
        return blow.is_told ? -1 : 0;
    return lost->gcd == 1 ? lost->genus : (lost->genus + 1) * lost->gcd * (is_short(lost) ? 2 : 3);
}

static bool cite_loss(const Walk *walk, State *state, bool by_scan);

/* These return false when memory runs out. This one does nothing if no answer is known. */
static bool cite_answer(const Walk *walk, State *state, const Semigroup *position, long move)
{
    const State *after = wm_state_after(walk->atlas, state, move);
    State *best = NULL;
    Blow answer = {0};
    int64_t least_cost = INT64_MAX;
    for (size_t i = 0; after && i < after->winner_count + 2; i++) {
        const Blow blow = i < after->winner_count    ? after->winners[i]
                          : i == after->winner_count ? reply_to(state, move)
                                                     : wm_answering_winner(state, position, move);
        State *lost = blow.number ? wm_state_after(walk->atlas, after, blow.number) : NULL;
        if (blow.number && !lost)
            return false;
        if (lost && cost_of_checking(walk, lost, blow) < least_cost) {
            least_cost = cost_of_checking(walk, lost, blow);
            best = lost;
            answer = blow;
        }
    }
    if (!after || (best && !cite_loss(walk, best, answer.by_scan)))
        return false;
    if (best)
        emit(walk, state, (wm_claim){.kind = WM_CLAIM_LOSES, .move = move, .reply = answer.number});
    return true;
}

/* The moves up to `last` that share a factor with the gcd, and in a short position, the coprime
 * ones that Quiet End leaves. */
static bool cite_answers(const Walk *walk, State *state, long last)
{
    const Semigroup position = position_of(state);
    for (long move = 2; move <= last; move++) {
        const bool is_needed = is_coprime(state, move)
                                   ? is_short(state) && !wm_is_quiet(state, &position, move)
                                   : !wm_semigroup_forbids(&position, move);
        if (is_needed && !cite_answer(walk, state, &position, move))
            return false;
    }
    return true;
}

static wm_claim_kind basis_of(const State *state, bool by_scan)
{
    if (state->is_told)
        return state->told_basis;
    if (state->gcd == 1)
        return by_scan ? WM_CLAIM_LOST_BY_SCAN : WM_CLAIM_LOST_BY_SWEEP;
    return state->frobenius < 0 ? WM_CLAIM_LOST_BY_HUTCHINGS
           : is_short(state)    ? WM_CLAIM_LOST_BY_QUIET_END
                                : WM_CLAIM_LOST_BY_CYCLE;
}

static bool cite_loss(const Walk *walk, State *state, bool by_scan)
{
    if (state->cited == walk->number)
        return true;
    state->cited = walk->number;
    const wm_claim_kind basis = basis_of(state, by_scan);
    if ((basis == WM_CLAIM_LOST_BY_QUIET_END || basis == WM_CLAIM_LOST_BY_CYCLE) &&
        !cite_answers(walk, state, wm_sharing_bound(state)))
        return false;
    if (basis == WM_CLAIM_LOST_BY_CYCLE && !state->cycle_is_told && state->part)
        cite_cycle(walk, state->part);
    emit(walk, state, (wm_claim){.kind = basis});
    return true;
}

static bool cite_win(const Walk *walk, const State *state, long move)
{
    bool by_scan = false;
    for (size_t i = 0; i < state->winner_count; i++)
        by_scan |= state->winners[i].number == move && state->winners[i].by_scan;
    State *lost = wm_state_after(walk->atlas, state, move);
    if (!lost || !cite_loss(walk, lost, by_scan))
        return false;
    emit(walk, state, (wm_claim){.kind = WM_CLAIM_WINS, .move = move});
    return true;
}

/* The answers to a root's other moves are what a later search carries on from. */
static bool cite_result(const Walk *walk, const wm_sylver_result *result, bool with_answers)
{
    State *root = wm_state_of(walk->atlas, result->chosen, result->chosen_count);
    if (!root || result->outcome == WM_SYLVER_LOSS)
        return root && (root->gcd == 1 || root->outcome == WM_SYLVER_LOSS) &&
               cite_loss(walk, root, false);
    long last = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move move = result->moves[i];
        if (move.outcome == WM_SYLVER_WIN && !cite_win(walk, root, move.number))
            return false;
        last = move.outcome == WM_SYLVER_LOSS ? move.number : last;
    }
    return !with_answers || cite_answers(walk, root, last);
}

wm_sylver_status wm_sylver_cite(wm_sylver *engine,
                                void (*visit)(const wm_claim *claim, void *context), void *context)
{
    const Search *search = &engine->search;
    const wm_sylver_result *result =
        engine->searching ? &engine->decision.shown.result : &engine->problem.result;
    if (search->scan.is_running || result->chosen_count == 0)
        return WM_SYLVER_REFUSED;
    const Walk walk = {&engine->search.atlas, ++engine->citations, visit, context};
    const bool is_one_win = search->want == WANT_ANY && result->outcome == WM_SYLVER_WIN;
    return cite_result(&walk, result, engine->searching && !search->up_to && !is_one_win)
               ? WM_SYLVER_DONE
               : WM_SYLVER_OUT_OF_MEMORY;
}
