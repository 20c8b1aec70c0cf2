/* The judge's side of the card game. */
#ifndef KIT_REFEREE_H
#define KIT_REFEREE_H

#include "cards/protocol.h"
#include "kit/random.h"
#include "kit/verdict.h"

/* A winning card if there is one, else one that leaves the opponent room to err. */
Card referee_card(const Deck *deck, Random *random);

typedef struct {
    Text *solution; /* its output */
    uint64_t seed;
    bool plays_out; /* finish a lost game, and do not stop at the first losing move */

    /* Hears every line of the game. The lines from the judge are for the solution. */
    void (*tell)(void *context, Arrow arrow, const char *line);

    /* Sends the judge's lines on. If this fails, the game stops. */
    bool (*deliver)(void *context);
    void *context; /* for `tell` and `deliver` */
} Referee;

/* Plays to the last card, and judges. After a failed read or delivery the verdict is void. */
void referee_game(const Referee *referee, Deck *deck, Verdict *verdict);

/* Rejects a solution that was accepted so far, if it goes on to print anything. */
void referee_afterwards(Text *solution, Verdict *verdict);

/* Checks that an .interaction file is a legal game that the solution won. Call deck_free
 * afterwards, whatever this returns. */
bool replay_interaction(Text *text, Deck *deck);

/* Whether our own player beats the referee on this deck, with several seeds. */
bool player_beats_referee(Deck *deck);

#endif
