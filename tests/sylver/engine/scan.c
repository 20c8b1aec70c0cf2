/* The scan, and the sweep to compare it with. Each is called alone, with no engine. */
#include "tests/sylver/engine/positions.h"

#include "sylver/engine/scan/cycle.h"
#include "sylver/engine/scan/scan.h"
#include "sylver/engine/sweep/schedule.h"
#include "tests/sylver/engine/allocator.h"

typedef struct {
    Runtime runtime;
    Scan scan;
    Schedule sweeps;
} Solvers;

static Solvers *new_solvers(void)
{
    Solvers *solvers = calloc(1, sizeof *solvers);
    assert_true(solvers && wm_runtime_create(&solvers->runtime, 1 << 30));
    wm_scan_create(&solvers->scan, &solvers->runtime);
    wm_sweep_create(&solvers->sweeps.sweep, &solvers->runtime);
    return solvers;
}

static void free_solvers(Solvers *solvers)
{
    wm_scan_free(&solvers->scan);
    wm_sweep_free(&solvers->sweeps.sweep);
    wm_runtime_destroy(&solvers->runtime);
    free(solvers);
}

static Part *part_of(Solvers *solvers, const Numbers *chosen)
{
    const Semigroup semigroup = semigroup_from(chosen);
    return wm_part_of(&solvers->scan.table, &semigroup);
}

static Part *scan_to(Solvers *solvers, const Numbers *chosen, uint32_t rows)
{
    Part *part = part_of(solvers, chosen);
    while (part->facts.rows < rows)
        assert_int_equal(wm_scan_advance(&solvers->scan, &part, 1, 1000, GOAL_BY_GOAL), SCAN_DONE);
    return part;
}

static bool scan_wins(const Part *part, int move)
{
    for (int i = 0; i < part->facts.win_count; i++)
        if (2 * (int)part->facts.wins[i] + 1 == move)
            return true;
    return false;
}

static void assert_scan_agrees(Solvers *solvers, const Numbers *chosen, long up_to)
{
    const Part *part = scan_to(solvers, chosen, (uint32_t)up_to / 2 + 1);
    const Numbers minimal = minimal_form(chosen);
    Problem *problem = &solvers->sweeps.problem;
    wm_problem_pose(problem, minimal.numbers, (size_t)minimal.count, up_to);
    assert_int_equal(wm_sweep_solve(&solvers->sweeps), WM_SYLVER_DONE);
    assert_int_equal(problem->move_count, up_to / 2);
    for (size_t i = 0; i < problem->move_count; i++) {
        const wm_sylver_move move = problem->moves[i];
        assert_int_equal(scan_wins(part, move.number), move.outcome == WM_SYLVER_WIN);
        if (move.number < 2 * EARLY_ROWS)
            assert_int_equal(part->facts.replies[move.number / 2], move.reply);
    }
}

/* One scan serves all, so parts are met again at other rows, looped, dead and forgotten. */
TEST(the_scan_and_its_threads_agree_with_the_sweep_on_every_odd_move)
{
    Random random = {11};
    Solvers *solvers = new_solvers();
    for (size_t round = 0; round < 90; round++) {
        solvers->runtime.threads.size = 1 + round % 3;
        if (round % 7 == 0)
            wm_scan_forget_rows(&solvers->scan);
        const Numbers chosen = random_position(&random, 2, round % 2 ? 5 : 12, round % 2 ? 13 : 14);
        assert_scan_agrees(solvers, &chosen, round % 2 ? 1101 : 71);
        wm_threads_dismiss(&solvers->runtime.threads);
    }
    free_solvers(solvers);
}

/* These have more than 64 even moves, early rows in a second block, or the most lanes and far too
 * many shapes. */
TEST(the_scan_is_right_at_its_limits)
{
    Numbers widest = {0};
    for (long number = 64; number < 128; number += 2)
        widest.numbers[widest.count++] = number;
    Solvers *solvers = new_solvers();
    Memory *memory = &solvers->runtime.memory;
    assert_scan_agrees(solvers, &(Numbers){1, {2}}, 601);
    assert_scan_agrees(solvers, &(Numbers){2, {4, 502}}, 1101);
    assert_scan_agrees(solvers, &(Numbers){3, {6, 200, 274}}, 301);
    Shapes shapes = {0};
    memory->limit = memory->used + (20 << 20);
    assert_false(wm_shapes_list(&shapes, part_of(solvers, &widest), memory));
    assert_int_equal(memory->shortage, WM_SYLVER_SHORT_OF_CAP);
    wm_shapes_free(&shapes, memory);
    free_solvers(solvers);
}

