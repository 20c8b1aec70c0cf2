#include "cli/command.h"

#include "judge/protocol.h"
#include "os/os.h"

static int run(const Arguments *arguments)
{
    if (!require_operands(arguments, 0, 1))
        return STATUS_BAD_INPUT;
    os_survive_closed_pipes();
    Text text;
    Deck deck = {0};
    if (open_input(&text, arguments->operand_count ? arguments->operands[0] : "-")) {
        prompt_if_typed(
            &text, "Type the number of cards, each card (\"+ 7\", \"* 4\") and the start value.");
        if (read_deck(&text, NO_ARROW, &deck))
            play_against_judge(&text, &deck, stdout);
    }
    deck_free(&deck);
    return (int)close_input(&text);
}

const Command CARDS_COMMAND = {
    .name = "cards",
    .operands = "[FILE]",
    .summary = "play the Even Odd card game against a judge (GCPC 2024 E)",
    .details =
        "Reads a deck from FILE or stdin, prints \"me\" or \"you\" to choose who starts, and\n"
        "then trades cards with the judge, one a line, until it has won.\n",
    .examples = "  printf '2\\n+ 8\\n* 5\\n10\\n+ 8\\n' | winmove cards\n",
    .run = run,
};
