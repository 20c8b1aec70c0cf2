/* --dot: a game's graph, in the language of Graphviz, on stdout. One drawing serves any game that
 * fits GraphGame. */
#ifndef LEARN_GRAPH_H
#define LEARN_GRAPH_H

#include "cards/deck.h"
#include "learn/advice.h"

/* The whole game is drawn if it has few enough positions, else the winning strategy if that has,
 * and else the strategy's first levels. */
enum { MAX_STARTS = 6, WHOLE_GAME_NODES = 12, STRATEGY_NODES = 24 };

typedef union {
    Board board;
    wm_cards_state cards;
} GamePosition;

typedef struct GraphGame GraphGame;

/* A game makes this its first member. A move is whatever int the game likes. */
struct GraphGame {
    const char *legend;     /* what a node shows */
    const char *start_name; /* "case" or "line" */

    /* Lists each move with its outcome, and says who wins. Prints the cause of a failure. */
    Status (*advise)(const GraphGame *game, const GamePosition *position, Advice *moves,
                     bool *is_won);

    void (*play)(GamePosition *position, int move);
    bool (*is_same)(const GamePosition *first, const GamePosition *second);

    /* These have no quote, and no backslash but for a line break. */
    Message (*name_position)(const GraphGame *game, const GamePosition *position);
    Message (*name_move)(int move);

    const LargeSolver *large; /* whose assumptions the picture names; or NULL */
};

/* Start one as {0}. */
typedef struct {
    uint64_t count; /* of which only the first MAX_STARTS are kept */
    GamePosition positions[MAX_STARTS];
    uint64_t numbers[MAX_STARTS]; /* of their cases or lines */
} Starts;

void add_start(Starts *starts, const GamePosition *position, uint64_t number);

/* All starts share one graph, as they share one memo. Prints the cause of a failure, and then no
 * graph. */
Status print_graph(const GraphGame *game, const Starts *starts);

#endif