/* Solves a part on and on, as if it had no cycle, while its children read from theirs. Returns
 * false if one of them cannot. */
static bool check_cycle(const PartTable *table, const Part *part)
{
    enum { FAR = 1 << 16 };
    Memory *memory = table->memory;
    for (int i = 0; i < part->genus; i++)
        if (wm_part_first_missing(part->children[i], EARLY_ROWS) != NEVER)
            return false;
    Part plain = {.gaps = part->gaps,
                  .frobenius = part->frobenius,
                  .genus = part->genus,
                  .children = part->children,
                  .facts.end = NEVER,
                  .cycle.period = NEVER /* too long to keep */};
    RowWorkspace *workspace = wm_row_workspace_new(table);
    assert_true(wm_rows_prepare(workspace, &plain));
    assert_int_equal(wm_rows_solve(workspace, &plain, EARLY_ROWS), SCAN_DONE);
    assert_true(wm_rows_prepare(workspace, &plain));
    assert_int_equal(wm_rows_solve(workspace, &plain, FAR), SCAN_DONE);
    assert_int_equal(plain.facts.win_count, 0);
    uint64_t *words = wm_memory_take(memory, part->facts.shape_count, sizeof *words);
    for (uint32_t row = part->cycle.start; row < FAR; row += BLOCK_ROWS) {
        assert_int_equal(wm_part_read(&workspace->shelver, part, row, words), SCAN_DONE);
        assert_memory_equal(words, window_block(&plain.windows[LATE], part, row),
                            part->facts.shape_count * sizeof *words);
    }
    wm_memory_give(memory, words);
    wm_row_workspace_free(workspace);
    wm_part_drop_rows(&plain, memory);
    return true;
}

TEST(a_cycle_holds_far_beyond_the_rows_that_showed_it)
{
    Random random = {14};
    Solvers *solvers = new_solvers();
    int cycles = 0;
    for (int round = 0; round < 150; round++) {
        const Numbers chosen = random_position(&random, 2, 6, 11);
        const Part *part = scan_to(solvers, &chosen, 8192);
        cycles += part->windows[LOOP].words && check_cycle(&solvers->scan.table, part);
    }
    assert_true(cycles > 10);
    free_solvers(solvers);
}

/* The part's own rows are all alike, so only its child can keep it from a cycle at row 128. */
static bool repeats_beside(Memory *memory, Part child)
{
    Part *children[] = {&child};
    Part part = {.frobenius = 1,
                 .genus = 1,
                 .children = children,
                 .facts.shape_count = 1,
                 .facts.end = NEVER};
    uint64_t rows[EARLY_BLOCKS] = {0};
    Shelver shelver = {.memory = memory};
    part.windows[EARLY] = (Window){rows, 0, EARLY_ROWS, NULL};
    assert_int_equal(wm_cycle_take_snapshot(&part, &shelver), SCAN_DONE);
    assert_int_equal(
        wm_window_cut(&shelver, &part, &part.windows[LATE], EARLY, BLOCK_ROWS, 4 * EARLY_ROWS),
        SCAN_DONE);
    memset(part.windows[LATE].words, 0, 7 * sizeof *rows);
    assert_int_equal(wm_cycle_watch(&part, EARLY_ROWS, &shelver), SCAN_DONE);
    part.windows[EARLY] = (Window){0};
    wm_part_drop_rows(&part, memory);
    return part.cycle.period != 0;
}

TEST(a_cycle_waits_until_each_child_is_dead_or_repeats)
{
    Solvers *solvers = new_solvers();
    Memory *memory = &solvers->runtime.memory;
    assert_true(repeats_beside(memory, (Part){.facts.end = 128}));
    assert_false(repeats_beside(memory, (Part){.facts.end = 129}));
    assert_false(repeats_beside(memory, (Part){.facts.end = NEVER}));
    assert_true(
        repeats_beside(memory, (Part){.facts.end = NEVER, .cycle.start = 128, .cycle.period = 4}));
    assert_false(
        repeats_beside(memory, (Part){.facts.end = NEVER, .cycle.start = 512, .cycle.period = 4}));
    assert_false(repeats_beside(
        memory, (Part){.facts.end = NEVER, .cycle.start = 128, .cycle.period = 385}));
    free_solvers(solvers);
}

