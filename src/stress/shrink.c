#include "stress/shrink.h"

#include <math.h>

/* Of runs. Where a solution is slow, even those that pass take long. */
enum { MAX_TIME_LIMITS = 12, MAX_CUTS = 600, MAX_SLOW_CUTS = 16 };

static double weight(const Test *test)
{
    double sum = fabs((double)test->start);
    const Item *items = test_items(test);
    for (size_t i = 0; i < test_size(test); i++)
        sum +=
            test->game == GAME_CARDS ? fabs((double)items[i].card.operand) : items[i].listing.count;
    return sum;
}

bool is_smaller(const Test *test, const Test *other)
{
    return test_size(test) != test_size(other) ? test_size(test) < test_size(other)
                                               : weight(test) < weight(other);
}

TrialKind probe(Shrinking *state, Test test, uint64_t seed)
{
    const Trial trial = state->stopped ? (Trial){.kind = TRIAL_STOPPED}
                                       : try_solution(&state->solution, &test, seed);
    state->time_limits += trial.kind == TRIAL_TIME_LIMIT;
    state->stopped = !is_verdict(trial.kind) || state->time_limits == MAX_TIME_LIMITS ||
                     os_seconds() > state->deadline;
    Outcome *best = &state->best;
    if (trial.kind == state->kind && !is_smaller(&best->test, &test)) {
        state->has_shrunk |= is_smaller(&test, &best->test);
        test_free(&best->test);
        best->test = test;
        best->trial = trial;
        best->seed = seed;
    } else {
        test_free(&test);
    }
    return trial.kind;
}

bool still_fails(Shrinking *state, Test test)
{
    return probe(state, test, state->best.seed) == state->kind;
}

/* Goes from the end: a fault often depends on what came before it, and never on what follows. */
static bool cut_stretches(Shrinking *state, Test *test, size_t length, int *runs_left)
{
    bool cut = false;
    for (size_t to = test_size(test); to > 0 && *runs_left > 0 && !state->stopped; --*runs_left) {
        const size_t from = to > length ? to - length : 0;
        if (to - from < test_size(test) && still_fails(state, test_without(test, from, to))) {
            const Test smaller = test_without(test, from, to);
            test_free(test);
            *test = smaller;
            cut = true;
        }
        to = from;
    }
    return cut;
}

/* Tries the test without one stretch after another, and halves the stretches down to one item. */
void cut_down(Shrinking *state, Test test)
{
    int runs_left = state->kind == TRIAL_TIME_LIMIT ? MAX_SLOW_CUTS : MAX_CUTS;
    for (bool cut = true; cut;) {
        size_t length = 1;
        while (2 * length < test_size(&test))
            length *= 2;
        for (cut = false; length > 0; length /= 2)
            cut |= cut_stretches(state, &test, length, &runs_left);
    }
    test_free(&test);
}
