#include "stress/campaign.h"

#include "base/cli/screen.h"
#include "base/os/os.h"
#include "kit/generate.h"
#include "kit/suite.h"
#include "stress/ladder.h"

#include <inttypes.h>

typedef struct {
    const Campaign *campaign;
    Outcome *outcome;
    Worker workers[MAX_WORKERS];
    size_t worker_count;
    ProgressLine progress;
} Stage;

/* `suite_test` is empty for a round's random test. */
static void show_progress(Stage *stage, const char *suite_test)
{
    const Message line =
        message_of("%s of %" PRIu64 "%s%s", stage->outcome->title.text, stage->campaign->rounds,
                   *suite_test ? ": the suite's test " : "", suite_test);
    if (progress_is_due(&stage->progress))
        progress_draw(&stage->progress, line.text);
}

/* Every worker goes through the same tests as we do, and runs those that are its share. We take
 * their trials in order, and run a test ourselves if its worker has failed. */
static void run_test(Stage *stage, const Test *test)
{
    const Campaign *campaign = stage->campaign;
    Trial *trial = &stage->outcome->trial;
    const uint64_t number = stage->outcome->passed;
    if (campaign->task == TASK_SHARE && number % campaign->share_count != campaign->share)
        return;
    Worker *worker = &stage->workers[stage->worker_count ? number % stage->worker_count : 0];
    while (worker->process)
        if (worker_receive(worker, trial, sizeof *trial))
            return;
    *trial = try_solution(&campaign->solution, test, stage->outcome->seed);
    if (campaign->task == TASK_SHARE &&
        (fwrite(trial, sizeof *trial, 1, stdout) != 1 || fflush(stdout) != 0))
        out_of_resources(trial);
}

/* Returns whether the solution passed. It frees the test, or gives it to the outcome. */
static bool attempt(Stage *stage, Test test)
{
    Outcome *outcome = stage->outcome;
    run_test(stage, &test);
    outcome->was_trimmed |= outcome->trial.was_trimmed;
    const Usage usage = outcome->trial.usage;
    if (usage.cpu_seconds > outcome->most.cpu_seconds)
        outcome->most.cpu_seconds = usage.cpu_seconds;
    if (usage.memory > outcome->most.memory)
        outcome->most.memory = usage.memory;
    if (outcome->trial.kind != TRIAL_PASSED) {
        outcome->test = test;
        return false;
    }
    test_free(&test);
    outcome->passed++;
    return true;
}

/* Nearly every bug shows in a small position, which even a slow solution answers at once. These
 * rungs reach to 5 and to 9 open numbers. */
static bool warm_up(Stage *stage, Format format)
{
    static const size_t heights[] = {1, 48, 476};
    const Ladder ladder = make_ladder(format);
    bool passed = true;
    for (size_t i = 0; passed && i < sizeof heights / sizeof heights[0]; i++)
        passed = attempt(stage, ladder_test(&ladder, 0, heights[i], LADDER_PLAIN));
    return passed;
}

static bool attempt_suite_test(const char *name, const Test *test, void *context)
{
    Stage *stage = context;
    show_progress(stage, name);
    const bool passed = attempt(stage, test_copy(test));
    if (!passed)
        message_add(&stage->outcome->suite_test, "%s", name);
    return passed;
}

/* The size follows from the seed, so a round can be run alone. Most are small. The last round of
 * cases is large, and starts with those that its seed gives in any other round. */
static Test generate(const Campaign *campaign, const Positions *positions, Format format,
                     uint64_t seed, bool is_last)
{
    Test test = {.game = campaign->game, .format = format};
    const uint64_t size = seed % 12 + 1;
    if (test.game == GAME_CARDS) {
        Deck deck;
        test.items.failed = !deck_allocate(&deck, seed % 20 == 0 ? JUDGE_MAX_CARDS : (size_t)size);
        if (!test.items.failed) {
            generate_deck(&deck, JUDGE_MAX_OPERAND, option_value(campaign->arguments, "--repeats"),
                          seed);
            test_add_deck(&test, &deck);
        }
        deck_free(&deck);
        return test;
    }
    Random random = {seed};
    for (uint64_t left = is_last ? campaign->most_cases : size * size;
         left > 0 && !test.items.failed; left--)
        test_add_case(&test, generate_case(positions, &random));
    return test;
}

static void run_rounds(Stage *stage)
{
    const Campaign *campaign = stage->campaign;
    Outcome *outcome = stage->outcome;
    const GameKind game = campaign->game;
    const Format format = campaign->format == FORMAT_DETECT ? FORMAT_POJ : campaign->format;
    Positions positions;
    list_positions(&positions, format);
    bool passed = true;
    for (uint64_t round = 1; round <= campaign->rounds && passed; round++) {
        outcome->seed = campaign->seed + round - 1;
        outcome->title.length = 0;
        message_add(&outcome->title, "round %" PRIu64, round);
        show_progress(stage, "");
        if (round == 1)
            passed = (game == GAME_CARDS || warm_up(stage, format)) &&
                     suite_visit(game, format, PLAIN_SUITE, attempt_suite_test, stage);
        const bool is_last = round == campaign->rounds;
        if (passed)
            passed = attempt(stage, generate(campaign, &positions, format, outcome->seed, is_last));
    }
    progress_erase(&stage->progress);
}

static void run_inputs(Stage *stage)
{
    const Campaign *campaign = stage->campaign;
    Outcome *outcome = stage->outcome;
    for (size_t i = 0; i < paths_count(&campaign->inputs.paths); i++) {
        outcome->origin = paths_at(&campaign->inputs.paths, i);
        outcome->title = visible(outcome->origin);
        for (uint64_t game = 0; game < (campaign->game == GAME_CARDS ? GAMES_A_DECK : 1); game++) {
            outcome->seed = campaign->seed + game;
            if (!attempt(stage, test_copy(&campaign->inputs.tests[i])))
                return;
        }
        if (!is_worker(campaign))
            printf("ok   %s\n", outcome->title.text);
        fflush(stdout);
    }
}

void run_campaign(const Campaign *campaign, Outcome *outcome)
{
    Stage stage = {campaign, outcome, .progress.started = os_seconds()};
    /* A command may keep files where the user is, and a class has filled the cores already. */
    if (campaign->task == TASK_SOURCE && !campaign->inputs.has_stream && worker_count() > 1)
        stage.worker_count = worker_count();
    for (size_t i = 0; i < stage.worker_count; i++) {
        const Message task = message_of(SHARE_OPTION "=%zu/%zu", i, stage.worker_count);
        worker_start(&stage.workers[i], campaign, task.text, campaign->solution.launch.command);
    }
    if (paths_count(&campaign->inputs.paths) > 0)
        run_inputs(&stage);
    else
        run_rounds(&stage);
    for (size_t i = 0; i < stage.worker_count; i++)
        worker_stop(&stage.workers[i]);
}