/* The position has many parts that live on, and is won by 701. */
TEST(later_rows_come_in_pieces_and_none_is_solved_twice)
{
    const Numbers chosen = {4, {16, 26, 82, 88}};
    Solvers *whole = new_solvers(), *pieces = new_solvers();
    Part *goal = part_of(whole, &chosen);
    while (goal->facts.rows < 512)
        assert_int_equal(wm_scan_advance(&whole->scan, &goal, 1, UINT32_MAX, GOAL_BY_GOAL),
                         SCAN_DONE);
    goal = scan_to(pieces, &chosen, EARLY_ROWS);
    assert_int_equal(wm_scan_advance(&pieces->scan, &goal, 1, 1, GOAL_BY_GOAL), SCAN_DONE);
    assert_int_equal(pieces->scan.plan.size, MIN_EARLY_PLAN);
    assert_int_equal(goal->facts.rows, EARLY_ROWS);
    assert_true(scan_wins(scan_to(pieces, &chosen, 512), 701));
    assert_int_equal(pieces->scan.positions, whole->scan.positions);
    free_solvers(whole);
    free_solvers(pieces);
}

/* The example of docs/sylver/scan.md. */
TEST(the_rows_of_6_10_14_are_as_the_docs_draw_them)
{
    Solvers *solvers = new_solvers();
    const Part *part = scan_to(solvers, &(Numbers){3, {6, 10, 14}}, EARLY_ROWS);
    const uint64_t lost[] = {
        bit(7) | bit(9), bit(3), bit(3) | bit(8) | bit(12), 0, bit(2) | bit(7) | bit(9) | bit(10),
        bit(8) | bit(12)};
    uint64_t words[LENGTH(lost)];
    assert_int_equal(part->facts.shape_count, LENGTH(lost));
    assert_int_equal(wm_part_read(&(Shelver){0}, part, 0, words), SCAN_DONE);
    assert_memory_equal(words, lost, sizeof lost);
    assert_int_equal(part->facts.end, 13);
    free_solvers(solvers);
}

/* From words that are full to words whose bits lie many steps apart. Shelving asserts that the
 * words fit the room that it has reckoned. */
TEST(packed_words_come_back_as_they_were)
{
    enum { COUNT = 40 };
    Random random = {15};
    Solvers *solvers = new_solvers();
    Shelver shelver = {.memory = &solvers->runtime.memory};
    Part part = {.facts = {.shape_count = COUNT, .end = NEVER}};
    for (uint32_t round = 0; round < 600; round++) {
        uint64_t words[COUNT] = {0}, unpacked[COUNT];
        for (uint32_t place = round % 300; place < 64 * COUNT;
             place += 1 + (round % 2 ? round / 2 : random_below(&random, round + 1)))
            words[place / 64] |= bit(place % 64);
        const Window open = {words, 0, BLOCK_ROWS, NULL};
        assert_int_equal(wm_window_shelve(&shelver, &part, EARLY, &open), SCAN_DONE);
        assert_int_equal(wm_part_read(&shelver, &part, 0, unpacked), SCAN_DONE);
        assert_memory_equal(unpacked, words, sizeof words);
    }
    wm_part_drop_rows(&part, shelver.memory);
    wm_memory_give(shelver.memory, shelver.buffer);
    free_solvers(solvers);
}

/* scan_to fails the test at any shortage that the scan gives up on. */
TEST(threads_that_run_short_leave_the_work_to_fewer)
{
    for (long allocation = 1; allocation < 400; allocation += 7) {
        Solvers *solvers = new_solvers();
        solvers->runtime.threads.size = 4;
        const Numbers chosen = {4, {8, 30, 34, 52}};
        allocator.countdown = 0;
        Part *part = scan_to(solvers, &chosen, 1); /* so that planning allocates nothing more */
        wm_scan_forget_rows(&solvers->scan);
        allocator.countdown = allocation;
        scan_to(solvers, &chosen, 256);
        allocator.countdown = 0;
        assert_true(part->facts.win_count == 2 && scan_wins(part, 393) && scan_wins(part, 405));
        free_solvers(solvers);
    }
}

/* An argument picks tests by a pattern. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scan_and_its_threads_agree_with_the_sweep_on_every_odd_move),
        cmocka_unit_test(threads_that_run_short_leave_the_work_to_fewer),
        cmocka_unit_test(the_scan_is_right_at_its_limits),
        cmocka_unit_test(a_cycle_holds_far_beyond_the_rows_that_showed_it),
        cmocka_unit_test(a_cycle_waits_until_each_child_is_dead_or_repeats),
        cmocka_unit_test(later_rows_come_in_pieces_and_none_is_solved_twice),
        cmocka_unit_test(the_rows_of_6_10_14_are_as_the_docs_draw_them),
        cmocka_unit_test(packed_words_come_back_as_they_were),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
