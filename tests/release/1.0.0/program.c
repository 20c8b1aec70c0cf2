/* A user's program, written against the headers of release 1.0.0, which stand beside it unchanged.
 * It calls every public function, and must print program.out with every later library. */
#include <winmove/winmove.h>

#include <stdio.h>
#include <stdlib.h>

static void use_number(void)
{
    wm_number_solver *solver = wm_number_new();
    if (!solver)
        abort();
    const wm_number_set sets[] = {0, 0x24, 0x7C, 0x28AC, WM_NUMBER_ALL, 0xFFFFFFFFUL};
    for (size_t i = 0; i < sizeof sets / sizeof sets[0]; i++) {
        printf("%lx: won by %lx; after", sets[i], wm_number_winning_moves(solver, sets[i]));
        for (int move = -1; move <= WM_NUMBER_MAX + 2; move += 3)
            printf(" %lx", wm_number_play(sets[i], move));
        putchar('\n');
    }
    wm_number_free(solver);
    wm_number_free(NULL);
}

static void use_cards(long deck_size, int cap)
{
    wm_cards_table *table = wm_cards_new(deck_size, cap);
    printf("deck of %ld, cap %d: %s", deck_size, cap, table ? "" : "refused");
    for (long i = 1; table && i < 40; i++) {
        const wm_cards_state state = {{i % 3, i / 3 * 7 % 9, i % 4 + i / 36}, (int)(i / 5 % 2)};
        const wm_cards_state after = wm_cards_play(state, (wm_card_type)(i % WM_CARD_TYPES));
        printf(" %d%d%d", wm_cards_wins(table, state), (int)wm_cards_choose(table, state),
               wm_cards_wins(table, after));
    }
    putchar('\n');
    wm_cards_free(table);
}

static void analyze(wm_sylver *engine, const long *chosen, size_t count)
{
    const wm_sylver_result *result;
    const wm_sylver_status status = wm_sylver_analyze(engine, chosen, count, &result);
    printf("status %d", (int)status);
    if (!result) {
        printf(": %s\n", wm_sylver_refusal(engine));
        return;
    }
    for (size_t i = 0; i < result->chosen_count; i++)
        printf(i ? " %ld" : ", chosen %ld", result->chosen[i]);
    printf(", gcd %d, open %d to %d, outcome %d, complete %d, moves %d", result->gcd,
           result->open_count, result->largest_open, (int)result->outcome, result->complete,
           (int)result->move_count);
    if (status == WM_SYLVER_DONE) {
        printf(", settled %d, memory %d\n ", (int)result->settled_count,
               result->memory <= result->peak_memory);
        for (size_t i = 0; i < result->move_count; i++) {
            const wm_sylver_move move = result->moves[i];
            printf(" %d:%d,%d,%d", move.number, (int)move.outcome, move.reply, move.reply_count);
        }
    }
    putchar('\n');
}

static int cancel(const wm_sylver_result *so_far, void *context)
{
    return so_far->positions > *(const uint64_t *)context;
}

static void use_sylver(void)
{
    wm_sylver *engine = wm_sylver_new();
    if (!engine)
        abort();
    analyze(engine, (const long[]){12, 9, 10, 21}, 4);
    analyze(engine, (const long[]){2, 3}, 2);
    analyze(engine, (const long[]){4, 6}, 2);
    analyze(engine, NULL, 0);
    analyze(engine, (const long[]){WM_SYLVER_MAX_SMALLEST + 1}, 1);
    analyze(engine, (const long[]){2, WM_SYLVER_MAX_OPEN + 3}, 2);
    analyze(engine, (const long[]){2, WM_SYLVER_MAX_CHOSEN + 1}, 2);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 21);
    analyze(engine, (const long[]){10, 16}, 2);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 5000);
    analyze(engine, (const long[]){8, 30, 34}, 3);
    wm_sylver_set(engine, WM_SYLVER_THREADS, 2);
    wm_sylver_set(engine, WM_SYLVER_KEEP, 1);
    analyze(engine, (const long[]){7, 11}, 2);
    wm_sylver_set(engine, WM_SYLVER_FIRST, 1);
    analyze(engine, (const long[]){9, 10, 12}, 3);
    wm_sylver_set(engine, WM_SYLVER_FIRST, 0);
    uint64_t limit = 1000;
    wm_sylver_watch(engine, cancel, &limit);
    analyze(engine, (const long[]){16, 17}, 2);
    wm_sylver_watch(engine, NULL, NULL);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1000);
    analyze(engine, (const long[]){16, 17}, 2);
    wm_sylver_free(engine);
    wm_sylver_free(NULL);
}

int main(void)
{
    printf("built against %s\n", WM_VERSION);
    use_number();
    printf("types %d %d %d %d\n", (int)wm_card_classify('+', 0), (int)wm_card_classify('+', 1),
           (int)wm_card_classify('*', 0), (int)wm_card_classify('*', 1));
    use_cards(300, WM_CARDS_MIN_CAP);
    use_cards(299, 8);
    use_cards(3, WM_CARDS_MIN_CAP - 1);
    use_cards(3, WM_CARDS_MAX_CAP + 1);
    use_sylver();
    return 0;
}
