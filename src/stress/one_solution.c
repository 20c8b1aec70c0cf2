#include "stress/one_solution.h"

#include "base/os/os.h"
#include "base/text/complain.h"
#include "stress/languages.h"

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

/* The two may just as well be a wrapper and the solution that it runs. A wrapper fails when the
 * second file is missing, and a solution that ignores its arguments does not. */
Status require_one_solution(const Campaign *campaign)
{
    char *const *command = campaign->solution.command;
    const char *earlier = NULL;
    const size_t place = find_second_solution(command, &earlier);
    if (place == 0)
        return STATUS_DONE;
    Message missing = {0};
    message_add(&missing, "%s.missing", command[place]);
    Paths words = {0};
    for (size_t i = 0; command[i]; i++)
        paths_add(&words, i == place ? missing.text : command[i]);
    Solution altered = campaign->solution;
    altered.command = paths_as_command(&words);
    Test test = smallest_test(campaign);
    Trial trial = {.kind = TRIAL_BROKEN};
    if (altered.command)
        try_solution(&altered, &test, campaign->seed, &trial);
    test_free(&test);
    paths_free(&words);
    if (trial.kind != TRIAL_PASSED)
        return STATUS_DONE;
    complain("winmove-stress: error: only %s would be tested, with ", visible(earlier).text);
    complain("%s as an argument that it ignores: name one solution, or their folder\n",
             visible(command[place]).text);
    return STATUS_BAD_INPUT;
}
