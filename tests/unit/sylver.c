/* The build runs this suite on the vector and on the portable kernels. */
#include "suite.h"

#include "oracle/oracle.h"

#include <winmove/winmove.h>

#include <stdio.h>

typedef struct {
    int count;
    long numbers[80];
} Numbers;

static const wm_sylver_result *analyze(wm_sylver *engine, const Numbers *chosen,
                                       wm_sylver_status status)
{
    const wm_sylver_result *result;
    assert_int_equal(wm_sylver_analyze(engine, chosen->numbers, (size_t)chosen->count, &result),
                     status);
    return result;
}

static const wm_sylver_result *solve(wm_sylver *engine, const Numbers *chosen)
{
    return analyze(engine, chosen, WM_SYLVER_DONE);
}

static void assert_winning(const wm_sylver_result *result, const char *expected)
{
    char found[400] = "";
    for (size_t i = 0, length = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            length += (size_t)snprintf(found + length, sizeof found - length, length ? " %d" : "%d",
                                       result->moves[i].number);
    assert_string_equal(found, expected);
}

/* Whatever `part` claims must be what `whole` says. */
static void assert_sound(const wm_sylver_result *part, const wm_sylver_result *whole)
{
    assert_int_equal(part->move_count, whole->move_count);
    for (size_t i = 0; i < part->move_count; i++)
        if (part->complete || part->moves[i].outcome != WM_SYLVER_UNKNOWN)
            assert_memory_equal(&part->moves[i], &whole->moves[i], sizeof part->moves[i]);
}

TEST(agrees_with_the_bitmask_solver)
{
    wm_sylver *engine = wm_sylver_new();
    wm_number_solver *solver = wm_number_new();
    int positions = 0;
    for (uint32_t open = 0; open <= WM_NUMBER_ALL; open += 4) {
        if (!oracle_number_reachable(open))
            continue;
        Numbers chosen = {0};
        for (int number = 2; number <= 41; number++)
            if (number > 20 || !(open >> number & 1))
                chosen.numbers[chosen.count++] = number;
        const wm_sylver_result *result = solve(engine, &chosen);
        wm_number_set moves = 0, winning = 0;
        for (size_t i = 0; i < result->move_count; i++) {
            moves |= WM_NUMBER_BIT(result->moves[i].number);
            if (result->moves[i].outcome == WM_SYLVER_WIN)
                winning |= WM_NUMBER_BIT(result->moves[i].number);
        }
        assert_int_equal(moves, open);
        assert_int_equal(winning, wm_number_winning_moves(solver, open));
        assert_int_equal(result->outcome, winning ? WM_SYLVER_WIN : WM_SYLVER_LOSS);
        positions++;
    }
    assert_int_equal(positions, 3515);
    wm_number_free(solver);
    wm_sylver_free(engine);
}

static void assert_oracle_agrees(OracleMemo **memo, const Numbers *chosen,
                                 const wm_sylver_move *move)
{
    Numbers more = *chosen;
    more.numbers[more.count++] = move->number;
    const OraclePosition after = oracle_sylver_position(more.numbers, more.count);
    wm_sylver_move expected = {.number = move->number};
    for (int reply = after.size - 1; reply >= 2; reply--) {
        if (after.open[reply] && oracle_sylver_move_wins(memo, &after, reply)) {
            expected.reply = reply;
            expected.reply_count++;
        }
    }
    expected.outcome = expected.reply ? WM_SYLVER_LOSS : WM_SYLVER_WIN;
    assert_memory_equal(move, &expected, sizeof expected);
}

static void assert_oracle_agrees_on_all(OracleMemo **memo, const Numbers *chosen,
                                        const wm_sylver_result *result)
{
    for (size_t i = 0; i < result->move_count; i++)
        assert_oracle_agrees(memo, chosen, &result->moves[i]);
}

TEST(agrees_with_the_oracle_on_random_positions)
{
    Random random = {4};
    OracleMemo *memo = NULL;
    wm_sylver *engine = wm_sylver_new();
    for (int round = 0; round < 46; round++) {
        const long smallest = 2 + round % 23, bound = smallest < 10 ? 70 : smallest < 18 ? 44 : 30;
        Numbers chosen = {1, {smallest}};
        for (long number = smallest + 1; number <= bound + smallest; number++)
            if (number > bound || random_below(&random, 6) == 0)
                chosen.numbers[chosen.count++] = number;
        const OraclePosition position = oracle_sylver_position(chosen.numbers, chosen.count);
        const wm_sylver_result *result = solve(engine, &chosen);
        assert_true(result->complete);
        assert_int_equal(result->largest_open, position.size > 2 ? position.size - 1 : 0);
        assert_oracle_agrees_on_all(&memo, &chosen, result);
    }
    wm_sylver_free(engine);
    oracle_sylver_forget(memo);
}

/* A large smallest number makes too many positions for the oracle, but for those after small moves.
 */
TEST(agrees_with_the_oracle_at_every_width)
{
    Random random = {5};
    OracleMemo *memo = NULL;
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 5);
    for (long smallest = 8; smallest <= WM_SYLVER_MAX_SMALLEST; smallest++) {
        long factor = 2;
        while (smallest % factor != 0)
            factor++;
        const Numbers chosen = {2, {smallest, smallest + factor * (1 + random_below(&random, 5))}};
        if (factor == smallest && smallest > 24)
            continue;
        const wm_sylver_result *result = solve(engine, &chosen);
        assert_true(result->move_count > 0);
        assert_oracle_agrees_on_all(&memo, &chosen, result);
    }
    wm_sylver_free(engine);
    oracle_sylver_forget(memo);
}

