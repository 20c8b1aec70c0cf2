/* A run can take a second, so trying 3,515 positions one by one is out. Instead a few runs find the
 * lowest part of the ladder that fails. Its top is the answer, unless the bug needs earlier cases.
 */
#include "base/os/os.h"
#include "stress/ladder.h"
#include "stress/shrink.h"

#include <string.h>

enum { FEW_CASES = 4 };

/* How many positions have at most `open_count` open numbers. */
static size_t height_for(const Ladder *ladder, int open_count)
{
    size_t height = 0;
    while (height < ladder->rungs.count &&
           ladder_case(ladder, height, LADDER_PLAIN).count <= open_count)
        height++;
    return height;
}

static int most_open(const Test *test)
{
    int most = 0;
    for (size_t i = 0; i < test_size(test); i++)
        most = test_items(test)[i].listing.count > most ? test_items(test)[i].listing.count : most;
    return most;
}

/* The fewest rungs that fail, or 0 if the first `most` do not. The lowest are tried first, and
 * passing rungs are cheap even where failing ones run to the time limit. */
static size_t climb(Shrinking *state, const Ladder *ladder, size_t most, LadderStyle style)
{
    size_t good = 0, bad = 0;
    for (size_t height = 1; !bad && good < most; height *= 8) {
        height = height < most ? height : most;
        const TrialKind kind =
            probe(state, ladder_test(ladder, 0, height, style), state->best.seed);
        if (kind != state->kind && (kind == TRIAL_TIME_LIMIT || state->stopped))
            return 0;
        *(kind == state->kind ? &bad : &good) = height;
    }
    while (good + 1 < bad && !state->stopped) {
        const size_t height = (good + bad) / 2;
        *(still_fails(state, ladder_test(ladder, 0, height, style)) ? &bad : &good) = height;
    }
    return bad;
}

typedef enum { LADDER_PASSES, FAILS_AFTER_OTHERS, FAILS_ALONE } LadderResult;

static LadderResult try_ladder(Shrinking *state, const Ladder *ladder, size_t most,
                               LadderStyle style)
{
    const size_t height = climb(state, ladder, most, style);
    if (height == 0)
        return LADDER_PASSES;
    const bool top_fails = still_fails(state, ladder_test(ladder, height - 1, height, style));
    /* The solution is slow, and does not loop. No small input will show that. */
    if (!top_fails && state->kind == TRIAL_TIME_LIMIT) {
        state->stopped = true;
        state->has_shrunk = false;
    }
    cut_down(state, ladder_test(ladder, top_fails ? height - 1 : 0, height, style));
    return top_fails ? FAILS_ALONE : FAILS_AFTER_OTHERS;
}

/* The test that failed first may have a case that fails alone, where the ladder needed two. */
static void cut_down_first(Shrinking *state, const Test *first, size_t wrong_case)
{
    if (wrong_case > 1 && wrong_case <= test_size(first)) {
        Test alone = {.game = GAME_NUMBER, .format = first->format};
        test_add_case(&alone, test_items(first)[wrong_case - 1].listing);
        if (still_fails(state, alone))
            return;
    }
    cut_down(state, test_copy(first));
}

/* Whether the best test still fails with `listing` in place of each case that has the position of
 * case `index`. */
static bool fails_with(Shrinking *state, size_t index, Listing listing)
{
    Test copy = test_copy(&state->best.test);
    const wm_number_set replaced = listed_numbers(&test_items(&state->best.test)[index].listing);
    for (size_t i = 0; i < test_size(&copy); i++)
        if (listed_numbers(&test_items(&copy)[i].listing) == replaced)
            test_items(&copy)[i].listing = listing;
    return still_fails(state, copy);
}

/* A memo that earlier cases have filled can hide a bug, so a position that passed in the ladder may
 * still fail in this case's place. Returns whether it had the time to tell. */
static bool lower_case(Shrinking *state, const Ladder *ladder, size_t index, double deadline)
{
    const Listing listing = test_items(&state->best.test)[index].listing;
    const Listing ascending = list_case(listed_numbers(&listing), NULL);
    const bool may_ascend = memcmp(listing.numbers, ascending.numbers, listing.count) == 0 ||
                            fails_with(state, index, ascending);
    const LadderStyle style = may_ascend ? LADDER_PLAIN : LADDER_DESCENDING;
    const size_t lower = height_for(ladder, listing.count - 1);
    for (size_t rung = 0; rung < lower; rung++) {
        if (os_seconds() > deadline || state->stopped)
            return false;
        if (fails_with(state, index, ladder_case(ladder, rung, style)))
            break;
    }
    return true;
}

/* A few dozen runs that follow moves down from a lone case, for when there is no time to try every
 * smaller position. The least moves remove the most. */
static void play_down(Shrinking *state)
{
    for (int move = WM_NUMBER_MIN; move <= WM_NUMBER_MAX; move++) {
        const wm_number_set open = listed_numbers(&test_items(&state->best.test)[0].listing);
        const wm_number_set after = wm_number_play(open, move);
        if (after && after != open && fails_with(state, 0, list_case(after, NULL)))
            move = WM_NUMBER_MIN - 1;
    }
}

void shrink_cases(Shrinking *state)
{
    if (test_size(&state->best.test) == 1 && most_open(&state->best.test) <= 1)
        return;
    const Ladder ladder = make_ladder(state->best.test.format);
    const size_t most = height_for(&ladder, most_open(&state->best.test));
    Test first = test_copy(&state->best.test);
    const size_t wrong_case = (size_t)state->best.trial.wrong_case;
    const LadderResult plain = try_ladder(state, &ladder, most, LADDER_PLAIN);
    if (plain != FAILS_ALONE)
        cut_down_first(state, &first, wrong_case);
    test_free(&first);
    if (plain == LADDER_PASSES)
        try_ladder(state, &ladder, most,
                   test_size(&state->best.test) > 1 ? LADDER_TWICE : LADDER_DESCENDING);
    const size_t size = test_size(&state->best.test);
    /* All smaller positions have passed together, which leaves little doubt. */
    if (plain == FAILS_ALONE) {
        lower_case(state, &ladder, 0, os_seconds() + state->patience);
        return;
    }
    state->is_unfinished |= size > FEW_CASES;
    if (size == 1)
        play_down(state);
    /* A case is often there to set up a later one, so the later one is lowered first. */
    for (size_t i = size <= FEW_CASES ? size : 0; i-- > 0;)
        state->is_unfinished |=
            !lower_case(state, &ladder, i, os_seconds() + 8 * state->patience / (double)size);
}
