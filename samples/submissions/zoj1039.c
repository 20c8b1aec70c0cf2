/* ZOJ 1039, UVa 1558: Number Game
 *
 * Two players take turns choosing numbers from 2 to 20. Sums of chosen numbers
 * are forbidden, and whoever cannot choose loses. Given the numbers still open,
 * list every winning move. */
#include <stdio.h>

/* A position is the set of open numbers: bit k is 1 while k is open. */
typedef unsigned long Set;
#define BIT(k) (1UL << (k))

enum { UNSOLVED, WON, LOST };
/* A result depends on the set alone, so all cases share the memo. */
static unsigned char memo[BIT(21)];

/* Choosing m forbids f + m, f + 2m and so on, for every forbidden f. 0 counts as
 * forbidden, and 1 does not. In {2,4,5,7}, choosing 4 removes 4 and 7 = 3 + 4. */
static Set play(Set open, int move)
{
    const Set forbidden = ~(open | BIT(1));
    int shift;
    for (shift = move; shift <= 20; shift += move)
        open &= ~(forbidden << shift);
    return open;
}

/* The player to move wins if some move leaves a position that is lost. */
static int wins(Set open)
{
    int move, result = memo[open];
    for (move = 2; move <= 20 && result == UNSOLVED; move++)
        if ((open & BIT(move)) && !wins(play(open, move)))
            result = WON;
    memo[open] = result == WON ? WON : LOST;
    return result == WON;
}

int main(void)
{
    int tests, test, count, number, move;
    if (scanf("%d", &tests) != 1)
        return 0;
    for (test = 1; test <= tests && scanf("%d", &count) == 1; test++) {
        Set open = 0;
        while (count-- > 0 && scanf("%d", &number) == 1)
            open |= BIT(number);
        printf("Scenario #%d:\n", test);
        printf(wins(open) ? "The winning moves are:" : "There is no winning move");
        for (move = 2; move <= 20; move++)
            if ((open & BIT(move)) && !wins(play(open, move)))
                printf(" %d", move);
        printf(".\n\n");
    }
    return 0;
}
