/* Settles a state with gcd 2 and its children with the scan. The work goes two ways. Widening
 * solves the early rows of one more child, from the smallest game up, and that decides most of
 * them. Deepening solves later rows of those that it did not decide, in search of a late odd win or
 * a cycle. */
#include "sylver/decide/search.h"

/* While some child has no rows yet, these get only a fraction of the budget. */
enum { SWEEP_FRACTION = 64, DEEPENING_FRACTION = 8 };

static bool find_part(Search *search, State *state)
{
    if (!state->part) {
        const Semigroup position = position_of(state);
        Gaps gaps = {{0}};
        for (int half = 1; half <= state->frobenius; half++)
            gaps.word[half / 64] |= (uint64_t)!wm_semigroup_forbids(&position, 2 * (int64_t)half)
                                    << half % 64;
        state->part = wm_scan_part(&search->scan, &gaps);
    }
    return wm_search_check(search, state->part != NULL);
}

static bool take_results(Atlas *atlas, State *state)
{
    const Part *part = state->part;
    const long examined = part->rows == NEVER     ? ALL_MOVES
                          : part->rows > LAST_ROW ? ALL_MOVES - 1
                                                  : 2 * (long)part->rows - 1;
    for (int i = 0; i < part->win_count; i++)
        if (!wm_state_add_winner(atlas, state,
                                 (Blow){.number = 2 * (int32_t)part->wins[i] + 1, .by_scan = true}))
            return false;
    for (long row = EARLY_ROWS - 1; row > 0 && part->rows > 0 && !state->has_scan_replies; row--)
        if (!wm_state_add_reply(atlas, state, 2 * row + 1,
                                (Blow){.number = part->replies[row], .by_scan = true}))
            return false;
    state->has_scan_replies = part->rows > 0;
    if (part->period && !state->cycle_is_told) {
        state->cycle_start = 2 * (long)part->cycle_start + 1;
        state->cycle_period = 2 * (long)part->period;
    }
    state->examined = examined > state->examined ? examined : state->examined;
    return true;
}

static bool can_be_scanned(const Search *search, State *state)
{
    return state->part->rows <= LAST_ROW && !wm_effort_of(search, state)->scan_stuck;
}

static bool add_goal(Search *search, State *state)
{
    Memory *memory = search->atlas.memory;
    if (!GROW(memory, search->goals, search->goal_count + 1) ||
        !GROW(memory, search->goal_parts, search->goal_count + 1))
        return false;
    search->goals[search->goal_count] = state;
    search->goal_parts[search->goal_count++] = state->part;
    return true;
}

/* Takes in what the scan has found for a state and all below it, and makes a goal of each one that
 * has rows and needs more. A child with no rows is looked into only from the top, since below it
 * there may be more states than would fit. */
static void review(Search *search, State *state, bool is_top)
{
    Atlas *atlas = &search->atlas;
    wm_effort_of(search, state)->visit = search->visit;
    if (!wm_search_check(search, take_results(atlas, state)))
        return;
    if (!search->up_to && wm_last_wanted(search, state) > 0 &&
        !wm_search_check(search, wm_state_list(atlas, state, 2 * (long)state->frobenius) &&
                                     wm_conclude(atlas, state)))
        return;
    for (size_t i = 0; i < state->child_count && goes_on(search); i++) {
        State *child = state->children[i].state;
        if (!wm_wants_child(search, state, state->children[i]) || !find_part(search, child))
            continue;
        if (wm_effort_of(search, child)->visit != search->visit &&
            (is_top || child->part->rows > 0))
            review(search, child, false);
        if (child->outcome == WM_SYLVER_LOSS)
            wm_search_check(search, wm_conclude(atlas, state));
    }
    if (wm_search_check(search, wm_conclude(atlas, state)) && wm_wants_coprime(search, state) &&
        state->part->rows > 0 && can_be_scanned(search, state))
        wm_search_check(search, add_goal(search, state));
}

static void review_all(Search *search, State *state)
{
    search->visit++;
    search->goal_count = 0;
    review(search, state, true);
    search->changes++;
}

/* Short of memory, it drops all rows and tries once more, since some may have been for other goals.
 */
static void advance(Search *search, uint64_t work)
{
    const wm_sylver_status status =
        wm_scan_advance(&search->scan, search->goal_parts, search->goal_count, work);
    if (status == WM_SYLVER_CANCELLED)
        search->status = status;
    if (status != WM_SYLVER_OUT_OF_MEMORY)
        return;
    search->shortage = search->atlas.memory->shortage;
    wm_scan_forget_rows(&search->scan);
    State *largest = search->goals[0];
    for (size_t i = 1; i < search->goal_count; i++)
        largest = search->goals[i]->genus > largest->genus ? search->goals[i] : largest;
    struct Effort *effort = wm_effort_of(search, largest);
    effort->scan_stuck = effort->scan_failed;
    effort->scan_failed = true;
}

/* The smallest game with no rows that is wanted: a child, or last of all the state itself. Once one
 * has not fitted, the larger ones are not tried. */
static State *next_to_start(const Search *search, State *state)
{
    State *next = wm_wants_coprime(search, state) && state->part->rows == 0 ? state : NULL;
    for (size_t i = 0; i < state->child_count; i++) {
        State *child = state->children[i].state;
        if (wm_wants_child(search, state, state->children[i]) && child->part->rows == 0 &&
            (!next || child->genus < next->genus))
            next = child;
    }
    return next && can_be_scanned(search, next) ? next : NULL;
}

static void widen(Search *search, State *state, uint64_t end)
{
    for (State *next;
         goes_on(search) && search->scan.work < end && (next = next_to_start(search, state));) {
        search->goal_count = 0;
        if (wm_search_check(search, add_goal(search, next)))
            advance(search, end - search->scan.work);
        if (next->part->rows > 0)
            review_all(search, state);
    }
}

static void deepen(Search *search, State *state, uint64_t end)
{
    for (review_all(search, state);
         goes_on(search) && search->goal_count > 0 && search->scan.work < end;
         review_all(search, state))
        advance(search, end - search->scan.work);
}

/* A small odd move may win, and the sweep finds that long before the scan has any row of a large
 * game. */
static bool sweep_what_has_no_rows(Search *search, State *state, uint64_t budget)
{
    bool hopeful = state->part->rows == 0 && wm_try_sweep(search, state, budget);
    for (size_t i = 0, rank = 1; state == search->root && i < state->child_count && goes_on(search);
         i++) {
        State *child = state->children[i].state;
        if (wm_wants_child(search, state, state->children[i]) && child->part->rows == 0) {
            const bool is_open = wm_try_sweep(search, child, budget / (rank * rank));
            hopeful |= is_open;
            rank += is_open;
        }
    }
    return hopeful;
}

bool wm_try_scan(Search *search, State *state, uint64_t budget)
{
    if (find_part(search, state))
        review_all(search, state);
    if (!goes_on(search))
        return true;
    const bool may_sweep = sweep_what_has_no_rows(search, state, budget / SWEEP_FRACTION);
    widen(search, state, search->scan.work + budget);
    const bool may_widen = !goes_on(search) || next_to_start(search, state);
    deepen(search, state, search->scan.work + (may_widen ? budget / DEEPENING_FRACTION : budget));
    return may_sweep || may_widen || search->goal_count > 0;
}
