/* --dot: a game's graph, in the language of Graphviz, on stdout. Each function prints the cause of
 * a failure, and then no graph. */
#ifndef LEARN_GRAPH_H
#define LEARN_GRAPH_H

#include "cards/deck.h"
#include "learn/advice.h"

enum { MAX_STARTS = 6 };

typedef union {
    Board board;
    wm_cards_state cards;
} GamePosition;

/* All starts share one graph, as they share one memo. Start them as {0}. */
typedef struct {
    uint64_t count; /* of which only the first MAX_STARTS are kept */
    GamePosition positions[MAX_STARTS];
    uint64_t numbers[MAX_STARTS]; /* of their cases or lines */
} Starts;

void add_start(Starts *starts, const GamePosition *position, uint64_t number);

/* A judge's case is named by its open numbers, a Sylver Coinage position by its chosen ones. */
Status print_board_graph(const Adviser *adviser, const Starts *starts, const char *start_name,
                         bool names_chosen);

Status print_deck_graph(const Deck *deck);

#endif
