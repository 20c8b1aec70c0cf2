/* The Even Odd card game. Whoever moves first wins if the final value is odd. */
#ifndef WINMOVE_CARDS_H
#define WINMOVE_CARDS_H

#include <winmove/export.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a card does to the value's parity, which is all that matters. */
typedef enum {
    WM_CARD_KEEP, /* + even, * odd */
    WM_CARD_FLIP, /* + odd */
    WM_CARD_RESET /* * even: the value becomes even */
} wm_card_type;

#define WM_CARD_TYPES 3

typedef struct {
    long left[WM_CARD_TYPES]; /* unplayed cards of each type; never negative */
    int odd;                  /* whether the value is odd */
} wm_cards_state;

/* Says who wins each state of a game that began with `deck_size` cards. */
typedef struct wm_cards_table wm_cards_table;

/* Counts above `cap` are folded into the table. Every cap gives the same
 * answers, for decks of any size, and the least makes the smallest table. */
#define WM_CARDS_MIN_CAP 3
#define WM_CARDS_MAX_CAP 1000

/* Returns NULL when memory runs out or `cap` is out of range. */
WM_API wm_cards_table *wm_cards_new(long deck_size, int cap);
WM_API void wm_cards_free(wm_cards_table *table);

/* `operation` is '+' or '*'. */
WM_API wm_card_type wm_card_classify(char operation, int operand_is_odd);

/* The state after a card of `type`. With no such card left, nothing changes. */
WM_API wm_cards_state wm_cards_play(wm_cards_state state, wm_card_type type);

/* Whether the player to move wins. */
WM_API int wm_cards_wins(const wm_cards_table *table, wm_cards_state state);

/* A type that wins if there is one, else any that is left. A card must be left. */
WM_API wm_card_type wm_cards_choose(const wm_cards_table *table, wm_cards_state state);

#ifdef __cplusplus
}
#endif

#endif
