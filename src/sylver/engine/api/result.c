#include "sylver/engine/api/result.h"

#include <string.h>

void wm_result_start(Result *result, const long *chosen, size_t count, Position *facts)
{
    memcpy(result->chosen, chosen, count * sizeof *chosen);
    result->facts = facts;
    result->shown =
        (wm_sylver_result){result->chosen, count, wm_gcd_of(chosen, count), .moves = result->moves};
}

static void add_move(Result *result, wm_sylver_move move)
{
    wm_sylver_result *shown = &result->shown;
    if (shown->move_count == MAX_LISTED)
        return;
    assert(shown->move_count == 0 || result->moves[shown->move_count - 1].number < move.number);
    result->moves[shown->move_count++] = move;
    shown->settled_count += move.outcome != WM_SYLVER_UNKNOWN;
    if (move.outcome == WM_SYLVER_WIN)
        shown->outcome = WM_SYLVER_WIN;
}

/* For a result whose unlisted moves are all known to lose. */
static void complete_if_settled(wm_sylver_result *shown)
{
    shown->complete = shown->settled_count == shown->move_count;
    if (shown->complete && shown->outcome != WM_SYLVER_WIN)
        shown->outcome = WM_SYLVER_LOSS;
}

void wm_result_from_problem(Result *result, const Problem *problem, Position *known)
{
    assert(problem->gcd == 1);
    wm_sylver_result *shown = &result->shown;
    wm_result_start(result, problem->chosen, problem->chosen_count, known);
    for (size_t i = 0; i < problem->move_count; i++) {
        wm_sylver_move move = problem->moves[i];
        if (known && is_lost(known))
            move.outcome = WM_SYLVER_LOSS;
        else if (known && move.number == known->winners[0].number)
            move.outcome = WM_SYLVER_WIN;
        add_move(result, move);
        shown->largest_open = move.number;
        if (shown->settled_count == shown->move_count)
            shown->coprime_up_to = move.number;
    }
    shown->open_count = (int)problem->move_count;
    shown->expected_positions = problem->expected_positions;
    shown->expected_memory = problem->expected_memory;
    complete_if_settled(shown);
}

void wm_result_from_prime(Result *result, long prime)
{
    wm_result_start(result, &prime, 1, NULL);
    result->shown.coprime_up_to = result->shown.sharing_up_to = ALL_MOVES;
    result->shown.rest = WM_SYLVER_BY_HUTCHINGS;
    complete_if_settled(&result->shown);
}

/* A gcd above 1 leaves infinitely many moves. The result lists some of them in a table, and gives a
 * bound for each kind of move up to which the unlisted ones lose. For {8,14}, once it is proved
 * lost:
 *
 *     sharing moves   2 4 6 10 12 18 20 26 34    all are listed, each with its answer
 *     coprime moves   3 5 9 13 17                listed, since Quiet End leaves them in doubt
 *                     7 11 15 19 21 ...          unlisted, and `rest` names the theorem
 */

/* The largest coprime move up to `bound`, or 0. ALL_MOVES stays as it is. */
static long round_down_to_coprime(const Position *position, long bound)
{
    while (bound != ALL_MOVES && bound > 1 && !is_coprime(position, bound))
        bound--;
    return bound > 1 ? bound : 0;
}

/* The result is silent on any move beyond the question, even one that happens to be settled. */
static long last_move_in_question(const Search *search)
{
    const long winner = wm_least_winner(search, search->root);
    if (search->want == WANT_LEAST && winner && !wm_wants_more(search, search->root))
        return winner;
    return search->up_to ? search->up_to : ALL_MOVES;
}

/* "All coprime moves are settled" may reach past the question, unless that would hide a winner. */
static long coprime_bound(const Search *search, long last)
{
    const Position *root = search->root;
    bool covers_all = root->examined == ALL_MOVES && !search->up_to;
    for (size_t i = 0; i < root->winner_count; i++)
        covers_all &= root->winners[i].number <= last || !is_coprime(root, root->winners[i].number);
    return covers_all ? ALL_MOVES : round_down_to_coprime(root, least_of(root->examined, last));
}

static long sharing_bound(const Search *search, long last)
{
    const Position *root = search->root;
    if (search->up_to)
        return 0;
    const bool all_are_listed = is_lost(root) || root->listed >= wm_sharing_bound(root);
    return all_are_listed ? last : least_of(root->listed, last);
}

static wm_sylver_rest why_unlisted_moves_lose(const Search *search)
{
    const Position *root = search->root;
    if (is_assumed(root))
        return WM_SYLVER_BY_SEARCH;
    if (root->loss.kind == WM_CLAIM_LOST_BY_PAIRING && !search->up_to)
        return WM_SYLVER_BY_PAIRING;
    if (is_short(root))
        return root->frobenius < 0 ? WM_SYLVER_BY_HUTCHINGS : WM_SYLVER_BY_QUIET_END;
    return root->cycle.period ? WM_SYLVER_BY_CYCLE : WM_SYLVER_BY_SEARCH;
}

/* A short position lists every coprime move that no theorem covers. A long position has too many,
 * so it lists the settled moves up to a little past its largest open multiple of the gcd. */
