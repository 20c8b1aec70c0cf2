#include "stress/shrink.h"

#include "base/os/os.h"
#include "stress/shrink_cases.h"
#include "stress/shrink_deck.h"

bool shrink(const Campaign *campaign, Outcome *outcome)
{
    const bool is_slow = outcome->trial.kind == TRIAL_TIME_LIMIT;
    Shrinking state = {.solution = is_slow ? hurried(&campaign->solution) : campaign->solution,
                       .kind = outcome->trial.kind,
                       .best = {test_copy(&outcome->test), outcome->trial, outcome->seed},
                       .deadline = os_seconds() + (campaign->is_in_class ? 15 : 30),
                       .patience = campaign->is_in_class ? 0.5 : 2};
    if (test_size(&state.best.test) > 0)
        (campaign->game == GAME_CARDS ? shrink_deck : shrink_cases)(&state);
    Failure *best = &state.best;
    /* A test that is slow under the hurried limit must be so under the real one. */
    if (is_slow && state.has_shrunk)
        try_solution(&campaign->solution, &best->test, best->seed, &best->trial);
    const bool is_sound = best->trial.kind == state.kind && !best->test.items.failed;
    outcome->may_have_smaller = state.is_unfinished || state.stopped || !is_sound;
    if (!state.has_shrunk || !is_sound) {
        test_free(&best->test);
        return false;
    }
    test_free(&outcome->test);
    outcome->test = best->test;
    outcome->trial = best->trial;
    outcome->seed = best->seed;
    return true;
}
