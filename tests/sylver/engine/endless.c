/* Positions with a gcd above 1: the theorems and the search. */
#include "tests/sylver/engine/engines.h"

#include "tests/oracle/oracle.h"
#include "tests/sylver/engine/allocator.h"

static Position *find_position(wm_sylver *engine, const Numbers *chosen)
{
    Position *position = wm_table_add(&engine->table, chosen->numbers, (size_t)chosen->count);
    assert_non_null(position);
    return position;
}

TEST(decisions_agree_with_the_oracle)
{
    Random random = {12};
    OracleEndless oracle = {0};
    wm_sylver *engine = wm_sylver_new();
    int losses = 0;
    for (int round = 0; round < 40; round++) {
        const Numbers chosen = random_position(&random, 2, 5, 6);
        const wm_sylver_result *result = solve(engine, &chosen);
        assert_true(result->complete);
        bool wins[ORACLE_BOUND + 1] = {false};
        for (size_t i = 0; i < result->move_count && result->moves[i].number <= ORACLE_BOUND; i++)
            wins[result->moves[i].number] = result->moves[i].outcome == WM_SYLVER_WIN;
        const Semigroup semigroup = semigroup_from(&chosen);
        uint32_t open = 0;
        for (int64_t half = 1; half < ORACLE_HALVES; half++)
            open |= (uint32_t)!forbids(&semigroup, 2 * half) << half;
        for (int move = 2; move <= ORACLE_BOUND; move++)
            assert_int_equal(wins[move], oracle_endless_move_wins(&oracle, open, move));
        losses += result->outcome == WM_SYLVER_LOSS;
    }
    assert_true(losses > 2 && losses < 38);
    oracle_sylver_forget(oracle.finite);
    wm_sylver_free(engine);
}

/* Quiet End, Hutchings, and a winning move as the answer to what it forbids. */
TEST(no_theorem_refutes_a_move_that_the_sweep_finds_to_win)
{
    Random random = {13};
    wm_sylver *engine = wm_sylver_new();
    int quiet = 0, answered = 0;
    for (long round = 0; round < 400; round++) {
        const Numbers chosen =
            round < 8 ? (Numbers){1, {2 + round}} : random_position(&random, 2 + round % 3, 4, 4);
        Position *position = find_position(engine, &chosen);
        const Semigroup semigroup = semigroup_of(position);
        const Problem *problem = sweep_moves(engine, &chosen, 27);
        for (size_t i = 0; i < problem->move_count; i++) {
            const wm_sylver_move move = problem->moves[i];
            assert_true(!is_lost(position) || move.outcome == WM_SYLVER_LOSS);
            const bool is_quiet = wm_is_quiet(position, &semigroup, move.number);
            const bool is_answered =
                wm_answering_winner(position, &semigroup, move.number).number != 0;
            assert_true(is_quiet || is_answered || move.number <= wm_coprime_bound(position));
            assert_true(move.outcome == WM_SYLVER_LOSS || (!is_quiet && !is_answered));
            if (move.outcome == WM_SYLVER_WIN)
                assert_true(wm_add_winner(&engine->runtime.memory, position,
                                          (WinningMove){.number = move.number}));
            quiet += is_quiet;
            answered += is_answered;
        }
    }
    assert_true(quiet > 500 && answered > 100);
    wm_sylver_free(engine);
}

