#include "base/cli/modes.h"

#include "base/os/status.h"

#include <assert.h>

Command join_modes(const ModalCommand *modal)
{
    Command joined = *modal->command;
    size_t count = 0;
    while (joined.options[count].name)
        count++;
    for (size_t i = 0; i < MAX_MODES && modal->modes[i]; i++) {
        for (const Option *option = modal->modes[i]->options; option->name; option++) {
            assert(count + 1 < MAX_OPTIONS);
            joined.options[count++] = *option;
        }
    }
    return joined;
}

int run_chosen_mode(const ModalCommand *modal, const Arguments *arguments)
{
    int (*run)(const Arguments *) = modal->command->run;
    const char *chosen = NULL;
    for (size_t i = 0; i < MAX_MODES && modal->modes[i]; i++) {
        const Mode *mode = modal->modes[i];
        if (!mode->options[0].name)
            run = mode->run;
        for (const Option *option = mode->options; option->name; option++) {
            if (!option->help || !option_value(arguments, option->name))
                continue;
            const bool is_rival = chosen && (run != mode->run || mode->takes_one_option);
            if (is_rival && !refuse_option(arguments, chosen, option->name))
                return STATUS_BAD_INPUT;
            chosen = option->name;
            run = mode->run;
        }
    }
    return run(arguments);
}
