/* winmove-stress, from its command line to its task. */
#include "base/cli/arguments.h"
#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"
#include "kit/generate.h"
#include "kit/walk.h"
#include "stress/languages.h"
#include "stress/os/scratch.h"
#include "stress/roster.h"

#include <winmove/winmove.h>

#include <string.h>

enum { DEFAULT_ROUNDS = 100, CLASS_ROUNDS = 10, SHRINK_SECONDS = 30, CLASS_SHRINK_SECONDS = 15 };
enum { DEFAULT_CASES = 10000, DEFAULT_SECONDS = 5, DEFAULT_STACK = 256 << 20, MOST = 999999999 };

/* A shell turns a pattern after --input into its value and more operands. Such an operand holds no
 * solution, and either holds a sample or lies beside that value. On some disks every file is
 * executable, so the content counts first. */
static bool is_more_input(const Arguments *arguments, const char *word)
{
    const char *input = option_value(arguments, "--input");
    if (!input || !os_exists(word) ||
        (content_of(word) == CONTENT_OTHER && process_find_program(word).length))
        return false;
    PathSet files = walk_files(&word, 1, NULL);
    bool has_solution = false, belongs = strcmp(folder_of(word).text, folder_of(input).text) == 0;
    for (size_t i = 0; !has_solution && i < paths_count(&files.list); i++) {
        const char *file = paths_at(&files.list, i);
        has_solution = has_source_extension(file) || is_program(file);
        belongs = belongs || has_sample_extension(file) ||
                  (content_of(file) != CONTENT_OTHER && content_of(file) != CONTENT_ZIP);
    }
    path_set_free(&files);
    return belongs && !has_solution;
}

/* The rule for a solution's first word. A program that the system can run starts a command, since
 * even a .py may name an interpreter of its own, such as PyPy. Otherwise a folder or a pattern of
 * sources is a class, and a language's extension makes a source. */
static Task task_of(const char *word)
{
    if (is_program(process_find_program(word).text))
        return TASK_COMMAND;
    if (os_examine(word).kind == PATH_FOLDER)
        return TASK_CLASS;
    const bool is_missing = !os_exists(word), is_quoted_command = is_missing && strchr(word, ' ');
    if (!language_of(word) || is_quoted_command)
        return TASK_COMMAND;
    return is_missing && strpbrk(word, "*?") ? TASK_CLASS : TASK_SOURCE;
}

/* Whether the operand is the first word of a command, whose options are its own. */
static bool starts_command(const Arguments *so_far, const char *operand)
{
    /* This comes first, so that the earlier operands are not read again for each of many inputs. */
    if (task_of(operand) != TASK_COMMAND || is_more_input(so_far, operand))
        return false;
    bool has_problem = false;
    for (int i = 0; i < so_far->operand_count; i++) {
        const char *earlier = so_far->operands[i];
        if (has_problem && !is_more_input(so_far, earlier))
            return false; /* a source file or a folder */
        has_problem = has_problem || find_judge(earlier);
    }
    return has_problem;
}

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
                {"--shrink-time", "N", "seconds to look for the smallest input (default: 30)"},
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

/* The solution may really take such an option, so this is no error. */
static void note_late_options(char *const *words)
{
    for (char *const *word = words + 1; *word; word++) {
        const Message name = message_of("%.*s", (int)strcspn(*word, "="), *word);
        if (has_option(&STRESS_COMMAND, name.text))
            complain("winmove-stress: note: %s goes to your solution; for winmove-stress, put it "
                     "before %s\n",
                     name.text, visible(words[0]).text);
    }
}

static bool is_sample(const char *path)
{
    const Content content = content_of(path);
    return (content == CONTENT_CASES || content == CONTENT_DECK) && !has_source_extension(path) &&
           !is_program(path);
}

/* Moves the inputs among the operands to `named`. The other words close up, and are the problem and
 * the solution. A command keeps all its words. */
