#include "stress/outcome.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "stress/ladder.h"
#include "stress/report.h"
#include "stress/shrink.h"

#include <inttypes.h>
#include <string.h>

/* A path that starts as an option does could be taken for one. */
static void print_option(const char *option, const char *value)
{
    const Message word = message_of("%s%s", *value == '-' ? "./" : "", value);
    printf(" %s", option);
    print_word(stdout, word.text);
}

/* `path` has the failing input. */
static void print_repeat(const Campaign *campaign, const Outcome *outcome, const char *path)
{
    static const char *const limits[] = {"--time-limit", "--memory-limit", NULL};
    const Test *test = &outcome->test;
    printf("the failing input is in %s\nto repeat it:", visible(path).text);
    print_word(stdout, campaign->program);
    print_word(stdout, campaign->problem);
    print_option("--input", path);
    if (strcmp(campaign->keep, DEFAULT_KEEP) != 0)
        print_option("--keep", path);
    if (test->game == GAME_CARDS)
        printf(" --seed %" PRIu64, outcome->seed);
    else if (test->format == FORMAT_SCENARIO)
        printf(" --format scenario");
    for (const char *const *option = limits; *option; option++)
        if (option_value(campaign->arguments, *option))
            print_option(*option, option_value(campaign->arguments, *option));
    if (campaign->solution.leeway & LEEWAY_SPACE)
        printf(" --ignore-space");
    if (campaign->build.sanitizes)
        printf(" --sanitize");
    if (*campaign->words[0] == '-')
        printf(" --");
    for (char *const *word = campaign->words; *word; word++)
        print_word(stdout, *word);
    putchar('\n');
}

/* An earlier failure that has the name stays, and this one takes the next free name. */
static bool keep(const Campaign *campaign, const Outcome *outcome)
{
    Buffer input = test_input_text(&outcome->test);
    Message path;
    const Status status =
        output_save_beside(campaign->keep, campaign_rules(campaign), &input, &path);
    buffer_free(&input);
    if (status != STATUS_DONE)
        return false;
    if (strcmp(path.text, campaign->keep) != 0)
        complain("winmove-stress: note: %s has other content, and stays as it is\n",
                 visible(campaign->keep).text);
    print_repeat(campaign, outcome, path.text);
    return true;
}

/* If the solution has passed nothing, but passes a run in the Number Game's other format, names the
 * problem that has that format. Otherwise returns NULL. */
static const char *other_problem(const Campaign *campaign, const Outcome *outcome)
{
    enum { FEW_POSITIONS = 8 };
    if (campaign->game == GAME_CARDS || outcome->passed > 0)
        return NULL;
    const bool was_poj = outcome->test.format == FORMAT_POJ;
    Solution solution = hurried_if_slow(&campaign->solution, &outcome->trial);
    solution.leeway = LEEWAY_LINE_ENDS | LEEWAY_SPACE;
    /* This ladder lacks the empty position, which is a bug of its own. */
    const Ladder ladder = make_ladder(FORMAT_POJ);
    Test test = ladder_test(&ladder, 0, FEW_POSITIONS, LADDER_PLAIN);
    test.format = was_poj ? FORMAT_SCENARIO : FORMAT_POJ;
    bool is_other = try_solution(&solution, &test, outcome->seed).kind == TRIAL_PASSED;
    /* A solution that reads both formats has another fault. */
    test.format = outcome->test.format;
    is_other = is_other && try_solution(&solution, &test, outcome->seed).kind != TRIAL_PASSED;
    test_free(&test);
    return !is_other ? NULL : was_poj ? "zoj1039" : "poj1143";
}

/* Replaces the outcome's test, trial and seed, and returns whether it did. The search stops with
 * the best so far when its time is up. In a class it is less patient, since many may wait. */
static bool shrink(const Campaign *campaign, Outcome *outcome)
{
    const double seconds = campaign->shrink_seconds;
    Shrinking state = {.solution = hurried_if_slow(&campaign->solution, &outcome->trial),
                       .kind = outcome->trial.kind,
                       .best = *outcome,
                       .deadline = os_seconds() + seconds,
                       .patience = seconds / (campaign->task == TASK_ROW ? 30 : 15)};
    Outcome *best = &state.best;
    best->test = test_copy(&outcome->test);
    if (test_size(&best->test) > 0)
        (campaign->game == GAME_CARDS ? shrink_deck : shrink_cases)(&state);
    /* A test that is slow under the hurried limit must be so under the real one. */
    if (state.kind == TRIAL_TIME_LIMIT && state.has_shrunk)
        best->trial = try_solution(&campaign->solution, &best->test, best->seed);
    const bool is_sound = best->trial.kind == state.kind && !best->test.items.failed;
    const bool is_gain = state.has_shrunk && is_sound;
    test_free(is_gain ? &outcome->test : &best->test);
    if (is_gain)
        *outcome = *best;
    outcome->may_have_smaller = state.is_unfinished || state.stopped || !is_sound;
    return is_gain;
}

static bool last_case_passes_alone(const Campaign *campaign, const Outcome *outcome)
{
    enum { FEW_CASES = 3 };
    const size_t size = test_size(&outcome->test);
    const uint64_t wrong_case = outcome->trial.wrong_case;
    if (campaign->game == GAME_CARDS || size < 2 || size > FEW_CASES ||
        (wrong_case && wrong_case != size))
        return false;
    Test last = test_without(&outcome->test, 0, size - 1);
    const Trial trial = try_solution(&campaign->solution, &last, outcome->seed);
    test_free(&last);
    return trial.kind == TRIAL_PASSED;
}

static bool is_plain_c(const Build *build)
{
    return build->language && build->language->family == FAMILY_C && !build->sanitizes;
}

