/* The three questions that the engine answers: analyze, estimate and decide. */
#include "sylver/engine.h"

#include <stdio.h>

/* Settles what the engine has been told of a finite problem, and returns whether that is enough. */
static bool use_claims(wm_sylver *engine)
{
    wm_sylver_result *result = &engine->problem.result;
    const State *state = result->gcd == 1 ? wm_state_find(&engine->search.atlas, result->chosen,
                                                          result->chosen_count)
                                          : NULL;
    const bool is_enough = state && (state->outcome == WM_SYLVER_LOSS ||
                                     (state->outcome == WM_SYLVER_WIN && engine->options.any));
    for (size_t i = 0; is_enough && i < result->move_count; i++) {
        wm_sylver_move *move = &engine->problem.moves[i];
        if (state->outcome == WM_SYLVER_LOSS || move->number == state->winners[0].number)
            move->outcome = state->outcome;
    }
    return is_enough;
}

static wm_sylver_status analyze(wm_sylver *engine, const long *chosen, size_t count,
                                bool uses_claims, const wm_sylver_result **result)
{
    *result = NULL;
    if (engine->busy || !wm_problem_pose(&engine->problem, chosen, count, engine->asked.up_to))
        return WM_SYLVER_REFUSED;
    wm_engine_begin(engine, false);
    const Options options = engine->options;
    const bool is_quick = engine->problem.result.gcd > 1 && options.up_to == 0;
    wm_sylver_status status = WM_SYLVER_DONE;
    if (uses_claims && use_claims(engine))
        wm_summarise(engine);
    else
        status =
            wm_settle(engine, options.first || options.any, is_quick ? QUICK_POSITIONS : NO_BUDGET);
    if (!wm_engine_end(engine))
        return WM_SYLVER_CANCELLED;
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        engine->problem.result.shortage = engine->sweep.shortage;
    *result = &engine->problem.result;
    return status;
}

wm_sylver_status wm_sylver_analyze(wm_sylver *engine, const long *chosen, size_t count,
                                   const wm_sylver_result **result)
{
    return analyze(engine, chosen, count, false, result);
}

wm_sylver_status wm_sylver_estimate(wm_sylver *engine, const long *chosen, size_t count,
                                    const wm_sylver_result **result)
{
    enum { MILLISECONDS = 150 };
    Problem *problem = &engine->problem;
    *result = NULL;
    if (engine->busy || !wm_problem_pose(problem, chosen, count, 1))
        return WM_SYLVER_REFUSED;
    const int gcd = problem->result.gcd;
    if (gcd > 2 || (gcd == 2 && wm_semigroup_frobenius(&problem->root) > WM_SYLVER_MAX_EVEN)) {
        snprintf(problem->refusal, sizeof problem->refusal,
                 "an estimate needs gcd 1, or gcd 2 and no open even number above %d",
                 WM_SYLVER_MAX_EVEN);
        return WM_SYLVER_REFUSED;
    }
    engine->searching = false;
    *result = &problem->result;
    if (!(gcd == 1 ? wm_census_of_problem : wm_census_of_shapes)(
            &engine->census, problem, wm_census_samples(problem, MILLISECONDS))) {
        problem->result.shortage = WM_SYLVER_SHORT_OF_SYSTEM;
        return WM_SYLVER_OUT_OF_MEMORY;
    }
    problem->result.expected_positions = engine->census.positions;
    problem->result.expected_memory =
        gcd == 1 ? wm_sweep_bytes(&engine->census, problem) : wm_scan_bytes(&engine->census);
    return WM_SYLVER_DONE;
}

/* With a small bound on the moves the sweep is the faster way, and for a gcd above 2 the only one.
 */
static bool needs_search(const Problem *problem, size_t up_to)
{
    const int gcd = problem->result.gcd;
    return gcd > 1 &&
           (up_to == 0 || (up_to > QUICK_UP_TO && gcd == 2 &&
                           wm_semigroup_frobenius(&problem->root) <= WM_SYLVER_MAX_EVEN));
}

static wm_sylver_status search(wm_sylver *engine)
{
    Search *search = &engine->search;
    const Options options = engine->options;
    search->want = options.any ? WANT_ANY : options.first ? WANT_LEAST : WANT_ALL;
    search->up_to = options.up_to < ALL_MOVES ? (long)options.up_to : ALL_MOVES;
    search->swept = search->scan.positions = search->scan.part_work = 0;
    search->root =
        wm_state_of(&search->atlas, engine->problem.chosen, engine->problem.result.chosen_count);
    if (!search->root) {
        engine->problem.result.shortage = engine->memory.shortage;
        wm_decision_from_analysis(&engine->decision, &engine->problem.result);
        return WM_SYLVER_OUT_OF_MEMORY;
    }
    search->changes++;
    const wm_sylver_status status = wm_search_run(search);
    wm_scan_free_workspaces(&search->scan);
    if (status == WM_SYLVER_CANCELLED && engine->stop == WM_SYLVER_WRAP_UP && !engine->doomed) {
        engine->wrapping_up = true;
        wm_sweep_as_analysis(search);
    }
    search->changes++;
    wm_engine_update_decision(engine);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        engine->decision.shown.result.shortage = search->shortage;
    return status == WM_SYLVER_CANCELLED && !wm_wants_more(search, search->root) ? WM_SYLVER_DONE
                                                                                 : status;
}

wm_sylver_status wm_sylver_decide(wm_sylver *engine, const long *chosen, size_t count,
                                  const wm_sylver_decision **decision)
{
    *decision = NULL;
    if (engine->busy || !wm_problem_check(&engine->problem, chosen, count))
        return WM_SYLVER_REFUSED;
    wm_sylver_status status;
    if (needs_search(&engine->problem, engine->asked.up_to)) {
        wm_sweep_free(&engine->sweep);
        wm_engine_begin(engine, true);
        status = search(engine);
        if (!wm_engine_end(engine))
            return WM_SYLVER_CANCELLED;
    } else {
        const wm_sylver_result *result;
        status = analyze(engine, chosen, count, true, &result);
        if (!result)
            return status;
        wm_decision_from_analysis(&engine->decision, result);
    }
    *decision = &engine->decision.shown;
    return status;
}
