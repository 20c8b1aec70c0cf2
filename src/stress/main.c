/* The main() of winmove-stress. */
#include "base/cli/files.h"
#include "base/cli/help.h"
#include "base/cli/values.h"
#include "base/os/os.h"
#include "kit/seed.h"
#include "stress/class.h"
#include "stress/inputs.h"
#include "stress/languages.h"
#include "stress/operands.h"
#include "stress/single.h"

#include <winmove/winmove.h>

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_ROUNDS = 100, CLASS_ROUNDS = 10, DEFAULT_CASES = 10000, MOST = 999999999 };

static const Command STRESS_COMMAND = {
    .program = "winmove-stress",
    .operands = "PROBLEM FILE|FOLDER|COMMAND...",
    .details = "Tests a solution on a designed suite and on random rounds. At the first failure\n"
               "it finds the smallest input that fails, explains it, and keeps it. FILE is a\n"
               "source in C, C++, Java, Python, Pascal, Go or Rust. A FOLDER of solutions gets a\n"
               "table. Options go before a COMMAND. PROBLEM is number, cards, or a judge's name\n"
               "such as poj1143. Solutions run with your rights: this is no sandbox. Exit codes:\n"
               "0 all passed, 1 a solution failed, 2 bad usage, 3 another failure.\n",
    .options = {{"--rounds", "N", "how many rounds (default: 100, or for a folder 10)"},
                {"--seed", "N", "the first round's seed, or random (default: 1)"},
                {"--time-limit", "N", "CPU seconds for one run, such as 0.5 (default: 5)"},
                {"--memory-limit", "SIZE", "for one run, such as 64M (default: none)"},
                {"--sanitize", NULL, "build C and C++ with AddressSanitizer and UBSan"},
                {"--csv", "FILE", "also write the table for a spreadsheet"},
                {"--keep", "FILE", "for the failing input (default: " DEFAULT_KEEP ")"},
                {"--force", NULL, "replace those files if they have other content"},
                {"--input", "PATH", "run only these files or folders of samples"},
                {"--format", "NAME", "number: poj (default) or scenario"},
                {"--cases", "N", "number: the size of the largest round (default: 10000)"},
                {"--ignore-space", NULL, "number: only the words of the output count"},
                {"--repeats", NULL, "cards: repeat some cards, which the judge never does"},
                {ROW_OPTION, NULL, NULL},
                {SHARE_OPTION, "K/N", NULL}},
    .examples = "  winmove-stress poj1143 mine.cpp\n"
                "  winmove-stress cards pypy3 mine.py\n"
                "  winmove-stress poj1143 --csv marks.csv class/\n"
                "  winmove-stress number --input samples/number ./mine\n",
    .repeatable = "--input",
    .ends_options = starts_command,
};

static bool require_file_name(const Arguments *arguments, const char *option)
{
    const char *name = option_value(arguments, option);
    return !name || (*name && strcmp(name, "-") != 0) ||
           usage_error(arguments, "%s needs a file name", option);
}

static bool refuse_misplaced_options(const Arguments *arguments, const Operands *operands)
{
    if (option_value(arguments, "--sanitize") &&
        !refuse_option(arguments, "--memory-limit",
                       "--sanitize, which takes much memory of its own"))
        return false;
    if (operands->kind == SOLUTION_CLASS)
        return refuse_option(arguments, "--keep", "a table of solutions");
    const bool is_c =
        operands->kind == SOLUTION_SOURCE && language_of(operands->words[0])->family == FAMILY_C;
    return refuse_option(arguments, "--csv", "a command: name source files or a folder") &&
           (is_c || option_value(arguments, ROW_OPTION) || option_value(arguments, SHARE_OPTION) ||
            refuse_option(arguments, "--sanitize", "this solution: name a C or C++ source file"));
}

