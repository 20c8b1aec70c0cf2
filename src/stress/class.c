#include "stress/class.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/os/scratch.h"
#include "base/text/complain.h"
#include "stress/inputs.h"
#include "stress/operands.h"
#include "stress/table.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_JUDGES = 16 };

/* A process that judges one solution. */
typedef struct {
    Process *process; /* NULL if the place is free */
    Entrant *entrant;
    Buffer printed;
} Judge;

static void add_option(Paths *words, const char *name, const char *value)
{
    Message word = {0};
    if (value) {
        message_add(&word, "%s=%s", name, value);
        paths_add(words, word.text);
    }
}

/* Our own command line, for one solution. */
static void add_judge_words(Paths *words, const Arguments *arguments, const Campaign *campaign,
                            const char *path)
{
    static const char *const passed_on[] = {"--rounds", "--time-limit", "--memory-limit",
                                            "--cases"};
    static const char *const flags[] = {"--ignore-space", "--repeats", "--sanitize"};
    Message seed = {0}, solution = {0};
    message_add(&seed, "--seed=%" PRIu64, campaign->seed);
    message_add(&solution, "%s%s", file_name(path) == path ? "./" : "", path);
    paths_add(words, campaign->program);
    paths_add(words, ROW_OPTION);
    paths_add(words, seed.text);
    for (size_t i = 0; i < sizeof passed_on / sizeof passed_on[0]; i++)
        add_option(words, passed_on[i], option_value(arguments, passed_on[i]));
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++)
        if (option_value(arguments, flags[i]))
            paths_add(words, flags[i]);
    add_option(words, "--format", FORMAT_NAMES[campaign->format]);
    for (size_t i = 0; i < paths_count(&campaign->inputs); i++)
        add_option(words, "--input", paths_at(&campaign->inputs, i));
    paths_add(words, "--");
    paths_add(words, GAME_NAMES[campaign->game]);
    paths_add(words, solution.text);
}

static void give_up(Entrant *entrant, const char *cause)
{
    entrant->row = (Row){.kind = TRIAL_BROKEN};
    message_add(&entrant->row.detail, "%s", cause);
    entrant->is_done = true;
}

static void start_judge(Judge *judge, Entrant *entrant, const Arguments *arguments,
                        const Campaign *campaign)
{
    Paths words = {0};
    add_judge_words(&words, arguments, campaign, entrant->path);
    char *const *command = paths_as_command(&words);
    *judge = (Judge){command ? process_start(&(Launch){.command = command}) : NULL, entrant, {0}};
    paths_free(&words);
    if (!judge->process)
        give_up(entrant, "out of memory or processes");
}

static void attend(Judge *judge)
{
    process_wait(judge->process, false);
    const bool has_ended = process_ending(judge->process) != NULL;
    char bytes[1 << 14];
    for (Channel channel = CHANNEL_OUTPUT; channel < CHANNELS; channel++)
        for (ptrdiff_t count;
             (count = process_read(judge->process, channel, bytes, sizeof bytes)) > 0;)
            if (channel == CHANNEL_OUTPUT)
                buffer_add(&judge->printed, bytes, (size_t)count);
    if (!has_ended && !process_stop_request())
        return;
    process_stop(judge->process);
    judge->process = NULL;
    judge->entrant->is_done = true;
    if (judge->printed.size == sizeof(Row))
        memcpy(&judge->entrant->row, judge->printed.bytes, sizeof(Row));
    else
        give_up(judge->entrant, has_ended ? "the process that judged it failed" : "interrupted");
    buffer_free(&judge->printed);
}

