/* Asks each of libwinmove's three solvers one question. It compiles as C and as C++. */
#include <winmove/winmove.h>

#include <stdio.h>

static void ask_number(wm_number_solver *solver)
{
    const wm_number_set winning = wm_number_winning_moves(solver, WM_NUMBER_ALL);
    printf("2 to 20 is won by");
    for (int move = WM_NUMBER_MIN; move <= WM_NUMBER_MAX; move++)
        if (winning & WM_NUMBER_BIT(move))
            printf(" %d", move);
    putchar('\n');
}

static void ask_cards(const wm_cards_table *table)
{
    const wm_cards_state one_of_each = {{1, 1, 1}, 1};
    printf("the first mover %s\n", wm_cards_wins(table, one_of_each) ? "wins" : "loses");
}

static int ask_sylver(wm_sylver *engine)
{
    const long chosen[] = {11, 13};
    const wm_sylver_result *result;
    wm_sylver_set(engine, WM_SYLVER_THREADS, 2);
    if (wm_sylver_analyze(engine, chosen, 2, &result) != WM_SYLVER_DONE)
        return 0;
    printf("{11, 13} is won by");
    for (size_t i = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            printf(" %d", result->moves[i].number);
    putchar('\n');
    return 1;
}

int main(void)
{
    wm_number_solver *solver = wm_number_new();
    wm_cards_table *table = wm_cards_new(3, WM_CARDS_MIN_CAP);
    wm_sylver *engine = wm_sylver_new();
    int done = 0;
    if (solver && table && engine) {
        ask_number(solver);
        ask_cards(table);
        done = ask_sylver(engine);
    }
    wm_number_free(solver);
    wm_cards_free(table);
    wm_sylver_free(engine);
    return !done;
}
