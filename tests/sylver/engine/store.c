/* Scans that drop rows, and scans with a store that loses and damages them. The answer must be that
 * of a plain scan. */
#include "tests/sylver/engine/engines.h"

#include "sylver/engine/scan/room.h"
#include "tests/sylver/memory_store.h"

#include <string.h>

static wm_sylver *new_engine(Store *store, long up_to)
{
    wm_sylver *engine = wm_sylver_new();
    wm_sylver_set(engine, WM_SYLVER_UP_TO, (size_t)up_to);
    wm_sylver_set(engine, WM_SYLVER_WORK, 0);
    const wm_sylver_store callbacks = callbacks_of(store);
    if (store)
        wm_sylver_use_store(engine, &callbacks);
    return engine;
}

/* Which reply is found first, and where a cycle is noticed, may depend on the order of the work. */
static void assert_same_answer(const wm_sylver_result *result, const wm_sylver_result *plain)
{
    char winners[400] = "";
    for (size_t i = 0, length = 0; i < plain->move_count; i++)
        if (plain->moves[i].outcome == WM_SYLVER_WIN)
            length += (size_t)snprintf(winners + length, sizeof winners - length,
                                       length ? " %d" : "%d", plain->moves[i].number);
    assert_winning(result, winners);
    assert_int_equal(result->outcome, plain->outcome);
    assert_int_equal(result->complete, plain->complete);
}

static void damage(Store *store, Random *random)
{
    Record *record = &store->records[random_below(random, (uint32_t)store->count)];
    const Record *other = &store->records[random_below(random, (uint32_t)store->count)];
    const uint32_t kind = random_below(random, 4),
                   place = random_below(random, (uint32_t)record->size + 1);
    if (kind == 0)
        record->size = place;
    else if (kind == 1)
        memset(record->bytes + place, 0, record->size - place);
    else if (kind == 2)
        record->bytes[place] ^= (uint8_t)(1U << random_below(random, 8));
    else
        fill(record, other->bytes, other->size);
}

/* Each run ends at a failed save, as it would at a crash, and some records are then damaged. */
TEST(a_scan_on_threads_goes_on_from_a_damaged_store)
{
    Random random = {21};
    for (size_t round = 0; round < 120; round++) {
        const Numbers chosen =
            round == 0 ? (Numbers){4, {8, 30, 34, 52}} : random_position(&random, 2, 7, 12);
        const long up_to = round % 2 ? 0 : 9001;
        wm_sylver *plain = new_engine(NULL, up_to);
        wm_sylver_set(plain, WM_SYLVER_WORK, 3000000);
        const wm_sylver_result *expected = solve(plain, &chosen), *result;
        Store *store = new_store();
        for (long run = 0; run < 6 && (up_to || expected->complete); run++) {
            wm_sylver *engine = new_engine(store, up_to);
            wm_sylver_set(engine, WM_SYLVER_THREADS, 1 + round % 3);
            store->saves_left = run < 5 ? (long)random_below(&random, 30U << run) : -1;
            if (wm_sylver_analyze(engine, chosen.numbers, (size_t)chosen.count, &result) ==
                WM_SYLVER_DONE)
                assert_same_answer(result, expected);
            else
                assert_true(run < 5 && result->shortage == WM_SYLVER_SHORT_OF_STORE);
            wm_sylver_free(engine);
            for (size_t i = 0; i < (store->count + 7) / 8; i++)
                damage(store, &random);
        }
        free_store(store);
        wm_sylver_free(plain);
    }
}

/* {8,30,34} is won by 49337 alone, so nearly all of its work is in late rows. */
TEST(an_interrupted_scan_repeats_little)
{
    const Numbers chosen = {3, {8, 30, 34}};
    wm_sylver *plain = new_engine(NULL, 0);
    const uint64_t whole = solve(plain, &chosen)->scan_work;
    Store *store = new_store();
    uint64_t work = 0;
    int runs = 0;
    for (wm_sylver_status status = WM_SYLVER_OUT_OF_MEMORY; status != WM_SYLVER_DONE; runs++) {
        wm_sylver *engine = new_engine(store, 0);
        const wm_sylver_result *result;
        store->saves_left = 20;
        status = wm_sylver_analyze(engine, chosen.numbers, (size_t)chosen.count, &result);
        work += result->scan_work;
        assert_true(work < whole + whole / 4);
        if (status == WM_SYLVER_DONE)
            assert_winning(result, "49337");
        wm_sylver_free(engine);
    }
    assert_true(runs > 5);
    wm_sylver *engine = new_engine(store, 0);
    assert_int_equal(solve(engine, &chosen)->scan_work, 0);
    wm_sylver_free(engine);
    wm_sylver_free(plain);
    free_store(store);
}

/* After a loss of power, the facts may be older than the rows, and lack the win that those hold. */
TEST(rows_that_are_newer_than_their_facts_are_not_believed)
{
    const Numbers chosen = {3, {8, 30, 34}};
    Store *older = new_store(), *store = new_store();
    wm_sylver *engines[] = {new_engine(older, 20000), new_engine(store, 0), new_engine(store, 0)};
    solve(engines[0], &chosen);
    solve(engines[1], &chosen);
    for (const Record *record = older->records; record < older->records + older->count; record++)
        if (strstr(record->name, ".facts"))
            fill(find(store, record->name), record->bytes, record->size);
    assert_winning(solve(engines[2], &chosen), "49337");
    for (size_t i = 0; i < LENGTH(engines); i++)
        wm_sylver_free(engines[i]);
    free_store(older);
    free_store(store);
}

