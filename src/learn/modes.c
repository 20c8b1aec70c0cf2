/* --explain, --trace and --dot for "number" and "cards". */
#include "learn/commands.h"

#include "base/cli/files.h"
#include "cards/command.h"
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

typedef struct {
    const char *option;
    Status (*show_cases)(Cases *cases);
    Status (*show_deck)(Deck *deck, Text *rest);
} View;

static const View VIEWS[] = {{"--explain", explain_cases, explain_lone_deck},
                             {"--trace", trace_cases, trace_lone_deck},
                             {"--dot", draw_cases, draw_lone_deck}};

/* A mode runs only when one of these options is given. A second one is an error, and gives NULL. */
static const View *chosen_view(const Arguments *arguments)
{
    const View *chosen = NULL;
    for (size_t i = 0; i < sizeof VIEWS / sizeof VIEWS[0]; i++) {
        if (chosen && !refuse_option(arguments, VIEWS[i].option, chosen->option))
            return NULL;
        if (option_value(arguments, VIEWS[i].option))
            chosen = &VIEWS[i];
    }
    return chosen;
}

static int run_for_cases(const Arguments *arguments)
{
    const View *view = chosen_view(arguments);
    return view ? run_on_cases(arguments, view->show_cases) : STATUS_BAD_INPUT;
}

static int run_for_deck(const Arguments *arguments)
{
    const View *view = chosen_view(arguments);
    return view ? run_on_deck(arguments, view->show_deck) : STATUS_BAD_INPUT;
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
