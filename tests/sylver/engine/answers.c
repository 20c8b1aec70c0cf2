/* The sweep's answers, on every set of kernels that this processor can run. */
#include "tests/sylver/engine/engines.h"

#include "tests/oracle/oracle.h"

#include <winmove/number.h>

static const KernelSet *kernels;
static OracleMemo *memo; /* the slow oracle solves each position once, for all the sets */

static wm_sylver *new_engine(void)
{
    wm_sylver *engine = wm_sylver_new();
    assert_non_null(engine);
    engine->sweeps.sweep.kernels = kernels;
    return engine;
}

TEST(agrees_with_the_bitmask_solver)
{
    wm_sylver *engine = new_engine();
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

static void assert_oracle_agrees(const Numbers *chosen, const wm_sylver_move *move)
{
    Numbers more = *chosen;
    more.numbers[more.count++] = move->number;
    const OraclePosition after = oracle_sylver_position(more.numbers, more.count);
    wm_sylver_move expected = {.number = move->number};
    for (int reply = after.size - 1; reply >= 2; reply--) {
        if (after.open[reply] && oracle_sylver_move_wins(&memo, &after, reply)) {
            expected.reply = reply;
            expected.reply_count++;
        }
    }
    expected.outcome = expected.reply ? WM_SYLVER_LOSS : WM_SYLVER_WIN;
    assert_memory_equal(move, &expected, sizeof expected);
}

static void assert_oracle_agrees_on_all(const Numbers *chosen, const wm_sylver_result *result)
{
    for (size_t i = 0; i < result->move_count; i++)
        assert_oracle_agrees(chosen, &result->moves[i]);
}

TEST(agrees_with_the_oracle_on_random_positions)
{
    Random random = {4};
    wm_sylver *engine = new_engine();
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
        assert_oracle_agrees_on_all(&chosen, result);
    }
    wm_sylver_free(engine);
}

/* A large smallest number makes too many positions for the oracle, but for those after small moves.
 */
TEST(agrees_with_the_oracle_at_every_width)
{
    Random random = {5};
    wm_sylver *engine = new_engine();
    for (long smallest = 8; smallest <= WM_SYLVER_MAX_SMALLEST; smallest++) {
        long factor = 2;
        while (smallest % factor != 0)
            factor++;
        const Numbers chosen = {2, {smallest, smallest + factor * (1 + random_below(&random, 5))}};
        if (factor == smallest && smallest > 24)
            continue;
        const Problem *problem = sweep_moves(engine, &chosen, 5);
        assert_true(problem->move_count > 0);
        for (size_t i = 0; i < problem->move_count; i++)
            assert_oracle_agrees(&chosen, &problem->moves[i]);
    }
    wm_sylver_free(engine);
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
    wm_sylver *engine = new_engine();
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
    wm_sylver *engine = new_engine();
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

/* {4,6} pairs 4k + 1 with 4k + 3, so adding such a pair leaves a loss, and adding 4k + 3 and 4k + 5
 * leaves the win 4k + 1. The modulus widens whenever the largest open number passes 253 of it. */
TEST(is_right_on_both_sides_of_every_change_of_modulus)
{
    wm_sylver *engine = new_engine();
    for (long modulus = 4; modulus <= 12; modulus += 4) {
        int moduli = 0;
        for (long pair = 253 * modulus - 11; pair < 253 * modulus + 4 * modulus; pair += 4) {
            assert_winning(solve(engine, &(Numbers){4, {4, 6, pair, pair + 2}}), "");
            moduli |= engine->sweeps.problem.root.modulus == modulus ? 1 : 2;
            char winning[24];
            snprintf(winning, sizeof winning, "%ld", pair);
            assert_winning(solve(engine, &(Numbers){4, {4, 6, pair + 2, pair + 4}}), winning);
        }
        assert_int_equal(moduli, 3);
    }
    /* With 2 chosen only 3 wins, and with 3 chosen, 2 does. */
    for (long smallest = 2; smallest <= 3; smallest++) {
        for (long modulus = smallest; 253 * modulus < WM_SYLVER_MAX_OPEN; modulus += smallest) {
            const long edge = (253 * modulus + smallest) / (smallest - 1);
            for (long other = edge - 3; other <= edge + 2 * modulus; other++) {
                const bool is_affordable = smallest == 2 || modulus == 3;
                if (other % smallest != 0 && is_affordable)
                    assert_winning(solve(engine, &(Numbers){2, {smallest, other}}),
                                   smallest == 2 ? "3" : "2");
            }
        }
    }
    wm_sylver_free(engine);
}

/* Every lane has an open number. The widest kernel must agree with the narrowest that fits. */
TEST(is_right_on_both_sides_of_every_change_of_width)
{
    static const long edges[] = {15, 16, 17, 31, 32, 33};
    const KernelSet widest = {
        .widths = {kernels->widths[2], kernels->widths[2], kernels->widths[2]}};
    wm_sylver *engine = new_engine(), *wide = new_engine();
    wide->sweeps.sweep.kernels = &widest;
    for (size_t i = 0; i < LENGTH(edges); i++) {
        Numbers chosen = {0};
        for (long number = edges[i]; number < 2 * edges[i]; number++)
            if (number != edges[i] + 1)
                chosen.numbers[chosen.count++] = number;
        const wm_sylver_result *result = solve(engine, &chosen);
        assert_int_equal(engine->sweeps.sweep.kernel->lanes, edges[i] <= 16   ? 16
                                                             : edges[i] <= 32 ? 32
                                                                              : 64);
        assert_oracle_agrees_on_all(&chosen, result);
        assert_sound(result, solve(wide, &chosen));
    }
    wm_sylver_free(engine);
    wm_sylver_free(wide);
}

/* An argument picks one set by its name. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_bitmask_solver),
        cmocka_unit_test(agrees_with_the_oracle_on_random_positions),
        cmocka_unit_test(agrees_with_the_oracle_at_every_width),
        cmocka_unit_test(known_positions),
        cmocka_unit_test(obeys_hutchings_and_the_ender_theorem),
        cmocka_unit_test(is_right_on_both_sides_of_every_change_of_modulus),
        cmocka_unit_test(is_right_on_both_sides_of_every_change_of_width),
    };
    int failed = 0;
    for (size_t i = 0; (kernels = wm_kernel_set(i)); i++) {
        if (argc > 1 && strcmp(argv[1], kernels->name) != 0)
            continue;
        print_message("kernels: %s\n", kernels->name);
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    oracle_sylver_forget(memo);
    return failed;
}
