/* Fails each allocation in turn. This suite links a copy of the library that calls the allocator
 * below. */
#include "suite.h"

#include <winmove/winmove.h>

void *failing_malloc(size_t size);
void *failing_calloc(size_t count, size_t size);
void counting_free(void *memory);

static long countdown, live;
static bool stays_failed;

void *failing_calloc(size_t count, size_t size)
{
    if (--countdown == 0 || (countdown < 0 && stays_failed))
        return NULL;
    live++;
    return calloc(count, size);
}

/* Fresh memory holds junk, as it may. */
void *failing_malloc(size_t size)
{
    void *memory = failing_calloc(1, size);
    return memory ? memset(memory, 0xA5, size) : NULL;
}

void counting_free(void *memory)
{
    live -= memory != NULL;
    free(memory);
}

static wm_sylver_status analyze(wm_sylver *engine)
{
    const wm_sylver_result *result;
    const wm_sylver_status status =
        wm_sylver_analyze(engine, (const long[]){9, 10, 12}, 3, &result);
    assert_true(status == WM_SYLVER_DONE || status == WM_SYLVER_OUT_OF_MEMORY);
    assert_int_equal(result->complete, status == WM_SYLVER_DONE);
    for (size_t i = 0; i < result->move_count; i++) {
        const int move = result->moves[i].number;
        const bool wins = move == 11 || move == 13 || move == 14 || move == 17;
        assert_int_not_equal(result->moves[i].outcome, wins ? WM_SYLVER_LOSS : WM_SYLVER_WIN);
    }
    return status;
}

TEST(the_engine_survives_every_failed_allocation)
{
    for (int mode = 0; mode < 4; mode++) {
        int errors = 0;
        bool reached = true;
        for (long victim = 1; reached; victim++) {
            stays_failed = mode & 1;
            countdown = victim;
            wm_sylver *engine = wm_sylver_new();
            if (engine) {
                wm_sylver_set(engine, WM_SYLVER_KEEP, mode & 2);
                errors += analyze(engine) != WM_SYLVER_DONE;
                reached = countdown <= 0;
                countdown = 1000000;
                assert_int_equal(analyze(engine), WM_SYLVER_DONE);
            }
            wm_sylver_free(engine);
            assert_int_equal(live, 0);
        }
        assert_true(errors > 10);
    }
}

TEST(the_small_solvers_report_a_failed_allocation)
{
    countdown = 1;
    stays_failed = true;
    assert_null(wm_number_new());
    assert_null(wm_cards_new(3, WM_CARDS_MIN_CAP));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_survives_every_failed_allocation),
        cmocka_unit_test(the_small_solvers_report_a_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
