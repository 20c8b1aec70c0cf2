/* Our own side of the card game's protocol. */
#ifndef JUDGE_CONTESTANT_H
#define JUDGE_CONTESTANT_H

#include "format/protocol.h"

/* Plays a whole game perfectly. Stops early on an error in `judge` or a failed write to `out`. */
void play_against_judge(Text *judge, Deck *deck, FILE *out);

#endif
