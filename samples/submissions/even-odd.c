/* GCPC 2024 E, Luogu P13720, Codeforces Gym 105394 E, Baekjoon 32481: Even Odd Game
 *
 * Two players take turns applying "+ x" and "* x" cards to a value. Whoever
 * moved first wins if it ends odd. We choose who starts, and must win. */
#include <stdio.h>

/* Only parity matters. A card keeps it, flips it, or resets the value to even. */
enum { KEEP, FLIP, RESET };

static char operations[300];
static long operands[300];
static int left[3]; /* how many cards of each type are left */

/* win[keep][flip][reset][parity]: whether the player to move wins with those cards left. */
static unsigned char win[301][301][301][2];

static int type_of(int card)
{
    if (operations[card] == '+')
        return operands[card] % 2 ? FLIP : KEEP;
    return operands[card] % 2 ? KEEP : RESET;
}

static int parity_after(int type, int odd)
{
    return type == KEEP ? odd : type == FLIP ? !odd : 0;
}

/* The player to move wins if some card leads to a losing entry. With no card left, the
 * player to move is the first mover exactly when the deck had an even size. */
static void fill_table(int size)
{
    int keep, flip, reset, odd;
    for (keep = 0; keep <= left[KEEP]; keep++)
        for (flip = 0; flip <= left[FLIP]; flip++)
            for (reset = 0; reset <= left[RESET]; reset++)
                for (odd = 0; odd <= 1; odd++)
                    win[keep][flip][reset][odd] =
                        (keep + flip + reset == 0 && odd == (size % 2 == 0)) ||
                        (keep > 0 && !win[keep - 1][flip][reset][odd]) ||
                        (flip > 0 && !win[keep][flip - 1][reset][!odd]) ||
                        (reset > 0 && !win[keep][flip][reset - 1][0]);
}

static int is_winning_type(int type, int odd)
{
    return !win[left[KEEP] - (type == KEEP)][left[FLIP] - (type == FLIP)]
               [left[RESET] - (type == RESET)][parity_after(type, odd)];
}

int main(void)
{
    char operation;
    long operand, start;
    int count, card, odd, our_turn;
    if (scanf("%d", &count) != 1)
        return 1;
    /* The space goes before a card. One after it would wait for another line. */
    for (card = 0; card < count && scanf(" %c %ld", operations + card, operands + card) == 2;
         card++)
        left[type_of(card)]++;
    if (scanf("%ld", &start) != 1)
        return 1;
    odd = start % 2 != 0;
    fill_table(count);
    our_turn = win[left[KEEP]][left[FLIP]][left[RESET]][odd];
    puts(our_turn ? "me" : "you");
    fflush(stdout);
    /* Each turn finds a card among the first `count`, and puts the last one in its place. */
    for (; count > 0; our_turn = !our_turn) {
        card = --count;
        if (our_turn) {
            while (card > 0 && !is_winning_type(type_of(card), odd))
                card--;
            printf("%c %ld\n", operations[card], operands[card]);
            fflush(stdout);
        } else if (scanf(" %c %ld", &operation, &operand) == 2) {
            while (card > 0 && (operations[card] != operation || operands[card] != operand))
                card--;
        }
        odd = parity_after(type_of(card), odd);
        left[type_of(card)]--;
        operations[card] = operations[count];
        operands[card] = operands[count];
    }
    return 0;
}