static bool sort_operands(Campaign *campaign, Paths *named)
{
    const Arguments *arguments = campaign->arguments;
    size_t count;
    const char *const *values = repeated_values(arguments, &count);
    for (size_t i = 0; i < count; i++)
        paths_add(named, values[i]);
    char **words = arguments->operands;
    int kept = 0;
    bool takes_all = option_value(arguments, ROW_OPTION) || option_value(arguments, SHARE_OPTION);
    for (int i = 0; i < arguments->operand_count; i++) {
        const bool is_problem = kept == 0 && find_judge(words[i]);
        const bool is_only_solution = kept == 1 && i + 1 == arguments->operand_count;
        if (!takes_all && !is_problem && !is_only_solution && is_more_input(arguments, words[i])) {
            paths_add(named, words[i]);
            continue;
        }
        takes_all |= kept == 1 && task_of(words[i]) == TASK_COMMAND;
        words[kept++] = words[i];
    }
    words[kept] = NULL;
    campaign->problem = words[0];
    campaign->words = words + 1;
    if (kept > 1 && !is_sample(words[1]))
        return true;
    usage_error(arguments, "name the problem, and then the solution to test");
    return false;
}

static bool choose_task(Campaign *campaign)
{
    const Arguments *arguments = campaign->arguments;
    char *const *words = campaign->words;
    const char *share = option_value(arguments, SHARE_OPTION);
    if (share) {
        campaign->task = TASK_SHARE;
        return (sscanf(share, "%zu/%zu", &campaign->share, &campaign->share_count) == 2 &&
                campaign->share < campaign->share_count) ||
               usage_error(arguments, SHARE_OPTION " needs K/N");
    }
    campaign->task = option_value(arguments, ROW_OPTION) ? TASK_ROW : task_of(words[0]);
    if (campaign->task == TASK_COMMAND) {
        note_late_options(words);
        if (os_examine(words[0]).kind == PATH_FOLDER)
            complain("winmove-stress: note: %s is a program on the PATH; for the folder, add a /\n",
                     visible(words[0]).text);
        return true;
    }
    for (char *const *word = words + 1; *word; word++)
        if (!os_exists(*word) && task_of(*word) == TASK_COMMAND)
            return usage_error(arguments, "%s is no file, and a source file gets no arguments",
                               *word);
    if (campaign->task == TASK_SOURCE && (words[1] || option_value(arguments, "--csv")))
        campaign->task = TASK_CLASS;
    return true;
}

static bool require_file_name(const Arguments *arguments, const char *option)
{
    const char *name = option_value(arguments, option);
    return !name || (*name && strcmp(name, "-") != 0) ||
           usage_error(arguments, "%s needs a file name", option);
}

static bool refuse_misplaced_options(const Campaign *campaign)
{
    const Arguments *arguments = campaign->arguments;
    if (campaign->build.sanitizes &&
        !refuse_option(arguments, "--memory-limit",
                       "--sanitize, which takes much memory of its own"))
        return false;
    if (campaign->task == TASK_CLASS)
        return refuse_option(arguments, "--keep", "a table of solutions");
    const bool is_c =
        campaign->task == TASK_SOURCE && language_of(campaign->words[0])->family == FAMILY_C;
    return refuse_option(arguments, "--csv", "a command: name source files or a folder") &&
           (is_c ||
            refuse_option(arguments, "--sanitize", "this solution: name a C or C++ source file"));
}

