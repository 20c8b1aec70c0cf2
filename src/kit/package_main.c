/* winmove with only what a judge calls: the input validators, the checker and the interactor.
 * packaging/problem puts this file and those it needs into a package, and the judge builds them. */
#include "base/os/os.h"
#include "base/text/complain.h"
#include "cards/command.h"
#include "kit/commands.h"
#include "kit/convention.h"
#include "number/command.h"

#include <string.h>

static const ModalCommand COMMANDS[] = {
    {&NUMBER_COMMAND, {&VALIDATE_CASES_MODE}},
    {&CARDS_COMMAND, {&VALIDATE_DECK_MODE}},
    {&CHECK_COMMAND, {NULL}},
    {&REFEREE_COMMAND, {NULL}},
};

static int run(const ModalCommand *modal, int count, char **words)
{
    const Command command = join_modes(modal);
    Arguments arguments = parse_arguments(&command, count, words);
    const int code = run_for_judge(modal, &arguments);
    free_arguments(&arguments);
    return code;
}

int main(int argc, char **argv)
{
    os_start(&argc, &argv);
    for (size_t i = 0; argc > 1 && i < sizeof COMMANDS / sizeof COMMANDS[0]; i++)
        if (strcmp(argv[1], COMMANDS[i].command->name) == 0)
            return run(&COMMANDS[i], argc - 2, argv + 2);
    complain("winmove: error: this build has only number, cards, check and referee\n");
    return STATUS_BAD_INPUT;
}