TEST(known_positions)
{
    static const struct {
        Numbers chosen;
        int largest;
        const char *winning;
    } rows[] = {
        {{2, {4, 5}}, 11, "11"},
        {{2, {5, 6}}, 19, "19"},
        {{2, {4, 7}}, 17, "13"},
        {{2, {5, 7}}, 23, "8"},
        {{2, {6, 7}}, 29, "16"},
        {{3, {9, 10, 12}}, 35, "11 13 14 17"},
        {{2, {11, 13}}, 119, "9 19"},
        {{2, {13, 17}}, 191, "15 27"},
        {{2, {16, 17}}, 239, "90"},
        {{3, {16, 23, 36}}, 145, ""},
        {{2, {2, 4001}}, 3999, "3"},
        {{2, {3, 2000}}, 3997, "2"},
        {{4, {4, 6, 3999, 4001}}, 3997, "3997"}, /* {4,6} pairs 4k + 1 with 4k + 3 */
        {{2, {16, 18}}, 0, "5"},
        {{2, {10, 16}}, 0, "9"},
        {{2, {6, 16}}, 0, "7"},
        {{2, {4, 6}}, 0, ""},
        {{2, {6, 9}}, 0, ""},
        {{2, {8, 12}}, 0, ""},
    };
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 21);
    for (size_t i = 0; i < LENGTH(rows); i++) {
        const wm_sylver_result *result = solve(engine, &rows[i].chosen);
        const bool finite = rows[i].largest != 0;
        assert_winning(result, rows[i].winning);
        assert_int_equal(result->largest_open, rows[i].largest);
        assert_int_equal(result->complete, finite);
        assert_int_equal(result->outcome, *rows[i].winning ? WM_SYLVER_WIN
                                          : finite         ? WM_SYLVER_LOSS
                                                           : WM_SYLVER_UNKNOWN);
    }
    wm_sylver_free(engine);
}

TEST(obeys_hutchings_and_the_ender_theorem)
{
    wm_sylver *engine = wm_sylver_new();
    int pairs = 0, enders = 0;
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 2);
    for (long a = 2; a <= 10; a++) {
        for (long b = a + 1; b <= 17; b++) {
            for (long c = b; c <= 24; c++) {
                const wm_sylver_result *result = solve(engine, &(Numbers){3, {a, b, c}});
                const bool ender = result->open_count == result->largest_open / 2;
                if (result->open_count == 0 || (!ender && result->chosen_count > 2))
                    continue;
                assert_int_equal(result->outcome, WM_SYLVER_WIN);
                pairs += result->chosen_count == 2;
                enders += result->chosen_count > 2;
            }
        }
    }
    assert_true(pairs > 100 && enders > 100);
    wm_sylver_free(engine);
}

TEST(threads_and_memory_change_no_answer)
{
    const Numbers positions[] = {{2, {13, 17}}, {4, {17, 19, 21, 26}}};
    const size_t threads[] = {1, 2, 7}, memory[] = {4 << 20, 1 << 30};
    wm_sylver *plain = wm_sylver_new(), *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_KEEP, 1);
    for (size_t p = 0; p < LENGTH(positions); p++) {
        const wm_sylver_result *whole = solve(plain, &positions[p]);
        for (size_t i = 0; i < LENGTH(threads) * LENGTH(memory); i++) {
            wm_sylver_set(engine, WM_SYLVER_THREADS, threads[i / 2]);
            wm_sylver_set(engine, WM_SYLVER_MEMORY, memory[i % 2]);
            const wm_sylver_result *result = solve(engine, &positions[p]);
            assert_true(result->complete && result->peak_memory <= memory[i % 2]);
            assert_int_equal(result->positions, whole->positions);
            assert_sound(result, whole);
        }
    }
    wm_sylver_free(engine);
    wm_sylver_free(plain);
}

