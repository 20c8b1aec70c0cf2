#include "cards/command.h"

#include "base/os/os.h"

static bool send(const char *line)
{
    return puts(line) != EOF && fflush(stdout) == 0;
}

void play_against_judge(Text *judge, Deck *deck)
{
    bool our_turn = deck_mover_wins(deck);
    if (!send(our_turn ? "me" : "you"))
        return;
    for (; !deck_is_over(deck); our_turn = !our_turn) {
        Card card = {0};
        if (our_turn) {
            card = deck_best_card(deck);
            if (!send(card_name(card).text))
                return;
        } else if (text_skip_lines(judge) == TEXT_END) {
            const size_t left = deck->size - deck->played;
            text_fail(judge, judge->at, "the input ends in mid-game, with %zu card%s left", left,
                      plural(left));
            return;
        } else if (!read_legal_card(judge, NO_ARROW, deck, &card)) {
            return;
        }
        deck_play(deck, card);
    }
    text_note_leftover(judge, "the last card");
}

static int run(const Arguments *arguments)
{
    if (!require_operands(arguments, 0, 1))
        return STATUS_BAD_INPUT;
    Text judge;
    Deck deck;
    if (open_deck(&judge, arguments->operand_count ? arguments->operands[0] : "-", &deck)) {
        os_survive_closed_pipes();
        play_against_judge(&judge, &deck);
    }
    deck_free(&deck);
    return (int)text_close_and_complain(&judge);
}

const Command CARDS_COMMAND = {
    .name = "cards",
    .operands = "[DECK]",
    .summary = "play the Even Odd card game against a judge (GCPC 2024 E)",
    .details =
        "Reads a deck from DECK or stdin, prints \"me\" or \"you\" to choose who starts, and\n"
        "then trades cards with the judge on that input, one a line, until it has won.\n",
    .examples = "  printf '2\\n+ 8\\n* 5\\n10\\n+ 8\\n' | winmove cards\n"
                "  winmove cards --explain samples/cards/gcpc1.in\n",
    .run = run,
};
