/* The command "cards": our own side of the protocol. */
#ifndef CARDS_COMMAND_H
#define CARDS_COMMAND_H

#include "base/cli/arguments.h"
#include "cards/protocol.h"

extern const Command CARDS_COMMAND;

/* Plays a whole game perfectly, on stdout. Stops early on an error in `judge` or a failed write. */
void play_against_judge(Text *judge, Deck *deck);

#endif
