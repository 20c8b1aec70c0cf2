/* --strict as an input validator, which prints no answers. */
#include "kit/commands.h"

#include "base/cli/arguments.h"
#include "cards/command.h"
#include "kit/convention.h"
#include "number/cases.h"

#include <string.h>

/* Kattis sends the input on stdin: its operands are the package's flags, and not files. */
static int validate(const Arguments *arguments)
{
    const bool kattis = convention_of(arguments) == CONVENTION_KATTIS;
    int format = FORMAT_DETECT;
    if (!option_choice(arguments, "--format", FORMAT_NAMES, &format) ||
        !(option_value(arguments, "--strict") ||
          usage_error(arguments, "--convention needs --strict here")) ||
        (!kattis && !require_operands(arguments, 0, 1)))
        return STATUS_BAD_INPUT;
    const bool named = arguments->operand_count > 0 && !kattis;
    Text text;
    Cases cases;
    const bool opened = text_open_file(&text, named ? arguments->operands[0] : "-");
    if (opened && strcmp(arguments->command->name, CARDS_COMMAND.name) == 0)
        validate_deck(&text);
    else if (opened && cases_open(&cases, &text, (Format)format, true))
        for (wm_number_set open; cases_next(&cases, &open);)
            continue;
    return deliver_validity(arguments, text_close_and_complain(&text));
}

const Mode VALIDATE_CASES_MODE = {.options = {VALIDATOR_OPTIONS}, .run = validate};

const Mode VALIDATE_DECK_MODE = {
    .options = {{"--strict", NULL, "do not play: check the deck against the statement"},
                VALIDATOR_OPTIONS},
    .run = validate};
