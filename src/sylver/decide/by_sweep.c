/* Settles a state's least coprime moves with the sweep. That is far cheaper than the scan while the
 * moves are small, and the only way where the gcd is not 2. */
#include "sylver/engine.h"

/* A sweep that is cut short is lost, so the next is only worth starting with much more. */
enum { RETRY_FACTOR = 4, SWEEP_START_WORK = 1 << 9 };

static void take_results(Search *search, State *state)
{
    const wm_sylver_result *result = &search->engine->problem.result;
    for (size_t i = 0; i < result->move_count && result->moves[i].outcome != WM_SYLVER_UNKNOWN;
         i++) {
        const wm_sylver_move move = result->moves[i];
        if (move.outcome == WM_SYLVER_WIN)
            wm_search_check(
                search, wm_state_add_winner(&search->atlas, state, (Blow){.number = move.number}));
        else if (move.reply)
            wm_search_check(search, wm_state_add_reply(&search->atlas, state, move.number,
                                                       (Blow){.number = move.reply}));
    }
    wm_search_check(search, wm_conclude(&search->atlas, state));
    search->changes++;
}

static wm_sylver_status sweep(Search *search, State *state, uint64_t budget)
{
    wm_sylver *engine = search->engine;
    const bool first = state != search->root || search->want != WANT_ALL;
    const wm_sylver_status status = wm_settle(engine, first, budget);
    search->swept += engine->problem.result.positions + SWEEP_START_WORK;
    engine->problem.result.positions = 0;
    wm_engine_note_memory(engine);
    wm_sweep_free(&engine->sweep);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        search->shortage = engine->sweep.shortage;
    else if (status == WM_SYLVER_CANCELLED)
        search->status = status;
    return status;
}

/* One sweep, of the moves up to `last`. Returns whether it settled all of them. */
static bool sweep_up_to(Search *search, State *state, long last, uint64_t budget)
{
    Problem *problem = &search->engine->problem;
    struct Effort *effort = wm_effort_of(search, state);
    const long reached = wm_problem_pose_part(problem, state->chosen, state->chosen_count, last);
    /* What is settled already, or by a theorem, passes for lost, so that nothing waits for it. */
    const Semigroup position = position_of(state);
    for (size_t i = 0; i < problem->result.move_count; i++) {
        const long move = problem->moves[i].number;
        if (move <= state->examined || wm_is_quiet(state, &position, move) ||
            wm_answering_winner(state, &position, move).number)
            problem->moves[i].outcome = WM_SYLVER_LOSS;
    }
    effort->sweep_stuck = sweep(search, state, budget) == WM_SYLVER_OUT_OF_MEMORY;
    take_results(search, state);
    effort->sweep_stuck |= reached < last && state->examined >= reached;
    return state->examined >= last;
}

bool wm_try_sweep(Search *search, State *state, uint64_t budget)
{
    struct Effort *effort = wm_effort_of(search, state);
    if (budget / RETRY_FACTOR >= effort->sweep_budget && budget > 0) {
        const uint64_t end = search->swept + budget;
        effort->sweep_budget = budget;
        while (goes_on(search) && !effort->sweep_stuck && search->swept < end &&
               wm_wants_coprime(search, state)) {
            long last = state->examined < MAX_MOVES ? 2 * state->examined + 16 : MAX_MOVES + 1;
            const long wanted = wm_last_wanted(search, state), bound = wm_coprime_bound(state);
            last = wanted < last ? wanted : last;
            if (!sweep_up_to(search, state, bound < last ? bound : last, end - search->swept))
                break;
        }
    }
    return !effort->sweep_stuck && wm_wants_coprime(search, state);
}

void wm_sweep_as_analysis(Search *search)
{
    State *root = search->root;
    if (root->examined >= QUICK_UP_TO - 1)
        return;
    search->status = WM_SYLVER_DONE;
    wm_problem_pose(&search->engine->problem, root->chosen, root->chosen_count, 0);
    sweep(search, root, QUICK_POSITIONS);
    take_results(search, root);
}
