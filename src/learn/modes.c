/* --explain, --trace and --dot for "number" and "cards". */
#include "learn/commands.h"

#include "base/cli/files.h"
#include "cards/protocol.h"
#include "learn/explain.h"
#include "learn/graph.h"
#include "number/command.h"

static Status explain_cases(Cases *cases)
{
    const Adviser adviser = {.small = wm_number_new()};
    if (!adviser.small)
        return out_of_memory();
    for (wm_number_set open; !ferror(stdout) && cases_next(cases, &open);) {
        if (cases->read > 1)
            putchar('\n');
        explain_case(&adviser, cases->read, open);
    }
    wm_number_free(adviser.small);
    return STATUS_DONE;
}

/* The cases before a bad one are still drawn. */
static Status draw_cases(Cases *cases)
{
    const Adviser adviser = {.small = wm_number_new()};
    if (!adviser.small)
        return out_of_memory();
    Starts starts = {0};
    for (wm_number_set open; cases_next(cases, &open);)
        add_start(&starts, &(GamePosition){.board = board_from_set(open)}, cases->read);
    const Status status =
        starts.count ? print_board_graph(&adviser, &starts, "case", false) : STATUS_DONE;
    wm_number_free(adviser.small);
    return status;
}

static int run_for_cases(const Arguments *arguments)
{
    return run_on_cases(arguments, option_value(arguments, "--explain") ? explain_cases
                                   : option_value(arguments, "--trace") ? trace_cases
                                                                        : draw_cases);
}

static int run_for_deck(const Arguments *arguments)
{
    if (!require_operands(arguments, 0, 1))
        return STATUS_BAD_INPUT;
    Deck deck;
    Status status = load_deck(arguments->operand_count ? arguments->operands[0] : "-", &deck);
    if (status == STATUS_DONE && option_value(arguments, "--dot"))
        status = print_deck_graph(&deck);
    else if (status == STATUS_DONE)
        (option_value(arguments, "--trace") ? trace_deck : explain_deck)(&deck);
    deck_free(&deck);
    return (int)status;
}

const Mode SHOW_CASES_MODE = {
    .options = {{"--explain", NULL, "show why each move wins or loses, for a person"},
                {"--trace", NULL, "show the solver's recursion, with its masks and memo"},
                {"--dot", NULL, "print the game's graph, for Graphviz"}},
    .run = run_for_cases,
    .takes_one_option = true};

const Mode SHOW_DECK_MODE = {
    .options = {{"--explain", NULL, "do not play: show who wins this deck, how and why"},
                {"--trace", NULL, "do not play: show the table that this deck needs"},
                {"--dot", NULL, "do not play: print the game's graph, for Graphviz"}},
    .run = run_for_deck,
    .takes_one_option = true};
