/* Reads a Sylver Coinage position: one line of numbers, such as "16 23" or "{16, 23}". */
#ifndef FORMAT_POSITION_LINE_H
#define FORMAT_POSITION_LINE_H

#include "game/board.h"
#include "text/text.h"

/* Fails if `number`, read at `place`, is too small to be a move. */
bool require_move(Text *text, Place place, int64_t number);

/* Makes a text take brackets as spaces. */
void expect_positions(Text *text);

/* The numbers are those chosen so far, or with `lists_open`, those still open. */
bool read_position(Text *text, bool lists_open, Chosen *chosen);

#endif