TEST(known_endless_positions)
{
    static const struct {
        Numbers chosen;
        const char *winning;
        wm_sylver_rest rest;
        long period;
    } rows[] = {
        {{1, {2}}, "3", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {3}}, "2", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {4}}, "6", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {5}}, "", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {6}}, "4 9", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {8}}, "12 14", WM_SYLVER_BY_HUTCHINGS, 0},
        {{1, {61}}, "", WM_SYLVER_BY_HUTCHINGS, 0},
        {{2, {134, 67}}, "", WM_SYLVER_BY_HUTCHINGS, 0},
        {{2, {8, 12}}, "", WM_SYLVER_BY_PAIRING, 0},
        {{4, {8, 12, 258, 262}}, "", WM_SYLVER_BY_PAIRING, 0},
        {{3, {8, 12, 258}}, "262", WM_SYLVER_BY_QUIET_END, 0},
        {{2, {4, 6}}, "", WM_SYLVER_BY_QUIET_END, 0},
        {{2, {6, 9}}, "", WM_SYLVER_BY_QUIET_END, 0},
        {{2, {8, 14}}, "", WM_SYLVER_BY_QUIET_END, 0},
        {{3, {12, 15, 18}}, "", WM_SYLVER_BY_QUIET_END, 0},
        {{3, {16, 20, 34}}, "", WM_SYLVER_BY_QUIET_END, 0},
        {{3, {8, 10, 22}}, "", WM_SYLVER_BY_CYCLE, 8},
        {{4, {8, 12, 18, 22}}, "", WM_SYLVER_BY_CYCLE, 40},
        {{4, {8, 12, 58, 62}}, "", WM_SYLVER_BY_CYCLE, 60480},
        {{7, {16, 22, 24, 26, 28, 30, 34}}, "", WM_SYLVER_BY_CYCLE, 5040},
        {{3, {8, 30, 34}}, "49337", WM_SYLVER_BY_SEARCH, 0},
    };
    wm_sylver *engine = wm_sylver_new();
    for (size_t i = 0; i < LENGTH(rows); i++) {
        const wm_sylver_result *result = solve(engine, &rows[i].chosen);
        assert_winning(result, rows[i].winning);
        assert_true(result->complete);
        assert_int_equal(result->outcome, *rows[i].winning ? WM_SYLVER_WIN : WM_SYLVER_LOSS);
        assert_int_equal(result->rest, rows[i].rest);
        /* The published period is that of all shapes together, the children's included. */
        assert_true(rows[i].period == 0 || rows[i].period % result->cycle_period == 0);
    }
    wm_sylver_set(engine, WM_SYLVER_ANY, 1);
    assert_winning(solve(engine, &(Numbers){1, {12}}), "8");
    assert_winning(solve(engine, &(Numbers){2, {16, 24}}), "10");
    wm_sylver_set(engine, WM_SYLVER_ANY, 0);
    wm_sylver_set(engine, WM_SYLVER_FIRST, 1);
    assert_winning(solve(engine, &(Numbers){1, {10}}), "5");
    assert_winning(solve(engine, &(Numbers){3, {6, 44, 82}}), "4");
    assert_winning(solve(engine, &(Numbers){2, {56, 58}}), "5");
    wm_sylver_free(engine);
}

static int count_down(const wm_sylver_result *so_far, void *calls)
{
    assert_int_not_equal(so_far->outcome, WM_SYLVER_LOSS);
    return --*(long *)calls < 0;
}

TEST(a_part_that_dies_late_is_never_called_a_loss)
{
    const Numbers chosen = {3, {8, 30, 34}};
    const wm_sylver_result *result;
    wm_sylver_status status = WM_SYLVER_CANCELLED;
    for (long limit = 0; status != WM_SYLVER_DONE; limit += 1 + limit / 8) {
        wm_sylver *engine = wm_sylver_new();
        long calls = limit;
        wm_sylver_watch(engine, count_down, &calls);
        status = wm_sylver_analyze(engine, chosen.numbers, 3, &result);
        assert_int_equal(result->outcome,
                         result->coprime_up_to >= 49337 ? WM_SYLVER_WIN : WM_SYLVER_UNKNOWN);
        assert_int_equal(result->cycle_period, 0);
        wm_sylver_free(engine);
    }
    for (size_t up_to = 49335; up_to <= 49337; up_to++) {
        wm_sylver *engine = wm_sylver_new();
        wm_sylver_set(engine, WM_SYLVER_UP_TO, up_to);
        result = solve(engine, &chosen);
        assert_int_equal(result->outcome, up_to == 49337 ? WM_SYLVER_WIN : WM_SYLVER_UNKNOWN);
        assert_int_equal(result->coprime_up_to, (up_to - 1) | 1);
        wm_sylver_free(engine);
    }
}

/* Row r is the move 2r + 1, so 128 rows end with 255. */
TEST(no_move_counts_as_examined_before_its_row_is_solved)
{
    const Numbers chosen = {3, {8, 30, 34}};
    const Semigroup semigroup = semigroup_from(&chosen);
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_KEEP, 1);
    for (size_t up_to = 255; up_to <= 257; up_to += 2) {
        wm_sylver_set(engine, WM_SYLVER_UP_TO, up_to);
        assert_int_equal(solve(engine, &chosen)->coprime_up_to, up_to);
        const Part *part = wm_part_of(&engine->scan.table, &semigroup);
        assert_true(part->facts.rows > up_to / 2);
        assert_true(find_position(engine, &chosen)->examined <= 2 * (long)part->facts.rows);
    }
    wm_sylver_free(engine);
}

