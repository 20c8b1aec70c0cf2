/* Reads the numbers of one position, and refuses a list whose separators leave it in doubt.
 *
 *     16,21,156    4, 7 9     read: the separators are all alike, or merely untidy
 *     5 2,103      5 2 003    refused: 2103 or 2003 may be meant
 *     4,7 5,8      4 7; 5     refused: two positions may be meant
 */
#ifndef POSITION_NUMBER_LIST_H
#define POSITION_NUMBER_LIST_H

#include "base/text/text.h"
#include "position/board.h"

typedef struct {
    bool lists_open;  /* the numbers are those still open, and not those chosen */
    bool in_brackets; /* where a comma carries the list on to the next line, as in indented JSON */
} ListRules;

/* Adds the numbers up to the next bracket, or else the line's end, and stops there. */
bool read_number_list(Text *text, ListRules rules, Chosen *numbers);

static inline bool is_opening_bracket(int32_t character)
{
    return character == '(' || character == '[' || character == '{' || character == '<';
}

static inline bool is_closing_bracket(int32_t character)
{
    return character == ')' || character == ']' || character == '}' || character == '>';
}

#endif