static bool read_options(Campaign *campaign)
{
    const Arguments *arguments = campaign->arguments;
    const JudgeProblem *problem = parse_problem(arguments, campaign->problem);
    if (!problem)
        return false;
    campaign->game = problem->game;
    campaign->rounds = campaign->task == TASK_ROW ? CLASS_ROUNDS : DEFAULT_ROUNDS;
    campaign->shrink_seconds = campaign->task == TASK_ROW ? CLASS_SHRINK_SECONDS : SHRINK_SECONDS;
    campaign->build = (Build){&campaign->solution, find_judge(campaign->problem),
                              .sanitizes = option_value(arguments, "--sanitize")};
    campaign->keep =
        option_value(arguments, "--keep") ? option_value(arguments, "--keep") : DEFAULT_KEEP;
    const Leeway of_judge = campaign->build.judge->trims_output ? LEEWAY_TRIMMED : 0;
    campaign->solution =
        (Solution){campaign->words[0],
                   {campaign->words, .stack = DEFAULT_STACK},
                   DEFAULT_SECONDS,
                   .leeway = LEEWAY_LINE_ENDS |
                             (option_value(arguments, "--ignore-space") ? LEEWAY_SPACE : of_judge)};
    return option_format(arguments, problem, &campaign->format) &&
           option_size(arguments, "--memory-limit", &campaign->solution.memory_limit) &&
           /* As on most judges, the stack may take the whole memory limit. */
           option_size(arguments, "--memory-limit", &campaign->solution.launch.stack) &&
           option_number(arguments, "--rounds", 1, MOST, &campaign->rounds) &&
           option_number(arguments, "--cases", 1, MOST, &campaign->most_cases) &&
           option_seconds(arguments, "--time-limit", false, &campaign->solution.time_limit) &&
           option_seconds(arguments, "--shrink-time", false, &campaign->shrink_seconds) &&
           option_seed(arguments, &campaign->seed) && require_file_name(arguments, "--keep") &&
           require_file_name(arguments, "--csv") &&
           (is_worker(campaign) || refuse_misplaced_options(campaign));
}

/* A damaged input is reported once, before any solution is built. */
static Status read_inputs(Campaign *campaign, const Paths *named)
{
    Inputs *inputs = &campaign->inputs;
    if (!find_inputs(inputs, named, campaign->game))
        return out_of_memory();
    for (size_t i = 0; i < paths_count(&inputs->paths); i++)
        paths_add(&campaign->files_read, paths_at(&inputs->paths, i));
    if (paths_count(named) > 0 && paths_count(&inputs->paths) == 0)
        usage_error(campaign->arguments, "%s holds no input for this game", paths_at(named, 0));
    else if (campaign->task == TASK_CLASS && inputs->has_stream)
        usage_error(campaign->arguments, "for several solutions, --input needs a file");
    else
        return load_inputs(inputs, campaign->game, campaign->format);
    return STATUS_BAD_INPUT;
}

/* Only a command that the user has named runs where the user is. The workers' folders lie in ours,
 * and so go even if a worker is killed. */
static int judge(Campaign *campaign, Roster *roster)
{
    os_catch_interrupts(true);
    process_prepare();
    if (campaign->task == TASK_COMMAND)
        return judge_single(campaign);
    ScratchFolder folder;
    if (!scratch_folder_make(&folder)) {
        complain("winmove-stress: error: cannot make a temporary folder\n");
        return STATUS_FAILURE;
    }
    campaign->solution.launch.folder = folder.path;
    const int code =
        campaign->task == TASK_CLASS ? judge_class(campaign, roster) : judge_single(campaign);
    campaign->solution.launch.folder = NULL;
    scratch_folder_remove(&folder);
    return code;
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
    Campaign campaign = {arguments, program, .seed = 1, .most_cases = DEFAULT_CASES};
    Paths named = {0};
    Roster roster = {0};
    Status status = STATUS_BAD_INPUT;
    if (sort_operands(&campaign, &named) && choose_task(&campaign) && read_options(&campaign))
        status = read_inputs(&campaign, &named);
    if (status == STATUS_DONE && campaign.task == TASK_CLASS)
        status = find_roster(&roster, campaign.words, option_value(arguments, "--csv"));
    const int code = status == STATUS_DONE ? judge(&campaign, &roster) : (int)status;
    roster_free(&roster);
    paths_free(&named);
    inputs_free(&campaign.inputs);
    paths_free(&campaign.files_read);
    return os_interrupted() ? STATUS_INTERRUPTED : code;
}

int main(int argc, char **argv)
{
    os_start(&argc, &argv);
    Arguments arguments = parse_arguments(&STRESS_COMMAND, argc - 1, argv + 1);
    const int code = run(&arguments, argv[0]);
    free_arguments(&arguments);
    const bool has_written = close_stdout() == STATUS_DONE;
    os_catch_interrupts(false);
    os_obey_termination();
    return has_written ? code : STATUS_FAILURE;
}