TEST(kept_tables_answer_where_they_apply)
{
    Random random = {6};
    wm_sylver *fresh = wm_sylver_new(), *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_KEEP, 1);
    solve(engine, &(Numbers){2, {11, 13}});
    assert_int_equal(solve(engine, &(Numbers){3, {11, 13, 8}})->positions, 0);

    wm_sylver_set(fresh, WM_SYLVER_UP_TO, 15);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 15);
    for (int round = 0; round < 1500; round++) {
        Numbers chosen = {2 + (int)random_below(&random, 3), {6 + random_below(&random, 4)}};
        for (int i = 1; i < chosen.count; i++)
            chosen.numbers[i] = 4 + random_below(&random, 16);
        /* Small caps drop some of the kept levels; stopping early leaves some unbuilt. */
        if (round % 100 == 0)
            wm_sylver_set(engine, WM_SYLVER_MEMORY, round % 200 ? 1 << 19 : 1 << 30);
        const bool first = random_below(&random, 4) == 0;
        wm_sylver_set(engine, WM_SYLVER_FIRST, first);
        const wm_sylver_result *result = solve(engine, &chosen), *whole = solve(fresh, &chosen);
        assert_sound(result, whole);
        assert_int_equal(result->outcome, whole->outcome);
        assert_true(first || result->settled_count == result->move_count);
    }
    wm_sylver_free(engine);
    wm_sylver_free(fresh);
}

TEST(first_stops_at_the_least_winning_move)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_FIRST, 1);
    const wm_sylver_result *result = solve(engine, &(Numbers){3, {9, 10, 12}});
    assert_winning(result, "11");
    assert_false(result->complete);
    assert_true(solve(engine, &(Numbers){3, {11, 13, 19}})->complete);
    wm_sylver_free(engine);
}

static int cancel_late(const wm_sylver_result *so_far, void *context)
{
    return so_far->positions > *(const uint64_t *)context;
}

TEST(stopped_threads_keep_what_they_proved)
{
    const Numbers chosen = {2, {13, 17}};
    wm_sylver *plain = wm_sylver_new(), *engine = wm_sylver_new();
    const wm_sylver_result *whole = solve(plain, &chosen);
    wm_sylver_set(engine, WM_SYLVER_THREADS, 3);
    uint64_t limit = 200000;
    for (int cancels = 0; cancels < 2; cancels++) {
        wm_sylver_set(engine, WM_SYLVER_MEMORY, cancels ? 1 << 30 : 400000);
        wm_sylver_watch(engine, cancels ? cancel_late : NULL, &limit);
        const wm_sylver_result *part =
            analyze(engine, &chosen, cancels ? WM_SYLVER_CANCELLED : WM_SYLVER_OUT_OF_MEMORY);
        assert_in_range(part->settled_count, 3, part->move_count - 1);
        assert_true(!part->complete && part->outcome != WM_SYLVER_LOSS);
        assert_sound(part, whole);
    }
    wm_sylver_watch(engine, NULL, NULL);
    assert_winning(solve(engine, &chosen), "15 27");
    wm_sylver_free(engine);
    wm_sylver_free(plain);
}

TEST(refusals_give_the_cause)
{
    static const struct {
        Numbers chosen;
        const char *cause;
    } rows[] = {
        {{0, {0}}, "no number"},
        {{2, {4, 1}}, "1 is not a move"},
        {{1, {-5}}, "-5 is not a move"},
        {{2, {65, 66}}, "limit of 64"},
        {{2, {2, 4003}}, "4001, is above"},
        {{1, {64}}, "up to 64 at most"},
    };
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_UP_TO, SIZE_MAX);
    for (size_t i = 0; i < LENGTH(rows); i++) {
        assert_null(analyze(engine, &rows[i].chosen, WM_SYLVER_REFUSED));
        assert_contains(wm_sylver_refusal(engine), rows[i].cause);
    }
    wm_sylver_free(engine);
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_bitmask_solver),
        cmocka_unit_test(agrees_with_the_oracle_on_random_positions),
        cmocka_unit_test(agrees_with_the_oracle_at_every_width),
        cmocka_unit_test(known_positions),
        cmocka_unit_test(obeys_hutchings_and_the_ender_theorem),
        cmocka_unit_test(threads_and_memory_change_no_answer),
        cmocka_unit_test(kept_tables_answer_where_they_apply),
        cmocka_unit_test(first_stops_at_the_least_winning_move),
        cmocka_unit_test(stopped_threads_keep_what_they_proved),
        cmocka_unit_test(refusals_give_the_cause),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
