#include "sylver/decide/search.h"

#include "sylver/engine.h"

enum {
    FIRST_BUDGET = 1 << 12,
    LEAST_SHARE = 1 << 8, /* less would all go into getting started */
    CHILD_WORK = 1 << 6   /* of listing one */
};

bool wm_search_check(Search *search, bool worked)
{
    if (!worked && goes_on(search)) {
        search->status = WM_SYLVER_OUT_OF_MEMORY;
        search->shortage = search->atlas.memory->shortage;
    }
    return worked;
}

struct Effort *wm_effort_of(const Search *search, State *state)
{
    if (state->effort.search != search->number)
        state->effort = (struct Effort){.search = search->number};
    return &state->effort;
}

long wm_last_wanted(const Search *search, const State *state)
{
    const bool is_root = state == search->root;
    const long last = is_root && search->up_to ? search->up_to : ALL_MOVES;
    if (is_root && search->up_to && search->want != WANT_ALL) {
        for (size_t i = 0; i < state->winner_count; i++)
            if (is_coprime(state, state->winners[i].number) && state->winners[i].number <= last)
                return state->winners[i].number - 1;
        return last;
    }
    if (state->outcome == WM_SYLVER_UNKNOWN ||
        (state->outcome == WM_SYLVER_WIN && is_root && search->want == WANT_ALL))
        return last;
    const bool wants_least = is_root ? search->want == WANT_LEAST : state == search->polished;
    return state->outcome == WM_SYLVER_WIN && wants_least ? state->winners[0].number - 1 : 0;
}

bool wm_wants_coprime(const Search *search, const State *state)
{
    long next = state->examined + 1;
    while (!is_coprime(state, next))
        next++;
    return state->examined != ALL_MOVES &&
           (next <= wm_last_wanted(search, state) || wm_last_wanted(search, state) == ALL_MOVES);
}

bool wm_wants_child(const Search *search, const State *state, Child child)
{
    if (child.state->outcome != WM_SYLVER_UNKNOWN || search->up_to ||
        child.move > wm_last_wanted(search, state))
        return false;
    if (state->winner_count == 0)
        return true;
    const Semigroup position = position_of(state);
    return !wm_answering_winner(state, &position, child.move).number;
}

/* The largest move that shares a factor with the gcd, and is still of interest. */
static long last_child(const Search *search, const State *state)
{
    const long wanted = search->up_to ? 0 : wm_last_wanted(search, state),
               bound = wanted ? wm_sharing_bound(state) : 0;
    return wanted < bound ? wanted : bound;
}

bool wm_wants_more(const Search *search, const State *state)
{
    for (size_t i = 0; i < state->child_count; i++)
        if (wm_wants_child(search, state, state->children[i]))
            return true;
    return wm_wants_coprime(search, state) || state->listed < last_child(search, state);
}

static uint64_t work_done(const Search *search)
{
    return search->swept + search->scan.work + search->atlas.count * CHILD_WORK;
}

static bool attempt(Search *search, State *state, uint64_t budget);

/* Whether there is a child with that index, after listing more if need be. */
static bool find_child(Search *search, State *state, size_t index)
{
    while (index == state->child_count && state->listed < last_child(search, state) &&
           state->listed < MAX_MOVES)
        if (!wm_search_check(search, wm_state_list(&search->atlas, state, state->listed + 1)))
            return false;
    return index < state->child_count;
}

/* The answer that is found first may be large, where a small one is as quickly found, better to
 * read and cheaper to check. */
static void polish(Search *search, State *child)
{
    enum { POLISH_BUDGET = 1 << 16 };
    struct Effort *effort = wm_effort_of(search, child);
    if (!effort->polished && child->winner_count > 0 && !child->winners[0].is_told &&
        search->want == WANT_ALL) {
        *effort = (struct Effort){.search = search->number, .polished = true};
        search->polished = child;
        attempt(search, child, POLISH_BUDGET);
        search->polished = NULL;
    }
    search->changes++;
}

