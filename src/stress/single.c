/* One solution, from the checks of its command to its report. */
#include "base/os/os.h"
#include "base/text/complain.h"
#include "kit/content.h"
#include "stress/languages.h"
#include "stress/outcome.h"

#include <ctype.h>
#include <string.h>

static bool may_be_solution(const char *path)
{
    return has_source_extension(path) ? os_exists(path) : os_is_program(path);
}

/* The place of the last of several possible solutions, or 0. `earlier` becomes the one that would
 * run: the first in the same folder if there is one, since a tool may stand before it. */
static size_t find_second_solution(char *const *command, const char **earlier)
{
    size_t last = 0;
    for (size_t i = 1; command[i]; i++)
        last = may_be_solution(command[i]) ? i : last;
    for (size_t i = last; i-- > 0;)
        if (may_be_solution(command[i]) &&
            (!*earlier || strcmp(folder_of(command[i]).text, folder_of(command[last]).text) == 0))
            *earlier = command[i];
    return *earlier ? last : 0;
}

static Test smallest_test(const Campaign *campaign)
{
    Test test = {campaign->game, campaign->format == FORMAT_SCENARIO ? FORMAT_SCENARIO : FORMAT_POJ,
                 .start = 2};
    if (test.game == GAME_CARDS)
        test_add_card(&test, (Card){.operation = '+', .operand = 1});
    else
        test_add_case(&test, (Listing){1, {2}});
    return test;
}

static size_t depth_of(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += strchr(OS_SEPARATORS, *path) != NULL;
    return depth;
}

/* Whether a shell could have made the command of a pattern such as a folder's name and a star: its
 * words are files in one tree, equally deep, and the first comes first in some alphabet. */
static bool may_be_pattern(char *const *command, const char *last)
{
    const char *first = command[0];
    const size_t top = 1 + strcspn(first + 1, OS_SEPARATORS);
    for (; *command; command++)
        if (!os_exists(*command) || depth_of(*command) != depth_of(first) ||
            strncmp(*command, first, top + 1) != 0)
            return false;
    size_t same = 0;
    while (first[same] && first[same] == last[same])
        same++;
    return strcmp(first, last) < 0 ||
           tolower((unsigned char)first[same]) <= tolower((unsigned char)last[same]);
}

/* A pattern such as "bin/[a-z]" names several solutions, and a shell makes one command of them: the
 * first would run, with the others as arguments that it ignores. This refuses such a command, and
 * may run the solution once.
 *
 * The two may just as well be a wrapper and the solution that it runs. A wrapper fails when the
 * second file is missing, and a solution that ignores its arguments does not. */
static Status require_one_solution(const Campaign *campaign)
{
    char *const *command = campaign->words;
    const char *earlier = NULL;
    const size_t place = find_second_solution(command, &earlier);
    if (place == 0)
        return STATUS_DONE;
    /* It is not even tried: any of a class's scripts may come first, and would run here. */
    if (may_be_pattern(command, command[place])) {
        complain("winmove-stress: error: only %s would be tested: name one solution, or their "
                 "folder. If it is a wrapper, put env before it\n",
                 visible(command[0]).text);
        return STATUS_BAD_INPUT;
    }
    const Message missing = message_of("%s.missing", command[place]);
    Paths words = {0};
    for (size_t i = 0; command[i]; i++)
        paths_add(&words, i == place ? missing.text : command[i]);
    Solution altered = campaign->solution;
    altered.launch.command = paths_as_command(&words);
    Test test = smallest_test(campaign);
    const bool passes = altered.launch.command &&
                        try_solution(&altered, &test, campaign->seed).kind == TRIAL_PASSED;
    test_free(&test);
    paths_free(&words);
    if (!passes)
        return STATUS_DONE;
    complain("winmove-stress: error: only %s would be tested, with ", visible(earlier).text);
    complain("%s as an argument that it ignores: name one solution, or their folder\n",
             visible(command[place]).text);
    return STATUS_BAD_INPUT;
}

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

/* Any word of the command may be the solution, or name the script that it runs. A file of the
 * game's input may be an earlier failure, and perhaps the very one that this run will find. So only
 * other content is refused at the start. */
static Status check_keep(Campaign *campaign)
{
    const char *keep = campaign->keep;
    const bool holds_input = content_of(keep) == input_content(campaign->game);
    if (os_has_content(keep) && !holds_input && mentions(campaign->words, keep))
        paths_add(&campaign->files_read, keep);
    for (char *const *word = campaign->words; *word; word++)
        paths_add(&campaign->files_read, *word);
    if (holds_input || !option_value(campaign->arguments, "--keep"))
        return STATUS_DONE;
    return output_check(keep, campaign_rules(campaign), NULL);
}

int judge_single(Campaign *campaign)
{
    Status status = is_worker(campaign) ? STATUS_DONE : check_keep(campaign);
    if (status == STATUS_DONE && campaign->task == TASK_COMMAND)
        status = require_one_solution(campaign);
    if (status != STATUS_DONE)
        return (int)status;
    Outcome outcome = {0};
    if (campaign->task == TASK_SOURCE || campaign->task == TASK_ROW)
        build_solution(&campaign->build, &outcome.trial);
    if (outcome.trial.kind == TRIAL_PASSED)
        run_campaign(campaign, &outcome);
    Message *note = &campaign->build.note;
    if (outcome.trial.kind == TRIAL_PASSED && outcome.was_trimmed)
        message_add(
            note,
            "%sthe output has spaces at a line's end, or other blank lines at its end; users "
            "report that %s accepts those",
            note->length ? "; " : "", campaign->build.judge->name);
    if (note->length)
        complain("winmove-stress: note: %s\n", note->text);
    const int code =
        campaign->task == TASK_SHARE ? STATUS_DONE : report_outcome(campaign, &outcome);
    test_free(&outcome.test);
    paths_free(&campaign->build.command);
    return code;
}
