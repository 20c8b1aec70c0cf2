/* Threads, memory caps, budgets and cancelling: what they may change, and what they may not. */
#include "tests/sylver/engine/engines.h"

#include "tests/sylver/engine/allocator.h"

TEST(threads_and_memory_change_no_answer)
{
    const Numbers positions[] = {{2, {13, 17}}, {4, {17, 19, 21, 26}}};
    const size_t threads[] = {1, 2, 7}, memory[] = {9 << 20, 1 << 30};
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

/* The cap is the least in which one thread finishes, and large enough to allow several. */
TEST(threads_lose_no_answer_that_one_finds)
{
    const Numbers positions[] = {{2, {16, 19}}, {3, {16, 28, 50}}};
    for (size_t p = 0; p < LENGTH(positions); p++) {
        size_t cap = 0;
        for (size_t threads = 1; threads <= 16; threads += 15) {
            wm_sylver *engine = wm_sylver_new();
            wm_sylver_set(engine, WM_SYLVER_THREADS, threads);
            wm_sylver_set(engine, WM_SYLVER_MEMORY, cap ? cap : (size_t)1 << 30);
            const wm_sylver_result *result = solve(engine, &positions[p]);
            assert_true(result->complete && result->peak_memory > 8 << 20);
            cap = result->peak_memory;
            wm_sylver_free(engine);
        }
    }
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
        assert_int_equal(result->outcome, whole->outcome);
        if (whole->gcd == 1)
            assert_sound(result, whole);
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
        assert_true(part->settled_count >= 3 && part->settled_count < part->move_count);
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
        {{3, {9, 12, 15}}, "at most"},
    };
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_UP_TO, SIZE_MAX);
    for (size_t i = 0; i < LENGTH(rows); i++) {
        assert_null(analyze(engine, &rows[i].chosen, WM_SYLVER_REFUSED));
        assert_contains(wm_sylver_refusal(engine), rows[i].cause);
    }
    wm_sylver_free(engine);
}

static size_t settled_in(wm_sylver *engine, size_t memory, const Numbers *chosen,
                         wm_sylver_status status)
{
    wm_sylver_set(engine, WM_SYLVER_MEMORY, memory);
    return analyze(engine, chosen, status)->settled_count;
}

/* Its strides overshoot the least winning move, into families that do not fit, and it must then
 * back off. So more memory never makes it fail. */
TEST(first_finds_whatever_fits)
{
    const Numbers positions[] = {{2, {13, 17}}, {2, {11, 25}}, {3, {14, 17, 29}}, {2, {12, 23}}};
    wm_sylver *all = wm_sylver_new(), *first = wm_sylver_new();
    wm_sylver_set(first, WM_SYLVER_FIRST, 1);
    int found_in_less = 0;
    for (size_t i = 0; i < LENGTH(positions); i++) {
        const wm_sylver_result *whole = solve(all, &positions[i]), *part;
        bool fitted = false;
        for (size_t memory = 200000; memory < whole->peak_memory; memory += memory / 4) {
            wm_sylver_set(first, WM_SYLVER_MEMORY, memory);
            const bool fits = wm_sylver_analyze(first, whole->chosen, whole->chosen_count, &part) ==
                              WM_SYLVER_DONE;
            assert_sound(part, whole);
            assert_true(fits ? part->outcome == whole->outcome : !fitted);
            fitted = fits;
            found_in_less += fits;
        }
    }
    assert_true(found_in_less > 5);
    wm_sylver_free(all);
    wm_sylver_free(first);
}

TEST(a_position_that_does_not_fit_still_has_its_small_moves_settled)
{
    const Numbers chosen = {2, {16, 19}};
    wm_sylver *engine = wm_sylver_new();
    const size_t in_little = settled_in(engine, 1 << 20, &chosen, WM_SYLVER_OUT_OF_MEMORY);
    const size_t in_more = settled_in(engine, 6 << 20, &chosen, WM_SYLVER_OUT_OF_MEMORY);
    assert_true(in_little < in_more);
    /* A sweep of all moves runs out long before it comes to the level that settles 23. */
    const wm_sylver_result *result = &engine->result.shown;
    for (size_t i = 0; result->moves[i].number <= 23; i++)
        assert_int_not_equal(result->moves[i].outcome, WM_SYLVER_UNKNOWN);
    wm_sylver_free(engine);
}

static uint64_t work_of(const wm_sylver_result *result)
{
    return result->sweep_work + result->scan_work;
}

/* The opening 16 is never decided, so only the limit on work ends these. */
TEST(an_endless_search_ends_with_the_round_that_reaches_its_work)
{
    for (size_t work = 1000000; work <= 8000000; work *= 8) {
        wm_sylver *engine = wm_sylver_new();
        assert_int_equal(engine->options[WM_SYLVER_WORK], 100000000);
        wm_sylver_set(engine, WM_SYLVER_WORK, work);
        const wm_sylver_result *result = solve(engine, &(Numbers){1, {16}});
        assert_in_range(work_of(result), work / 2, 4 * work);
        assert_true(result->outcome == WM_SYLVER_UNKNOWN && result->settled_count > 6);
        wm_sylver_free(engine);
    }
}

