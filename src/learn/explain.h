/* Shows on stdout why a position is won or lost (--explain), and how a solver finds that out
 * (--trace). */
#ifndef LEARN_EXPLAIN_H
#define LEARN_EXPLAIN_H

#include "cards/deck.h"
#include "learn/advice.h"
#include "number/cases.h"

/* A grid of the numbers: "7" is open, "." forbidden, "[7]" wins according to `advice`, and "(7)"
 * was open `before`. Both may be NULL. */
void draw_board(const Board *board, const Advice *advice, const Board *before);

/* Lists what `move` removes from the board, shortened to about `width` columns. */
Message list_removed(const Board *board, int move, int width);

/* The board, and each move's result and effect. */
void explain_each_move(const Board *board, const Advice *advice);

/* One open move: what it removes, as sums, and why it wins or loses. Prints the cause of a failure.
 */
Status explain_move(const Adviser *adviser, const Board *board, int move);

/* A judge's case. */
void explain_case(const Adviser *adviser, uint64_t number, wm_number_set open);

/* One line of best play, to the end of the game. `advice` is for `board`, and both are used up.
 * Prints the cause of a failure. */
Status explain_best_play(const Adviser *adviser, Board *board, Advice *advice);

/* The recursion of each case, as a tree. Prints the cause of a failure. */
Status trace_cases(Cases *cases);

/* Indexed by wm_card_type. */
extern const char *const TYPE_NAMES[];

/* Such as "2 keeps, 1 flip and 0 resets". */
Message count_types(wm_cards_state state);

/* One card that is on the table: its type, and whether it wins. */
void explain_card(const Deck *deck, Card card);

/* A deck as it was dealt, or what is left of it in a game. */
void explain_deck(const Deck *deck);

/* Plays these cards from the start of the deck, and then the best ones to its end, and shows the
 * value after each. `marks` has a sign for the first mover's cards and one for the other player's.
 * The deck has at most JUDGE_MAX_CARDS. */
void explain_line_of_play(const char *label, Deck *deck, const Card *cards, size_t count,
                          const char marks[2]);

/* The part of the table that a deck needs. */
void trace_deck(const Deck *deck);

#endif
