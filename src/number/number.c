#include <winmove/number.h>

#include <stdlib.h>

enum { UNSOLVED, WON, LOST };

/* One byte for each of the 2^19 sets of open numbers. */
struct wm_number_solver {
    unsigned char memo[(WM_NUMBER_ALL >> WM_NUMBER_MIN) + 1];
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
 *
 *     open {2,4,5,7}, choose 4:  4 falls, 7 = 3 + 4 falls, {2,5} is left
 */
wm_number_set wm_number_play(wm_number_set open, int move)
{
    wm_number_set forbidden;
    int shift;

    open &= WM_NUMBER_ALL;
    if (move < WM_NUMBER_MIN || move > WM_NUMBER_MAX || !(open & WM_NUMBER_BIT(move)))
        return open;
    forbidden = ~(open | WM_NUMBER_BIT(1));
    for (shift = move; shift <= WM_NUMBER_MAX; shift *= 2)
        forbidden |= forbidden << shift;
    return open & ~forbidden;
}

/* A move wins when it leaves the opponent with no winning move. */
static int move_wins(wm_number_solver *solver, wm_number_set open, int move)
{
    wm_number_set rest;
    unsigned char *known;
    int reply;

    if (!(open & WM_NUMBER_BIT(move)))
        return 0;
    rest = wm_number_play(open, move);
    known = &solver->memo[rest >> WM_NUMBER_MIN];
    if (*known == UNSOLVED) {
        *known = LOST;
        for (reply = WM_NUMBER_MIN; reply <= WM_NUMBER_MAX && *known == LOST; reply++)
            if (move_wins(solver, rest, reply))
                *known = WON;
    }
    return *known == LOST;
}

wm_number_set wm_number_winning_moves(wm_number_solver *solver, wm_number_set open)
{
    wm_number_set winning = 0;
    int move;

    for (move = WM_NUMBER_MIN; move <= WM_NUMBER_MAX; move++)
        if (move_wins(solver, open, move))
            winning |= WM_NUMBER_BIT(move);
    return winning;
}