/* This only adds to the verdict, which is that of the plain build. It replaces that build. */
static void name_faulty_line(const Campaign *campaign, const Outcome *outcome)
{
    Solution solution = hurried_if_slow(&campaign->solution, &outcome->trial);
    solution.memory_limit = 0;
    Trial trial = {0};
    Message warning;
    fflush(stdout);
    if (rebuild_to_find_faults(&campaign->build, &warning))
        trial = try_solution(&solution, &outcome->test, outcome->seed);
    const Message finding = excerpt_cause(&trial.errors),
                  place = excerpt_marked(&trial.errors, MARK_OWN_SOURCE);
    if (trial.errors.has_sanitizer_report)
        printf("built with sanitizers, it shows:\n  %s\n",
               strstr(finding.text, ": ABRT ")
                   ? "a failed assertion, such as the C++ library's check of an index"
                   : finding.text);
    else if (warning.length)
        printf("built with warnings, it shows:\n  %s\n", warning.text);
    if (place.length && strcmp(place.text, finding.text) != 0)
        printf("  in the source at %s\n", strstr(place.text, "main.c"));
}

/* The verdict comes first, since shrinking can take a while. A kept failure that is being repeated
 * stays as it is. */
static int report_failure(const Campaign *campaign, Outcome *outcome)
{
    printf("%s failed (seed %" PRIu64 "): %s\n", outcome->title.text, outcome->seed,
           trial_name(outcome->trial.kind));
    fflush(stdout);
    const char *problem = other_problem(campaign, outcome);
    const bool is_kept = outcome->origin && os_same_file(campaign->keep, outcome->origin);
    if (!is_kept && !problem && shrink(campaign, outcome))
        printf("shrunk to %zu %s%s:\n", test_size(&outcome->test),
               campaign->game == GAME_CARDS ? "card" : "case", plural(test_size(&outcome->test)));
    else if (outcome->suite_test.length)
        printf("on the suite's test %s:\n", outcome->suite_test.text);
    print_trial(&outcome->test, &outcome->trial);
    if (outcome->may_have_smaller)
        puts("  a smaller input may fail too: the search could not try them all");
    if (!problem && last_case_passes_alone(campaign, outcome))
        puts("The last case passes alone, so the solution keeps something from an earlier one.");
    if (problem)
        printf("  hint: it answers in the other format; name the problem %s\n", problem);
    else
        explain_mistake(&outcome->test, &outcome->trial);
    if (!problem && is_plain_c(&campaign->build))
        name_faulty_line(campaign, outcome);
    if (is_kept)
        print_repeat(campaign, outcome, campaign->keep);
    return is_kept || keep(campaign, outcome) ? STATUS_WRONG : STATUS_FAILURE;
}

static void report_pass(const Campaign *campaign, const Outcome *outcome)
{
    const Usage most = outcome->most;
    const size_t inputs = paths_count(&campaign->inputs.paths);
    if (inputs > 0)
        printf("all %zu input%s passed\n", inputs, plural(inputs));
    else
        printf("all %" PRIu64 " round%s passed\n", campaign->rounds, plural(campaign->rounds));
    if (is_plain_c(&campaign->build))
        complain("--sanitize finds more: a bad index or an overflow can pass here by luck\n");
    complain("slowest run: %.3f s of CPU time; peak memory: %s\n", most.cpu_seconds,
             size_in_words(most.memory).text);
}

static Row make_row(const Campaign *campaign, Outcome *outcome)
{
    const Trial *trial = &outcome->trial;
    Row row = {.kind = trial->kind, .most = has_run(trial->kind) ? outcome->most : (Usage){0}};
    if (row.kind == TRIAL_PASSED) {
        row.detail = campaign->build.note;
        return row;
    }
    if (has_run(row.kind)) {
        const char *problem = other_problem(campaign, outcome);
        if (problem) {
            message_add(&row.detail, "it answers in the format of %s", problem);
            return row;
        }
        shrink(campaign, outcome);
        row.smallest = describe_test(&outcome->test);
        message_add(&row.smallest, "%s", outcome->may_have_smaller ? " (or a smaller one)" : "");
    }
    const char *cause = trial->cause.text;
    const Message said = excerpt_cause(&trial->errors);
    if (said.length && (row.kind == TRIAL_COMPILE_ERROR || row.kind == TRIAL_RUNTIME_ERROR))
        cause = said.text;
    if (foreign_dialect(&trial->errors))
        cause = foreign_dialect(&trial->errors);
    /* Only a time limit's cause goes on past its first line. */
    for (; *cause && (*cause != '\n' || row.kind == TRIAL_TIME_LIMIT); cause++)
        if (*cause != '\n' && !(cause[0] == ' ' && cause[1] == ' '))
            message_add(&row.detail, "%c", *cause);
    return row;
}

int report_outcome(const Campaign *campaign, Outcome *outcome)
{
    const Trial *trial = &outcome->trial;
    if (campaign->task == TASK_ROW) {
        const Row row = make_row(campaign, outcome);
        return fwrite(&row, sizeof row, 1, stdout) == 1 ? STATUS_DONE : STATUS_FAILURE;
    }
    if (trial->kind == TRIAL_PASSED) {
        report_pass(campaign, outcome);
        return STATUS_DONE;
    }
    if (trial->kind == TRIAL_COMPILE_ERROR) {
        print_trial(&outcome->test, trial);
        return STATUS_WRONG;
    }
    if (is_verdict(trial->kind))
        return report_failure(campaign, outcome);
    if (trial->kind != TRIAL_STOPPED)
        complain("winmove-stress: error: %s\n", trial->cause.text);
    return trial->kind == TRIAL_CANNOT_RUN ? STATUS_BAD_INPUT : STATUS_FAILURE;
}
