#include "sylver/decide/decision.h"

#include <string.h>

static void add_move(Decision *decision, long number, wm_sylver_outcome outcome, long reply,
                     long refuted_up_to)
{
    wm_sylver_result *result = &decision->shown.result;
    if (result->move_count == MAX_LISTED)
        return;
    decision->refuted_up_to[result->move_count] = refuted_up_to;
    decision->moves[result->move_count++] =
        (wm_sylver_move){(int)number, outcome, (int)reply, reply != 0};
    result->settled_count += outcome != WM_SYLVER_UNKNOWN;
    if (outcome == WM_SYLVER_WIN)
        result->outcome = WM_SYLVER_WIN;
}

/* The largest coprime move up to `bound`, which may be ALL_MOVES; or 0. */
static long last_coprime(const State *state, long bound)
{
    while (bound != ALL_MOVES && bound > 1 && !is_coprime(state, bound))
        bound--;
    return bound > 1 ? bound : 0;
}

static void add_loser(Decision *decision, const State *root, const Semigroup *position, long move,
                      const State *child)
{
    const Blow own = child && child->winner_count ? child->winners[0] : reply_to(root, move);
    const Blow winner = wm_answering_winner(root, position, move);
    const long reply =
        own.number && (!winner.number || own.number < winner.number) ? own.number : winner.number;
    if (reply || root->outcome == WM_SYLVER_LOSS)
        add_move(decision, move, WM_SYLVER_LOSS, reply, 0);
    else if (child)
        add_move(decision, move, WM_SYLVER_UNKNOWN, 0, last_coprime(child, child->examined));
    else if (move > root->examined)
        add_move(decision, move, WM_SYLVER_UNKNOWN, 0, 0);
}

/* A short position lists every coprime move that no theorem covers. A long one has too many, and
 * lists those that are settled among its small moves. */
static long last_coprime_listed(const Search *search)
{
    enum { FEW = 15 };
    const State *root = search->root;
    if (is_short(root))
        return root->frobenius < 3           ? 3
               : root->frobenius < MAX_MOVES ? (long)root->frobenius
                                             : MAX_MOVES;
    const long answered =
        (long)root->reply_count - 1 < root->examined ? (long)root->reply_count - 1 : root->examined;
    const int64_t small = search->up_to ? search->up_to : root->gcd * root->frobenius + FEW;
    return small < answered ? (long)small : answered;
}

static void list_moves(Decision *decision, const Search *search, long last)
{
    const State *root = search->root;
    const Semigroup position = position_of(root);
    const long coprime = last_coprime_listed(search), sharing = search->up_to ? 0 : root->listed;
    size_t winner = 0, child = 0;
    for (long move = 2; move <= last && (move <= coprime || move <= sharing); move++) {
        const bool has_child = child < root->child_count && root->children[child].move == move;
        const bool wins = winner < root->winner_count && root->winners[winner].number == move;
        if (wins && (!search->up_to || is_coprime(root, move)))
            add_move(decision, move, WM_SYLVER_WIN, 0, 0);
        else if (has_child && move <= sharing)
            add_loser(decision, root, &position, move, root->children[child].state);
        else if (move <= coprime && is_coprime(root, move) && !wm_is_quiet(root, &position, move))
            add_loser(decision, root, &position, move, NULL);
        winner += wins;
        child += has_child;
    }
    for (; winner < root->winner_count && root->winners[winner].number <= last; winner++)
        if (!search->up_to || is_coprime(root, root->winners[winner].number))
            add_move(decision, root->winners[winner].number, WM_SYLVER_WIN, 0, 0);
}

static wm_sylver_rest name_rest(const State *root)
{
    if (root->is_told && root->told_basis == WM_CLAIM_LOST_BY_ASSUMPTION)
        return WM_SYLVER_BY_SEARCH;
    if (is_short(root))
        return root->frobenius < 0 ? WM_SYLVER_BY_HUTCHINGS : WM_SYLVER_BY_QUIET_END;
    return root->cycle_period ? WM_SYLVER_BY_CYCLE : WM_SYLVER_BY_SEARCH;
}

void wm_decision_from_search(Decision *decision, const Search *search)
{
    const State *root = search->root;
    memcpy(decision->chosen, root->chosen, root->chosen_count * sizeof *root->chosen);
    /* Whatever happened to be settled beyond the question is left out. */
    long last = search->up_to ? search->up_to : ALL_MOVES;
    if (search->want == WANT_LEAST && !wm_wants_more(search, root) &&
        wm_last_wanted(search, root) < last && root->winner_count)
        last = wm_last_wanted(search, root) + 1;
    const bool all_listed =
        root->outcome == WM_SYLVER_LOSS || root->listed >= wm_sharing_bound(root);
    bool hides_coprime = search->up_to || root->examined != ALL_MOVES;
    for (size_t i = 0; i < root->winner_count; i++)
        hides_coprime |=
            root->winners[i].number > last && is_coprime(root, root->winners[i].number);
    wm_sylver_decision *shown = &decision->shown;
    *shown = (wm_sylver_decision){
        .result = {.chosen = decision->chosen,
                   .chosen_count = root->chosen_count,
                   .gcd = root->gcd,
                   .moves = decision->moves},
        .refuted_up_to = decision->refuted_up_to,
        .coprime_up_to =
            last_coprime(root, root->examined < last || !hides_coprime ? root->examined : last),
        .sharing_up_to = search->up_to                       ? 0
                         : all_listed || root->listed > last ? last
                                                             : root->listed,
        .rest = name_rest(root),
        .cycle_start = root->cycle_start,
        .cycle_period = root->cycle_period};
    if (search->up_to == ALL_MOVES && shown->coprime_up_to == ALL_MOVES)
        shown->coprime_up_to--;
    list_moves(decision, search, last);
    wm_sylver_result *result = &shown->result;
    result->complete = shown->coprime_up_to == ALL_MOVES && shown->sharing_up_to == ALL_MOVES &&
                       result->settled_count == result->move_count;
    if (result->complete && result->outcome != WM_SYLVER_WIN)
        result->outcome = WM_SYLVER_LOSS;
    assert(result->outcome != WM_SYLVER_LOSS || root->outcome == WM_SYLVER_LOSS);
}

void wm_decision_from_analysis(Decision *decision, const wm_sylver_result *result)
{
    decision->shown =
        (wm_sylver_decision){.result = *result, .refuted_up_to = decision->refuted_up_to};
    memset(decision->refuted_up_to, 0, result->move_count * sizeof *decision->refuted_up_to);
    for (size_t i = 0; i < result->move_count && result->moves[i].outcome != WM_SYLVER_UNKNOWN; i++)
        decision->shown.coprime_up_to = result->moves[i].number;
}
