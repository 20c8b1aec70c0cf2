/* Where the search spends its work. Work is counted, so no test here depends on a clock. */
#include "tests/sylver/engine/engines.h"

#include <limits.h>

typedef struct {
    uint64_t sweep, scan;
    int winner; /* the least that was found, or 0 */
} Work;

static Work work_for_any(const Numbers *chosen, size_t threads)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_ANY, 1);
    wm_sylver_set(engine, WM_SYLVER_THREADS, threads);
    const wm_sylver_result *result = solve(engine, chosen);
    Work work = {result->sweep_work, result->scan_work, 0};
    for (size_t i = result->move_count; i-- > 0;)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            work.winner = result->moves[i].number;
    wm_sylver_free(engine);
    return work;
}

static uint64_t total(Work work)
{
    return work.sweep + work.scan;
}

/* Each has a cheap winning move, though the whole game is far larger. */
static const struct {
    Numbers chosen;
    long winner;
} won[] = {
    {{2, {14, 34}}, 10},     {{2, {16, 58}}, 11},  {{3, {20, 38, 62}}, 12}, {{2, {15, 66}}, 14},
    {{3, {18, 42, 63}}, 11}, {{2, {16, 140}}, 13}, {{3, {16, 52, 88}}, 19}, {{2, {16, 90}}, 17},
};

TEST(a_cheap_winner_costs_a_small_multiple_of_its_proof)
{
    for (size_t i = 0; i < LENGTH(won); i++) {
        Numbers after = won[i].chosen;
        after.numbers[after.count++] = won[i].winner;
        const Work hindsight = work_for_any(&after, 1), search = work_for_any(&won[i].chosen, 1);
        assert_int_equal(hindsight.winner, 0);
        assert_int_not_equal(search.winner, 0);
        assert_in_range(total(search), 1, 15 * total(hindsight));
    }
}

TEST(threads_change_neither_the_work_nor_the_winner)
{
    for (size_t i = 0; i < LENGTH(won); i++) {
        const Work one = work_for_any(&won[i].chosen, 1), three = work_for_any(&won[i].chosen, 3);
        assert_int_equal(one.winner, three.winner);
        assert_int_equal(one.sweep, three.sweep);
        assert_int_equal(one.scan, three.scan);
    }
}

/* 9 divides 18, and leads to far more positions than 15, which wins. With those in each sweep
 * the work is 13 million. */
TEST(a_settled_move_is_not_swept_again)
{
    const Work search = work_for_any(&(Numbers){3, {18, 50, 74}}, 1);
    assert_int_equal(search.winner, 15);
    assert_in_range(search.sweep, 1, 8000000);
}

TEST(a_loss_spends_little_on_sweeps_that_cannot_help)
{
    const Work work = work_for_any(&(Numbers){3, {16, 28, 50}}, 2);
    assert_int_equal(work.winner, 0);
    assert_in_range(work.sweep, 1, work.scan / 4);
}

/* Each open move of {15,27} leaves a long position with gcd 3. By rank, the least would have its
 * replies refuted over three times as far as the largest. */
TEST(moves_that_only_stand_in_the_way_of_a_loss_share_alike)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_ANY, 1);
    wm_sylver_set(engine, WM_SYLVER_WORK, 16000000);
    const wm_sylver_result *result = solve(engine, &(Numbers){2, {15, 27}});
    long least = LONG_MAX, most = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        const wm_sylver_move *move = &result->moves[i];
        if (move->outcome == WM_SYLVER_UNKNOWN) {
            least = move->refuted_up_to < least ? move->refuted_up_to : least;
            most = move->refuted_up_to > most ? move->refuted_up_to : most;
        }
    }
    assert_in_range(most, least, 2 * least);
    wm_sylver_free(engine);
}

static int stop_late(const wm_sylver_result *so_far, void *context)
{
    (void)context;
    return so_far->positions > 20000000;
}

TEST(a_move_that_cannot_be_proved_to_win_gets_work_only_if_each_is_asked_for)
{
    const Numbers chosen = {2, {16, 44}};
    for (size_t any = 0; any < 2; any++) {
        wm_sylver *engine = wm_sylver_new();
        wm_sylver_set(engine, WM_SYLVER_ANY, any);
        wm_sylver_set(engine, WM_SYLVER_KEEP, 1);
        wm_sylver_watch(engine, stop_late, NULL);
        const wm_sylver_result *result = analyze(engine, &chosen, WM_SYLVER_CANCELLED);
        size_t i = 0;
        while (result->moves[i].number < 36)
            i++;
        assert_int_equal(result->moves[i].outcome, WM_SYLVER_UNKNOWN);
        assert_int_equal(result->moves[i].refuted_up_to > 5, !any);
        wm_sylver_free(engine);
    }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cheap_winner_costs_a_small_multiple_of_its_proof),
        cmocka_unit_test(threads_change_neither_the_work_nor_the_winner),
        cmocka_unit_test(a_settled_move_is_not_swept_again),
        cmocka_unit_test(moves_that_only_stand_in_the_way_of_a_loss_share_alike),
        cmocka_unit_test(a_loss_spends_little_on_sweeps_that_cannot_help),
        cmocka_unit_test(a_move_that_cannot_be_proved_to_win_gets_work_only_if_each_is_asked_for),
    };
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