static long last_coprime_row(const Search *search)
{
    enum { A_LITTLE = 15 };
    const Position *root = search->root;
    if (is_short(root))
        return root->frobenius < 3 ? 3 : least_of(root->frobenius, MAX_MOVES);
    const long last_answered = least_of((long)root->reply_count - 1, root->examined);
    return least_of(search->up_to ? search->up_to : root->gcd * root->frobenius + A_LITTLE,
                    last_answered);
}

/* For a move that is no known winner. `child` is the position after a sharing move, and NULL for a
 * coprime move. A settled move whose answer was not kept gets no row. */
static void add_row(Result *result, const Semigroup *semigroup, long move, const Position *child)
{
    const Position *root = result->facts;
    wm_sylver_move row = {.number = (int)move,
                          .reply = wm_best_answer(root, semigroup, move, child).number};
    row.reply_count = row.reply != 0;
    if (row.reply || is_lost(root))
        row.outcome = WM_SYLVER_LOSS;
    else if (child)
        row.refuted_up_to = (int)round_down_to_coprime(child, child->examined);
    else if (move <= root->examined)
        return;
    add_move(result, row);
}

static void add_winner(Result *result, const Search *search, int move)
{
    if (wm_is_asked(search, search->root, move))
        add_move(result, (wm_sylver_move){.number = move, .outcome = WM_SYLVER_WIN});
}

/* Merges the root's winners, its children and its coprime moves, which are each ascending. */
static void list_moves(Result *result, const Search *search, long last)
{
    const Position *root = search->root;
    const Semigroup semigroup = semigroup_of(root);
    const long last_coprime = last_coprime_row(search),
               last_sharing = search->up_to ? 0 : root->listed;
    size_t winner = 0, child = 0;
    for (int move = 2; move <= last && (move <= last_coprime || move <= last_sharing); move++) {
        const bool has_child = child < root->child_count && root->children[child].move == move;
        if (winner < root->winner_count && root->winners[winner].number == move)
            add_winner(result, search, root->winners[winner++].number);
        else if (has_child && move <= last_sharing)
            add_row(result, &semigroup, move, root->children[child].position);
        else if (move <= last_coprime && is_coprime(root, move) &&
                 !wm_is_quiet(root, &semigroup, move))
            add_row(result, &semigroup, move, NULL);
        child += has_child;
    }
    for (; winner < root->winner_count && root->winners[winner].number <= last; winner++)
        add_winner(result, search, root->winners[winner].number);
}

void wm_result_from_search(Result *result, const Search *search)
{
    const Position *root = search->root;
    const long last = last_move_in_question(search);
    wm_sylver_result *shown = &result->shown;
    wm_result_start(result, root->chosen, root->chosen_count, search->root);
    shown->coprime_up_to = coprime_bound(search, last);
    shown->sharing_up_to = sharing_bound(search, last);
    shown->rest = why_unlisted_moves_lose(search);
    shown->cycle_start = root->cycle.start;
    shown->cycle_period = root->cycle.period;
    list_moves(result, search, last);
    /* In a callback every move may be refuted a step before the facts record the loss. Only they
     * may declare it, since they know what it rests on. */
    const bool is_decided = shown->outcome == WM_SYLVER_WIN || is_lost(root);
    if (is_decided && shown->coprime_up_to == ALL_MOVES && shown->sharing_up_to == ALL_MOVES)
        complete_if_settled(shown);
}

static int next_reply(const PositionTable *table, const Position *child)
{
    const Semigroup semigroup = semigroup_of(child);
    const int gcd = child->gcd % 2 ? 1 : 2;
    for (int reply = 2; reply <= MAX_MOVES; reply++)
        if (wm_gcd(reply, child->gcd) == gcd && (gcd == 2 || reply > child->examined) &&
            !forbids(&semigroup, reply) && !wm_known_answer(table, child, &semigroup, reply).number)
            return reply;
    return 0;
}

/* For an undecided position with gcd 3. Returns NULL if there is work left that could prove it
 * lost. */
static const Position *find_blocker(const Position *position)
{
    if (!wm_can_be_proved_lost(position))
        return position;
    const Position *first = NULL;
    for (size_t i = 0; position->examined == ALL_MOVES && i < position->child_count; i++) {
        const Position *child = position->children[i].position;
        const Position *blocker = is_undecided(child) ? find_blocker(child) : first;
        if (is_undecided(child) && !blocker)
            return NULL;
        first = first ? first : blocker;
    }
    return position->listed >= wm_sharing_bound(position) ? first : NULL;
}

void wm_result_add_next_steps(Result *result, const PositionTable *table)
{
    const Position *root = result->facts;
    const Position *blocker = root->gcd == 3 && is_undecided(root) ? find_blocker(root) : NULL;
    result->shown.blocker = blocker ? blocker->chosen : NULL;
    result->shown.blocker_count = blocker ? blocker->chosen_count : 0;
    for (size_t i = 0; i < result->shown.move_count; i++) {
        wm_sylver_move *move = &result->moves[i];
        if (move->outcome == WM_SYLVER_UNKNOWN && wm_gcd(move->number, result->facts->gcd) > 2)
            move->next_reply =
                next_reply(table, wm_table_find_after(table, result->facts, move->number));
    }
}
