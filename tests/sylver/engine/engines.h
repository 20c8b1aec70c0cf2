/* What the engine's suites share. */
#ifndef TESTS_SYLVER_ENGINE_ENGINES_H
#define TESTS_SYLVER_ENGINE_ENGINES_H

#include "tests/sylver/engine/positions.h"

#include "sylver/engine/api/engine.h"

#include <stdio.h>

static inline const wm_sylver_result *analyze(wm_sylver *engine, const Numbers *chosen,
                                              wm_sylver_status status)
{
    const wm_sylver_result *result;
    assert_int_equal(wm_sylver_analyze(engine, chosen->numbers, (size_t)chosen->count, &result),
                     status);
    return result;
}

static inline const wm_sylver_result *solve(wm_sylver *engine, const Numbers *chosen)
{
    return analyze(engine, chosen, WM_SYLVER_DONE);
}

/* Has the sweep alone settle the moves up to `last` that leave a finite position. */
static inline const Problem *sweep_moves(wm_sylver *engine, const Numbers *chosen, long last)
{
    const Numbers minimal = minimal_form(chosen);
    wm_problem_pose(&engine->sweeps.problem, minimal.numbers, (size_t)minimal.count, last);
    assert_int_equal(wm_sweep_solve(&engine->sweeps), WM_SYLVER_DONE);
    return &engine->sweeps.problem;
}

static inline void assert_winning(const wm_sylver_result *result, const char *expected)
{
    char found[400] = "";
    for (size_t i = 0, length = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            length += (size_t)snprintf(found + length, sizeof found - length, length ? " %d" : "%d",
                                       result->moves[i].number);
    assert_string_equal(found, expected);
}

/* Whatever `part` claims must be what `whole` says. */
static inline void assert_sound(const wm_sylver_result *part, const wm_sylver_result *whole)
{
    assert_int_equal(part->move_count, whole->move_count);
    for (size_t i = 0; i < part->move_count; i++)
        if (part->complete || part->moves[i].outcome != WM_SYLVER_UNKNOWN)
            assert_memory_equal(&part->moves[i], &whole->moves[i], sizeof part->moves[i]);
}

#endif
