/* --explain, --trace and --dot for "number" and "cards". */
#include "learn/commands.h"

#include "base/cli/files.h"
#include "cards/command.h"
#include "learn/explain.h"
#include "learn/graph_games.h"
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

static Status explain_lone_deck(Deck *deck, Text *rest)
{
    text_note_leftover(rest, "the start value");
    explain_deck(deck);
    return STATUS_DONE;
}

static Status trace_lone_deck(Deck *deck, Text *rest)
{
    text_note_leftover(rest, "the start value");
    trace_deck(deck);
    return STATUS_DONE;
}

static Status draw_lone_deck(Deck *deck, Text *rest)
{
    text_note_leftover(rest, "the start value");
    return print_deck_graph(deck);
}

/* Each mode has three options, of which the user gives one. */
static bool has_one_option(const Arguments *arguments)
{
    static const char *const pairs[][2] = {
        {"--explain", "--trace"}, {"--explain", "--dot"}, {"--trace", "--dot"}};
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++)
        if (option_value(arguments, pairs[i][0]) &&
            !refuse_option(arguments, pairs[i][1], pairs[i][0]))
            return false;
    return true;
}

static int run_for_cases(const Arguments *arguments)
{
    if (!has_one_option(arguments))
        return STATUS_BAD_INPUT;
    return run_on_cases(arguments, option_value(arguments, "--trace") ? trace_cases
                                   : option_value(arguments, "--dot") ? draw_cases
                                                                      : explain_cases);
}

static int run_for_deck(const Arguments *arguments)
{
    if (!has_one_option(arguments))
        return STATUS_BAD_INPUT;
    return run_on_deck(arguments, option_value(arguments, "--trace") ? trace_lone_deck
                                  : option_value(arguments, "--dot") ? draw_lone_deck
                                                                     : explain_lone_deck);
}

const Mode SHOW_CASES_MODE = {
    .options = {{"--explain", NULL, "show why each move wins or loses, for a person"},
                {"--trace", NULL, "show the solver's recursion, with its masks and memo"},
                {"--dot", NULL, "print the game's graph, for Graphviz"}},
    .run = run_for_cases};

const Mode SHOW_DECK_MODE = {
    .options = {{"--explain", NULL, "do not play: show who wins this deck, how and why"},
                {"--trace", NULL, "do not play: show the table that this deck needs"},
                {"--dot", NULL, "do not play: print the game's graph, for Graphviz"}},
    .run = run_for_deck};
