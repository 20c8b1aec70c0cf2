/* The judge's side of the card game. */
#ifndef JUDGE_REFEREE_H
#define JUDGE_REFEREE_H

#include "format/protocol.h"
#include "game/random.h"
#include "judge/verdict.h"

/* A winning card if there is one, else one that leaves the opponent room to err. */
Card referee_card(const Deck *deck, Random *random);

/* Sends the deck to `out`, plays the game out and judges it. `log` may be NULL. The verdict means
 * nothing after a failed read of `solution`, or a failed write to `out`. */
void referee_game(Deck *deck, Text *solution, FILE *out, FILE *log, uint64_t seed,
                  Verdict *verdict);

/* Checks that an .interaction file is a legal game that the solution won. Call deck_free
 * afterwards, whatever this returns. */
bool replay_interaction(Text *text, Deck *deck);

/* Whether our own player beats the referee on this deck, with several seeds. */
bool player_beats_referee(Deck *deck);

#endif