/* Prints each row as soon as those above it are done. */
static void judge_all(Roster *roster, const Arguments *arguments, const Campaign *campaign)
{
    Judge judges[MAX_JUDGES] = {{0}};
    const unsigned cores = os_cores(), judge_count = cores < MAX_JUDGES ? cores : MAX_JUDGES;
    Entrant *waiting = roster->entrants, *unprinted = waiting, *end = waiting + roster->count;
    print_table_heading(roster);
    while (unprinted < end) {
        for (Judge *judge = judges; judge < judges + judge_count; judge++) {
            for (; !judge->process && waiting < end; waiting++)
                if (!waiting->is_done && process_stop_request())
                    give_up(waiting, "interrupted");
                else if (!waiting->is_done)
                    start_judge(judge, waiting, arguments, campaign);
            if (judge->process)
                attend(judge);
        }
        for (; unprinted < end && unprinted->is_done; unprinted++)
            print_table_row(roster, unprinted);
    }
}

/* A damaged input is reported once, and not for each solution. */
static Status check_inputs(const Arguments *arguments, const Campaign *campaign)
{
    Status status = STATUS_DONE;
    for (size_t i = 0; status == STATUS_DONE && i < paths_count(&campaign->inputs); i++) {
        const char *path = paths_at(&campaign->inputs, i);
        if (strcmp(path, "-") == 0 || os_is_pipe(path) || os_is_standard_stream(path)) {
            usage_error(arguments, "for several solutions, --input needs a file");
            return STATUS_BAD_INPUT;
        }
        Test test = {.game = campaign->game};
        status = load_input(path, campaign->format, &test);
        test_free(&test);
    }
    return status;
}

/* Unless every row has come to its end, the table replaces nothing. It then takes the next free
 * name, as it does if a file has taken its own during the work. */
static Status save_csv(const Roster *roster, const char *path, OutputRules rules)
{
    for (size_t i = 0; i < roster->count; i++)
        rules.force &= roster->entrants[i].row.kind < TRIAL_BROKEN;
    Buffer csv = csv_text(roster);
    Message used;
    const Status status = output_save_beside(path, rules, &csv, &used);
    if (status == STATUS_DONE && strcmp(used.text, path) != 0)
        complain("winmove-stress: note: %s stays as it is, and this table is in %s\n",
                 visible(path).text, visible(used.text).text);
    buffer_free(&csv);
    return status;
}

static int judge_roster(Roster *roster, const Arguments *arguments, const Campaign *campaign,
                        OutputRules rules)
{
    /* The judges' folders lie in this one, and so go even if a judge is killed. */
    ScratchFolder *folder = scratch_folder_new();
    if (!folder) {
        complain("winmove-stress: error: cannot make a temporary folder\n");
        return STATUS_FAILURE;
    }
    judge_all(roster, arguments, campaign);
    scratch_folder_free(folder);
    size_t passed = 0;
    for (size_t i = 0; i < roster->count; i++)
        passed += roster->entrants[i].row.kind == TRIAL_PASSED;
    printf("%zu of %zu passed\n", passed, roster->count);
    if (passed < roster->count)
        complain("For the whole story of a failure, name that solution alone.\n");
    const char *csv = option_value(arguments, "--csv");
    if (csv && save_csv(roster, csv, rules) != STATUS_DONE)
        return STATUS_FAILURE;
    return passed == roster->count ? STATUS_DONE : STATUS_WRONG;
}

int judge_class(const Arguments *arguments, const Campaign *campaign)
{
    const char *csv = option_value(arguments, "--csv");
    Roster roster;
    Paths files_read = {0};
    int code = (int)find_roster(&roster, campaign->words);
    for (size_t i = 0; i < roster.count; i++)
        paths_add(&files_read, roster.entrants[i].path);
    for (size_t i = 0; i < paths_count(&campaign->inputs); i++)
        paths_add(&files_read, paths_at(&campaign->inputs, i));
    const OutputRules rules = {option_value(arguments, "--force"), paths_array(&files_read),
                               paths_count(&files_read)};
    if (code == STATUS_DONE)
        code =
            (int)(files_read.pointers.failed ? out_of_memory() : check_inputs(arguments, campaign));
    if (code == STATUS_DONE && csv)
        code = (int)output_check(csv, rules, NULL);
    if (code == STATUS_DONE)
        code = judge_roster(&roster, arguments, campaign, rules);
    paths_free(&files_read);
    roster_free(&roster);
    return code;
}