static bool read_campaign(const Arguments *arguments, const Operands *operands, Campaign *campaign)
{
    const JudgeProblem *problem = parse_problem(arguments, operands->problem);
    if (!problem)
        return false;
    campaign->game = problem->game;
    campaign->words = campaign->solution.command = operands->words;
    campaign->solution.name = operands->words[0];
    campaign->is_in_class = option_value(arguments, ROW_OPTION);
    campaign->rounds = campaign->is_in_class ? CLASS_ROUNDS : DEFAULT_ROUNDS;
    campaign->repeats = option_value(arguments, "--repeats");
    campaign->build.judge = find_judge(operands->problem);
    campaign->solution.is_trimmed = campaign->build.judge->trims_output;
    if (option_value(arguments, SHARE_OPTION)) {
        char *slash;
        campaign->share = strtoul(option_value(arguments, SHARE_OPTION), &slash, 10);
        campaign->share_count = strtoul(slash + (*slash == '/'), NULL, 10);
    }
    campaign->build.sanitizes = option_value(arguments, "--sanitize");
    campaign->keep =
        option_value(arguments, "--keep") ? option_value(arguments, "--keep") : DEFAULT_KEEP;
    campaign->solution.ignores_space = option_value(arguments, "--ignore-space");
    return option_format(arguments, problem, &campaign->format) &&
           option_size(arguments, "--memory-limit", &campaign->solution.memory_limit) &&
           option_number(arguments, "--rounds", 1, MOST, &campaign->rounds) &&
           option_number(arguments, "--cases", 1, MOST, &campaign->most_cases) &&
           option_seconds(arguments, "--time-limit", false, &campaign->solution.time_limit) &&
           option_seed(arguments, &campaign->seed) && require_file_name(arguments, "--keep") &&
           require_file_name(arguments, "--csv") && refuse_misplaced_options(arguments, operands);
}

static Status find_named_inputs(const Arguments *arguments, const Paths *named, Campaign *campaign)
{
    const size_t count = paths_count(named);
    if (named->pointers.failed ||
        !find_inputs(&campaign->inputs, (const char *const *)paths_array(named), count,
                     campaign->game))
        return out_of_memory();
    if (count > 0 && paths_count(&campaign->inputs) == 0) {
        usage_error(arguments, "%s holds no input for this game", paths_at(named, 0));
        return STATUS_BAD_INPUT;
    }
    return STATUS_DONE;
}

static int judge(const Arguments *arguments, const Operands *operands, const char *program)
{
    Campaign campaign = {
        .solution.time_limit = DEFAULT_TIME_LIMIT, .seed = 1, .most_cases = DEFAULT_CASES};
    if (!read_campaign(arguments, operands, &campaign))
        return STATUS_BAD_INPUT;
    campaign.briefing =
        (Briefing){program, arguments, operands->problem, campaign.seed, &campaign.inputs};
    int code = (int)find_named_inputs(arguments, &operands->inputs, &campaign);
    if (code == STATUS_DONE) {
        process_catch_requests();
        code = operands->kind == SOLUTION_CLASS
                   ? judge_class(arguments, &campaign)
                   : judge_single(arguments, &campaign, operands->kind == SOLUTION_SOURCE);
    }
    paths_free(&campaign.inputs);
    return process_stop_request() ? process_stop_request() : code;
}

static int run(const Arguments *arguments, const char *program)
{
    if (!require_valid_options(arguments))
        return STATUS_BAD_INPUT;
    if (arguments->wants_help || arguments->wants_version) {
        if (arguments->wants_help)
            print_help(&STRESS_COMMAND);
        else
            puts("winmove-stress " WM_VERSION);
        return STATUS_DONE;
    }
    Operands operands = {0};
    const int code = sort_operands(arguments, &operands) ? judge(arguments, &operands, program)
                                                         : STATUS_BAD_INPUT;
    paths_free(&operands.inputs);
    return code;
}

int main(int argc, char **argv)
{
    os_start(&argc, &argv);
    Arguments arguments = parse_arguments(&STRESS_COMMAND, argc - 1, argv + 1);
    const int code = run(&arguments, argv[0]);
    free_arguments(&arguments);
    return close_stdout() == STATUS_DONE ? code : STATUS_FAILURE;
}