TEST(a_store_that_damages_everything_is_given_up)
{
    Store *store = new_store();
    store->damages_every_shelf = true;
    wm_sylver *engine = new_engine(store, 9001);
    assert_int_equal(analyze(engine, &(Numbers){3, {8, 30, 34}}, WM_SYLVER_OUT_OF_MEMORY)->shortage,
                     WM_SYLVER_SHORT_OF_STORE);
    wm_sylver_free(engine);
    free_store(store);
}

TEST(the_scan_reports_each_failure_as_what_it_is)
{
    static const struct {
        long saves_left;
        bool damages_every_shelf;
        size_t memory;
        ScanStatus status;
        wm_sylver_shortage shortage;
    } rows[] = {
        {0, false, 1 << 30, SCAN_STORE_FAILED, WM_SYLVER_NO_SHORTAGE}, /* at the facts */
        {1, false, 1 << 30, SCAN_STORE_FAILED, WM_SYLVER_NO_SHORTAGE}, /* at the rows */
        {-1, true, 1 << 30, SCAN_STORE_FAILED, WM_SYLVER_NO_SHORTAGE},
        {-1, false, 1 << 15, SCAN_OUT_OF_MEMORY, WM_SYLVER_SHORT_OF_CAP},
    };
    const Semigroup position = semigroup_from(&(Numbers){3, {8, 30, 34}});
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Store *store = new_store();
        store->saves_left = rows[i].saves_left;
        store->damages_every_shelf = rows[i].damages_every_shelf;
        wm_sylver *engine = new_engine(store, 0);
        wm_sylver_set(engine, WM_SYLVER_MEMORY, rows[i].memory);
        Part *part = wm_part_of(&engine->scan.table, &position);
        ScanStatus status = SCAN_DONE;
        while (status == SCAN_DONE)
            status = wm_scan_advance(&engine->scan, &part, 1, 0, GOAL_BY_GOAL);
        assert_int_equal(status, rows[i].status);
        assert_int_equal(engine->runtime.memory.shortage, rows[i].shortage);
        wm_sylver_free(engine);
        free_store(store);
    }
}

/* Returns the most bytes that were in use between two pieces. */
static size_t scan_early_rows(wm_sylver *engine, Part *part, ScanOrder order)
{
    size_t most = 0;
    while (part->facts.rows == 0) {
        wm_room_drop_rows(&engine->scan, &part, 1, order);
        assert_int_equal(wm_scan_advance(&engine->scan, &part, 1, 0, order), SCAN_DONE);
        wm_scan_free_workspaces(&engine->scan);
        most = engine->runtime.memory.used > most ? engine->runtime.memory.used : most;
    }
    return most;
}

TEST(by_genus_no_part_is_solved_twice_and_far_fewer_are_held)
{
    const Semigroup position = semigroup_from(&(Numbers){3, {16, 26, 88}});
    wm_sylver *engines[] = {new_engine(NULL, 0), new_engine(NULL, 0)};
    Part *parts[2];
    size_t held[2];
    for (ScanOrder order = GOAL_BY_GOAL; order <= BY_GENUS; order++) {
        parts[order] = wm_part_of(&engines[order]->scan.table, &position);
        held[order] = scan_early_rows(engines[order], parts[order], order);
    }
    assert_memory_equal(parts[0]->facts.replies, parts[1]->facts.replies,
                        sizeof parts[0]->facts.replies);
    assert_int_equal(engines[0]->scan.work, engines[1]->scan.work);
    assert_true(held[BY_GENUS] < held[GOAL_BY_GOAL] * 6 / 10);
    wm_sylver_free(engines[0]);
    wm_sylver_free(engines[1]);
}

TEST(a_search_that_is_short_of_memory_holds_less_and_works_little_more)
{
    const Numbers chosen = {3, {16, 28, 58}};
    wm_sylver *plain = new_engine(NULL, 0), *engine = new_engine(NULL, 0);
    const wm_sylver_result *expected = solve(plain, &chosen);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, expected->peak_memory * 3 / 4);
    const wm_sylver_result *result = solve(engine, &chosen);
    assert_same_answer(result, expected);
    assert_true(result->scan_work < expected->scan_work * 13 / 10);
    wm_sylver_free(engine);
    wm_sylver_free(plain);
}

static int stop_at_work(const wm_sylver_result *so_far, void *most)
{
    return so_far->sweep_work > *(const uint64_t *)most;
}

/* The sweeps go on long after the scan has given up. */
TEST(a_cancelled_search_says_that_memory_has_held_it_up)
{
    const Numbers chosen = {2, {16, 26}};
    uint64_t most = UINT64_MAX;
    for (int run = 0; run < 2; run++) {
        wm_sylver *engine = new_engine(NULL, 0);
        wm_sylver_set(engine, WM_SYLVER_MEMORY, 3 << 20);
        wm_sylver_watch(engine, stop_at_work, &most);
        const wm_sylver_result *result =
            analyze(engine, &chosen, run ? WM_SYLVER_CANCELLED : WM_SYLVER_OUT_OF_MEMORY);
        assert_int_equal(result->shortage, WM_SYLVER_SHORT_OF_CAP);
        most = result->sweep_work / 3;
        wm_sylver_free(engine);
    }
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scan_on_threads_goes_on_from_a_damaged_store),
        cmocka_unit_test(an_interrupted_scan_repeats_little),
        cmocka_unit_test(rows_that_are_newer_than_their_facts_are_not_believed),
        cmocka_unit_test(a_store_that_damages_everything_is_given_up),
        cmocka_unit_test(the_scan_reports_each_failure_as_what_it_is),
        cmocka_unit_test(by_genus_no_part_is_solved_twice_and_far_fewer_are_held),
        cmocka_unit_test(a_search_that_is_short_of_memory_holds_less_and_works_little_more),
        cmocka_unit_test(a_cancelled_search_says_that_memory_has_held_it_up),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