/* A smaller move leaves a smaller game. So the least one that is still open gets most of the work,
 * and the kth gets a share that falls with k squared: the sum stays bounded, and no move starves.
 */
static bool try_children(Search *search, State *state, uint64_t budget)
{
    const uint64_t start = work_done(search);
    bool hopeful = false;
    uint64_t rank = 1;
    for (size_t i = 0; goes_on(search) && find_child(search, state, i); i++) {
        const Child child = state->children[i];
        if (wm_wants_child(search, state, child)) {
            const uint64_t share = budget / (rank * rank);
            if (share < LEAST_SHARE || work_done(search) - start > 4 * budget)
                return true;
            const bool is_open = attempt(search, child.state, share);
            hopeful |= is_open;
            rank += is_open;
        }
        if (child.state->outcome == WM_SYLVER_LOSS)
            wm_search_check(search, wm_conclude(&search->atlas, state));
        if (child.state->outcome != WM_SYLVER_UNKNOWN && state == search->root)
            polish(search, child.state);
        if (wm_last_wanted(search, state) < child.move)
            break;
    }
    return hopeful;
}

/* Returns whether more is wanted of the state, and a larger budget might bring it. */
static bool attempt(Search *search, State *state, uint64_t budget)
{
    struct Effort *effort = wm_effort_of(search, state);
    if (effort->round != search->round &&
        wm_search_check(search, wm_conclude(&search->atlas, state)) &&
        wm_wants_more(search, state)) {
        effort->round = search->round;
        if (is_scannable(state)) {
            effort->stuck = !wm_try_scan(search, state, budget);
        } else {
            const bool may_sweep = wm_try_sweep(search, state, budget / 2);
            effort->stuck = !try_children(search, state, budget / 2) && !may_sweep;
        }
        wm_search_check(search, wm_conclude(&search->atlas, state));
    }
    return !effort->stuck && wm_wants_more(search, state);
}

static bool is_held_up(const Search *search)
{
    return search->status == WM_SYLVER_OUT_OF_MEMORY ||
           (goes_on(search) && search->shortage != WM_SYLVER_NO_SHORTAGE &&
            wm_wants_more(search, search->root));
}

wm_sylver_status wm_search_run(Search *search)
{
    search->number++;
    search->status = WM_SYLVER_DONE;
    search->shortage = WM_SYLVER_NO_SHORTAGE;
    bool has_made_room = false;
    /* A loss that was told has its table too. */
    State *root = search->root;
    if (root->is_told && root->told_basis != WM_CLAIM_LOST_BY_ASSUMPTION)
        wm_search_check(search, wm_state_list(&search->atlas, root, wm_sharing_bound(root)));
    for (uint64_t budget = FIRST_BUDGET;; budget *= budget < UINT64_MAX / 16 ? 2 : 1) {
        search->round++;
        const bool hopeful = attempt(search, search->root, budget);
        search->changes++;
        const bool has_ended = !goes_on(search) || !hopeful;
        if (has_ended && is_held_up(search) && !has_made_room) {
            /* What did not fit beside the rows may fit without them, so everything gets a second
             * try. */
            wm_scan_forget_rows(&search->scan);
            search->number++;
            search->status = WM_SYLVER_DONE;
            has_made_room = true;
        } else if (has_ended) {
            return is_held_up(search) ? WM_SYLVER_OUT_OF_MEMORY : search->status;
        } else if (wm_engine_cancelled(search->engine)) {
            return WM_SYLVER_CANCELLED;
        }
    }
}

void wm_search_free(Search *search)
{
    wm_memory_give(search->atlas.memory, search->goals);
    wm_memory_give(search->atlas.memory, search->goal_parts);
    search->goals = NULL;
    search->goal_parts = NULL;
    search->root = NULL;
    wm_atlas_free(&search->atlas);
    wm_scan_free(&search->scan);
}
