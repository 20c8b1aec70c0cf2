/* A game between a person and the perfect player. One loop serves any game that fits Game. */
#ifndef LEARN_PLAY_H
#define LEARN_PLAY_H

#include "base/text/text.h"
#include "cards/deck.h"
#include "learn/advice.h"

enum { MAX_GAME_LENGTH = BOARD_SIZE, EVERY_MOVE = -1 };

typedef struct {
    bool over;
    bool mover_wins; /* with best play; when it is over, the result */
    int best;        /* a winning move, or else the hardest to answer */
} Outlook;

typedef struct Game Game;

/* A game makes this its first member. A move is whatever int from 0 up the game likes. */
struct Game {
    const char *rules;

    /* Sets up the position after these moves from the start. Prints the cause of a failure. */
    Status (*go_to)(Game *game, const int *moves, size_t count, Outlook *outlook);

    void (*show)(const Game *game);

    /* Explains one legal move, or for EVERY_MOVE prints what --explain says of the position. Prints
     * the cause of a failure. */
    void (*explain)(const Game *game, int move);

    /* Reads the rest of the line as a move. If it is not legal, the text's error says why. */
    bool (*read_move)(const Game *game, Text *entry, int *move);

    Message (*name_move)(const Game *game, int move);
};

/* Errors in `input` are left in it. */
Status play(Game *game, Text *input);

/* `bounded` is the judge's game, in which the numbers above 20 were never chosen. */
Status play_number(const Adviser *adviser, const Board *start, bool bounded, Text *input);

/* The deck has at most JUDGE_MAX_CARDS. */
Status play_cards(Deck *deck, Text *input);

#endif
