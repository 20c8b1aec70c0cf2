/* Reads Sylver Coinage positions. A position is a bare list of numbers on a line, or a group in
 * brackets. Outer brackets may hold groups, but no numbers of their own.
 *
 *     16 23            {4,7};{5,8}        [[4,7],[5,8]]
 *     a bare list      two groups         two groups in an outer bracket
 *
 * A list is refused if its separators leave it in doubt.
 *
 *     16,21,156    4, 7 9     read: the separators are all alike, or merely untidy
 *     5 2,103      5 2 003    refused: 2103 or 2003 may be meant
 *     4,7 5,8      4 7; 5     refused: two positions may be meant
 */
#ifndef POSITION_READER_H
#define POSITION_READER_H

#include "base/cli/arguments.h"
#include "base/text/text.h"
#include "position/board.h"

/* The caller sets the first three fields, and the others start as zero. */
typedef struct {
    Text *text;
    bool lists_open;     /* the numbers are those still open, and not those chosen */
    bool is_arguments;   /* the text is a command line, which has no title */
    Place place;         /* of the position that was read last */
    uint64_t depth;      /* how many outer brackets are open */
    uint64_t group_line; /* the last line on which a group ended, or 0 */
    bool is_in_group;    /* the position in hand has opened its bracket, and not yet closed it */
} PositionReader;

/* Opens the operands from number `first` on as one text. Free `joined` after closing. */
bool open_operands(Text *text, const Arguments *arguments, int first, Buffer *joined);

/* Returns false after the last position, or on an error, which the text's status then shows. */
bool read_position(PositionReader *reader, Chosen *chosen);

/* After an error from read_position, moves past that position. Returns whether to read on. */
bool skip_unreadable_position(PositionReader *reader);

/* Fails if no game leads to the board that the open numbers just read make. */
bool require_reachable(const PositionReader *reader, const Board *board);

/* Fails unless the gcd of the chosen numbers is 1. */
bool require_finite(const PositionReader *reader, const Chosen *chosen);

#endif
