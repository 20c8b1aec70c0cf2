#include "cli/commands.h"

#include "cli/files.h"
#include "format/protocol.h"
#include "judge/generate.h"

enum { DEFAULT_COUNT = 10 };

static Status gen_number(const Arguments *arguments, uint64_t seed)
{
    const bool all = option_value(arguments, "--all");
    uint64_t count = DEFAULT_COUNT;
    int format = FORMAT_POJ;
    if (!refuse_option(arguments, "--repeats", "gen number") ||
        (all && !refuse_option(arguments, "--count", "--all")) ||
        !option_number(arguments, "--count", 0, UINT64_C(1000000000000), &count) ||
        !option_choice(arguments, "--format", FORMAT_NAMES, &format))
        return STATUS_BAD_INPUT;
    if (all)
        generate_all_cases(stdout, (Format)format);
    else
        generate_cases(stdout, (Format)format, count, seed);
    return STATUS_DONE;
}

static Status gen_cards(const Arguments *arguments, uint64_t seed)
{
    uint64_t count = DEFAULT_COUNT;
    if (!refuse_option(arguments, "--format", "gen cards") ||
        !refuse_option(arguments, "--all", "gen cards") ||
        !option_number(arguments, "--count", 1, DECK_MAX_CARDS, &count))
        return STATUS_BAD_INPUT;
    if (count > JUDGE_MAX_CARDS)
        fprintf(stderr, "winmove: note: the judge deals at most %d cards\n", JUDGE_MAX_CARDS);
    Deck deck;
    const bool allocated = deck_allocate(&deck, (size_t)count);
    if (allocated) {
        generate_deck(&deck, JUDGE_MAX_OPERAND, option_value(arguments, "--repeats"), seed);
        write_deck(stdout, NO_ARROW, &deck);
    }
    deck_free(&deck);
    return allocated ? STATUS_DONE : out_of_memory();
}

static int run(const Arguments *arguments)
{
    int game;
    uint64_t seed = 1;
    if (!require_operands(arguments, 1, 1) ||
        !parse_choice(arguments, "game", arguments->operands[0], GAME_NAMES, &game) ||
        !option_number(arguments, "--seed", 0, UINT64_MAX, &seed))
        return STATUS_BAD_INPUT;
    return (int)(game == GAME_NUMBER ? gen_number(arguments, seed) : gen_cards(arguments, seed));
}

const Command GEN_COMMAND = {
    .name = "gen",
    .operands = "number|cards",
    .summary = "generate valid judge input",
    .details = "Prints reachable Number Game cases, or one deck. Decks are spread over the cases\n"
               "that matter: no, one and several reset cards, and odd and even flips.\n",
    .options = {{"--seed", "N", "the same seed gives the same bytes (default: 1)"},
                {"--count", "N", "how many cases or cards (default: 10)"},
                {"--format", "NAME", "number: poj (default) or scenario"},
                {"--all", NULL, "number: every reachable position, once"},
                {"--repeats", NULL, "cards: repeat some cards, which the judge never does"}},
    .examples = "  winmove gen number --all --format scenario > all.in\n"
                "  winmove gen cards --count 300 --seed 7 > deck.in\n",
    .run = run,
};
