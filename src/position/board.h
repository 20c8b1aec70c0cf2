/* A Number Game position of any size, as a flag for each number. It is for reading and showing
 * positions; the solvers have their own forms. */
#ifndef POSITION_BOARD_H
#define POSITION_BOARD_H

#include "base/text/message.h"

#include <winmove/number.h>

#include <stdbool.h>

/* The limits on a chosen number and an open number. A board reaches 64 numbers further, since the
 * forbidden numbers there name its position. */
enum { MAX_CHOSEN = 1000000000, MAX_OPEN = 4000, BOARD_SIZE = MAX_OPEN + 64 + 1 };

typedef struct {
    int last; /* no number above this is open */
    bool open[BOARD_SIZE];
} Board;

typedef struct {
    size_t count;
    long numbers[2 * BOARD_SIZE];
} Chosen;

Board board_from_set(wm_number_set open);

/* The numbers up to `last` that are open after the `chosen` ones. */
Board board_from_chosen(const long *chosen, size_t count, int last);

/* The board on which just these numbers are open. */
Board board_from_open(const long *open, size_t count);

/* Numbers that, once chosen, leave a reachable board. They are not the fewest that do. */
void board_to_chosen(const Board *board, Chosen *chosen);

bool board_is_open(const Board *board, int64_t number);
void board_play(Board *board, int move);
int board_count_open(const Board *board);
int board_largest_open(const Board *board); /* 0 if there is none */
int board_smallest_forbidden(const Board *board);

/* The least forbidden a for which `number` - a is forbidden too, or 0. */
int board_find_part(const Board *board, int64_t number);

/* Whether some open number is a sum of forbidden ones. If so, adds the least to `cause`. */
bool board_is_unreachable(const Board *board, Message *cause);

#endif
