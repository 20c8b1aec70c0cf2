#include <winmove/number.h>

#include <stdlib.h>

/* --trace compiles this file again with these two defined. */
#ifndef TRACE_CALL
#define TRACE_CALL(open, is_known)
#define TRACE_RETURN(is_won)
#endif

enum { UNSOLVED, WON, LOST };

struct wm_number_solver {
    unsigned char memo[WM_NUMBER_BIT(WM_NUMBER_MAX - 1)]; /* for each set, less bits 0 and 1 */
};

wm_number_solver *wm_number_new(void)
{
    return (wm_number_solver *)calloc(1, sizeof(wm_number_solver));
}

void wm_number_free(wm_number_solver *solver)
{
    free(solver);
}

/* Choosing m forbids f + m for every forbidden f (0 counts, 1 does not), again
 * and again. Doubling the shift covers every multiple of m in a few steps.
 *     open {2,4,5,7}, choose 4:  4 falls, 7 = 3 + 4 falls, {2,5} is left */
static wm_number_set play(wm_number_set open, int move)
{
    wm_number_set forbidden = ~(open | WM_NUMBER_BIT(1));
    int shift;
    for (shift = move; shift <= WM_NUMBER_MAX; shift *= 2)
        forbidden |= forbidden << shift;
    return open & ~forbidden;
}

wm_number_set wm_number_play(wm_number_set open, int move)
{
    open &= WM_NUMBER_ALL;
    if (move < WM_NUMBER_MIN || move > WM_NUMBER_MAX || !(open & WM_NUMBER_BIT(move)))
        return open;
    return play(open, move);
}

/* The player to move wins if some move leaves a position that is lost. */
static int wins(wm_number_solver *solver, wm_number_set open)
{
    unsigned char *known = &solver->memo[open >> WM_NUMBER_MIN];
    int move;
    TRACE_CALL(open, *known != UNSOLVED);
    if (*known == UNSOLVED) {
        *known = LOST;
        for (move = WM_NUMBER_MIN; move <= WM_NUMBER_MAX && *known == LOST; move++)
            if ((open & WM_NUMBER_BIT(move)) && !wins(solver, play(open, move)))
                *known = WON;
    }
    TRACE_RETURN(*known == WON);
    return *known == WON;
}

wm_number_set wm_number_winning_moves(wm_number_solver *solver, wm_number_set open)
{
    wm_number_set winning = 0;
    int move;
    for (move = WM_NUMBER_MIN; move <= WM_NUMBER_MAX; move++)
        if ((open & WM_NUMBER_BIT(move)) && !wins(solver, play(open & WM_NUMBER_ALL, move)))
            winning |= WM_NUMBER_BIT(move);
    return winning;
}