TEST(a_bound_on_the_moves_lifts_the_limit_on_work)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_WORK, 1);
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 50001);
    assert_winning(solve(engine, &(Numbers){3, {8, 30, 34}}), "49337");
    wm_sylver_free(engine);
}

/* Between two levels the count of positions has grown, so the same count twice is inside one. */
static int cancel_inside_a_level(const wm_sylver_result *so_far, void *context)
{
    uint64_t *last = context;
    const bool inside = so_far->positions == *last && *last > 1000000;
    *last = inside ? UINT64_MAX : so_far->positions;
    return inside;
}

TEST(threads_can_be_cancelled_inside_a_level)
{
    wm_sylver *engine = wm_sylver_new();
    for (size_t threads = 1; threads <= 2; threads++) {
        uint64_t last = 0;
        wm_sylver_set(engine, WM_SYLVER_THREADS, threads);
        wm_sylver_watch(engine, cancel_inside_a_level, &last);
        analyze(engine, &(Numbers){2, {17, 19}}, WM_SYLVER_CANCELLED);
        assert_true(last == UINT64_MAX);
    }
    wm_sylver_free(engine);
}

TEST(the_cap_and_the_node_numbers_are_different_shortages)
{
    const Numbers chosen = {2, {13, 17}};
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 400000);
    assert_int_equal(analyze(engine, &chosen, WM_SYLVER_OUT_OF_MEMORY)->shortage,
                     WM_SYLVER_SHORT_OF_CAP);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1 << 30);
    engine->sweeps.sweep.workers.most_nodes = 3 * PAGE_NODES;
    assert_int_equal(analyze(engine, &chosen, WM_SYLVER_OUT_OF_MEMORY)->shortage,
                     WM_SYLVER_SHORT_OF_NUMBERS);
    wm_sylver_free(engine);
}

static int meddle(const wm_sylver_result *so_far, void *engine)
{
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 2 * so_far->memory + 400000);
    wm_sylver_set(engine, WM_SYLVER_THREADS, 1 + so_far->positions % 3);
    wm_sylver_set(engine, WM_SYLVER_FIRST, 1);
    wm_sylver_set(engine, WM_SYLVER_KEEP, so_far->positions % 2);
    assert_null(analyze(engine, &(Numbers){2, {4, 5}}, WM_SYLVER_REFUSED));
    assert_contains(wm_sylver_refusal(engine), "in the middle");
    return 0;
}

static int lower_the_cap(const wm_sylver_result *so_far, void *engine)
{
    if (so_far->positions > 50000)
        wm_sylver_set(engine, WM_SYLVER_MEMORY, 0);
    return 0;
}

static int free_the_engine(const wm_sylver_result *so_far, void *engine)
{
    if (so_far->positions > 50000)
        wm_sylver_free(engine);
    return 0;
}

TEST(the_callback_may_make_any_call_while_threads_work)
{
    const Numbers chosen = {2, {13, 17}};
    const long live = allocator.live;
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 200000);
    wm_sylver_watch(engine, meddle, engine);
    assert_winning(solve(engine, &chosen), "15 27");
    wm_sylver_watch(engine, NULL, NULL);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1 << 30);
    assert_winning(solve(engine, &chosen), "15");

    wm_sylver_set(engine, WM_SYLVER_FIRST, 0);
    wm_sylver_set(engine, WM_SYLVER_KEEP, 0);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1 << 30);
    wm_sylver_watch(engine, lower_the_cap, engine);
    analyze(engine, &chosen, WM_SYLVER_OUT_OF_MEMORY);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1 << 30);
    wm_sylver_watch(engine, free_the_engine, engine);
    assert_null(analyze(engine, &chosen, WM_SYLVER_CANCELLED));
    assert_int_equal(allocator.live, live);
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_memory_change_no_answer),
        cmocka_unit_test(threads_lose_no_answer_that_one_finds),
        cmocka_unit_test(kept_tables_answer_where_they_apply),
        cmocka_unit_test(first_stops_at_the_least_winning_move),
        cmocka_unit_test(stopped_threads_keep_what_they_proved),
        cmocka_unit_test(refusals_give_the_cause),
        cmocka_unit_test(first_finds_whatever_fits),
        cmocka_unit_test(a_position_that_does_not_fit_still_has_its_small_moves_settled),
        cmocka_unit_test(an_endless_search_ends_with_the_round_that_reaches_its_work),
        cmocka_unit_test(a_bound_on_the_moves_lifts_the_limit_on_work),
        cmocka_unit_test(threads_can_be_cancelled_inside_a_level),
        cmocka_unit_test(the_cap_and_the_node_numbers_are_different_shortages),
        cmocka_unit_test(the_callback_may_make_any_call_while_threads_work),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
