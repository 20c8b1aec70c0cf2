/* ZOJ 1039, UVa 1558: Number Game
 *
 * Two players take turns choosing numbers from 2 to 20. Sums of chosen numbers
 * are forbidden, and whoever cannot choose loses. For each scenario, given the
 * numbers still open (there may be none), list every winning move.
 *
 * A position is a bitmask, and a move is a few shifts. A move wins when it
 * leaves no winning reply. One memo serves all scenarios.
 */
#include <winmove/number.h>

#include <stdio.h>

int main(void)
{
    wm_number_solver *solver = wm_number_new();
    wm_number_set open, winning;
    long scenarios, scenario;
    int count, number;

    if (!solver)
        return 1;
    if (scanf("%ld", &scenarios) != 1)
        scenarios = 0;
    for (scenario = 1; scenario <= scenarios && scanf("%d", &count) == 1; scenario++) {
        for (open = 0; count > 0 && scanf("%d", &number) == 1; count--)
            open |= WM_NUMBER_BIT(number);
        winning = wm_number_winning_moves(solver, open);

        printf("Scenario #%ld:\n", scenario);
        fputs(winning ? "The winning moves are:" : "There is no winning move", stdout);
        for (number = WM_NUMBER_MIN; number <= WM_NUMBER_MAX; number++)
            if (winning & WM_NUMBER_BIT(number))
                printf(" %d", number);
        fputs(".\n\n", stdout);
    }
    wm_number_free(solver);
    return 0;
}
