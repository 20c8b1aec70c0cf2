/* The Number Game on the numbers 2 to 20. */
#ifndef WINMOVE_NUMBER_H
#define WINMOVE_NUMBER_H

#include <winmove/export.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WM_NUMBER_MIN 2
#define WM_NUMBER_MAX 20

/* A set of numbers: bit k is set when k is in it. A position is the set of
 * numbers still open. Bits outside 2 to 20 are ignored. */
typedef unsigned long wm_number_set;

#define WM_NUMBER_BIT(k) ((wm_number_set)1 << (k))
#define WM_NUMBER_ALL (WM_NUMBER_BIT(WM_NUMBER_MAX + 1) - WM_NUMBER_BIT(WM_NUMBER_MIN))

/* Remembers every position it has solved, so keep one for all cases. */
typedef struct wm_number_solver wm_number_solver;

/* Returns NULL when memory runs out. */
WM_API wm_number_solver *wm_number_new(void);
WM_API void wm_number_free(wm_number_solver *solver);

/* What stays open after `move`. A move that is not open changes nothing. */
WM_API wm_number_set wm_number_play(wm_number_set open, int move);

/* Every move that wins; none when the player to move is lost. */
WM_API wm_number_set wm_number_winning_moves(wm_number_solver *solver, wm_number_set open);

#ifdef __cplusplus
}
#endif

#endif
