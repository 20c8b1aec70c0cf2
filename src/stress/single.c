#include "stress/single.h"

#include "base/cli/files.h"
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"
#include "stress/one_solution.h"
#include "stress/os/scratch.h"
#include "stress/outcome.h"

#include <string.h>

/* As in "sh -c 'python3 mine.py'", "python3 -m mine", or a program that the PATH leads to. */
static bool mentions(char *const *command, const char *path)
{
    const char *name = file_name(path);
    const size_t stem = strcspn(name, ".");
    for (; *command; command++)
        if (strstr(*command, name) ||
            (strlen(*command) == stem && strncmp(*command, name, stem) == 0))
            return true;
    return false;
}

static bool keep_holds_input(const Campaign *campaign)
{
    return content_of(campaign->keep) == input_content(campaign->game);
}

/* Any word of the command may be the solution, or name the script that it runs. */
static void list_files_read(const Campaign *campaign, Paths *files)
{
    const Paths *inputs = &campaign->inputs;
    char *const *command = campaign->words;
    if (os_has_content(campaign->keep) && !keep_holds_input(campaign) &&
        mentions(command, campaign->keep))
        paths_add(files, campaign->keep);
    for (char *const *word = command; *word; word++)
        paths_add(files, *word);
    for (size_t i = 0; i < paths_count(inputs); i++)
        paths_add(files, paths_at(inputs, i));
}

/* A file of the game's input may be an earlier failure, and perhaps the very one that this run will
 * find. So only other content is refused at the start. */
static Status check_keep(const Campaign *campaign)
{
    return keep_holds_input(campaign) ? STATUS_DONE
                                      : output_check(campaign->keep, campaign->keep_rules, NULL);
}

/* A worker with a share of the tests is given the command of a source that is built already. */
static void prepare(Campaign *campaign, bool is_source, Trial *trial)
{
    Build *build = &campaign->build;
    if (is_source)
        build_source(build, &campaign->solution, trial);
    else if (campaign->is_in_class)
        isolate_program(build, &campaign->solution, trial);
    if (build->note.length)
        complain("winmove-stress: note: %s\n", build->note.text);
}

static int build_and_run(Campaign *campaign, bool is_source)
{
    Outcome outcome = {0};
    ScratchFolder folder;
    int code = STATUS_DONE;
    if (!is_source && !campaign->is_in_class && !campaign->share_count) {
        code = (int)require_one_solution(campaign);
    } else if (scratch_folder_make(&folder)) {
        campaign->solution.folder = folder.path;
        prepare(campaign, is_source, &outcome.trial);
    } else {
        out_of_resources(&outcome.trial);
    }
    if (code == STATUS_DONE && outcome.trial.kind == TRIAL_PASSED)
        code = (int)run_campaign(campaign, &outcome);
    if (code == STATUS_DONE && !campaign->share_count)
        code = report_outcome(campaign, &outcome);
    test_free(&outcome.test);
    paths_free(&campaign->build.command);
    if (campaign->solution.folder)
        scratch_folder_remove(&folder);
    campaign->solution.folder = NULL;
    return code;
}

int judge_single(const Arguments *arguments, Campaign *campaign, bool is_source)
{
    Paths files_read = {0};
    list_files_read(campaign, &files_read);
    campaign->keep_rules = (OutputRules){option_value(arguments, "--force"),
                                         paths_array(&files_read), paths_count(&files_read)};
    int code = files_read.pointers.failed ? (int)out_of_memory() : STATUS_DONE;
    if (code == STATUS_DONE && option_value(arguments, "--keep"))
        code = (int)check_keep(campaign);
    if (code == STATUS_DONE)
        code = build_and_run(campaign, is_source);
    paths_free(&files_read);
    return code;
}