static void assert_no_contradiction(const wm_sylver_result *part, const wm_sylver_result *whole)
{
    assert_true(part->outcome == WM_SYLVER_UNKNOWN || part->outcome == whole->outcome);
    for (size_t i = 0; i < part->move_count; i++)
        for (size_t k = 0; k < whole->move_count; k++)
            if (part->moves[i].number == whole->moves[k].number &&
                part->moves[i].outcome != WM_SYLVER_UNKNOWN)
                assert_int_equal(part->moves[i].outcome, whole->moves[k].outcome);
}

TEST(threads_kernels_and_caps_change_no_decision)
{
    const Numbers positions[] = {{2, {14, 16}}, {4, {8, 30, 34, 52}}, {3, {12, 15, 18}}};
    int shortages = 0;
    for (size_t p = 0; p < LENGTH(positions); p++) {
        wm_sylver *plain = wm_sylver_new();
        const wm_sylver_result *whole = solve(plain, &positions[p]);
        for (size_t i = 0, memory = 1 << 30; memory > 20000; i++, memory = i < 3 ? memory
                                                                           : i == 3
                                                                               ? 1 << 20
                                                                               : memory / 3 * 2) {
            wm_sylver *engine = wm_sylver_new();
            engine->sweeps.sweep.kernels =
                wm_kernel_set(i % 3) ? wm_kernel_set(i % 3) : wm_kernel_set(0);
            wm_sylver_set(engine, WM_SYLVER_THREADS, 1 + (i + 1) % 4);
            wm_sylver_set(engine, WM_SYLVER_MEMORY, memory);
            const wm_sylver_result *result;
            const wm_sylver_status status = wm_sylver_analyze(engine, positions[p].numbers,
                                                              (size_t)positions[p].count, &result);
            assert_int_equal(status, result->complete ? WM_SYLVER_DONE : WM_SYLVER_OUT_OF_MEMORY);
            assert_true(result->peak_memory <= memory);
            assert_no_contradiction(result, whole);
            if (i < 3)
                assert_sound(result, whole);
            shortages += status != WM_SYLVER_DONE;
            wm_sylver_free(engine);
        }
        wm_sylver_free(plain);
    }
    assert_true(shortages > 5);
}

TEST(a_decision_survives_every_failed_allocation)
{
    const Numbers positions[] = {{3, {8, 10, 22}}, {3, {12, 15, 18}}};
    for (size_t mode = 0; mode < 4; mode++) {
        bool reached = true;
        for (long victim = 2; reached; victim++) {
            allocator = (Allocator){.countdown = victim, .stays_failed = mode & 1};
            const Numbers *chosen = &positions[mode / 2];
            wm_sylver *engine = wm_sylver_new();
            const wm_sylver_result *result;
            const wm_sylver_status status =
                wm_sylver_analyze(engine, chosen->numbers, (size_t)chosen->count, &result);
            assert_int_equal(status, result->complete ? WM_SYLVER_DONE : WM_SYLVER_OUT_OF_MEMORY);
            reached = allocator.countdown <= 0;
            allocator.countdown = 0;
            allocator.stays_failed = false;
            assert_winning(solve(engine, chosen), "");
            wm_sylver_free(engine);
            assert_int_equal(allocator.live, 0);
        }
    }
}

TEST(a_search_that_is_stopped_at_once_lists_its_open_moves)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_watch(engine, count_down, &(long){0});
    const wm_sylver_result *result = analyze(engine, &(Numbers){1, {16}}, WM_SYLVER_CANCELLED);
    const wm_sylver_move last = result->moves[result->move_count - 1];
    assert_int_equal(result->sharing_up_to, 200);
    assert_true(last.number == 200 && last.outcome == WM_SYLVER_UNKNOWN);
    wm_sylver_free(engine);
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decisions_agree_with_the_oracle),
        cmocka_unit_test(no_theorem_refutes_a_move_that_the_sweep_finds_to_win),
        cmocka_unit_test(known_endless_positions),
        cmocka_unit_test(a_part_that_dies_late_is_never_called_a_loss),
        cmocka_unit_test(no_move_counts_as_examined_before_its_row_is_solved),
        cmocka_unit_test(threads_kernels_and_caps_change_no_decision),
        cmocka_unit_test(a_decision_survives_every_failed_allocation),
        cmocka_unit_test(a_search_that_is_stopped_at_once_lists_its_open_moves),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
