#include "tests/support/suite.h"

#include "base/os/os.h"
#include "sylver/tool/analyst.h"
#include "sylver/tool/machine/resources.h"

TEST(the_program_keeps_a_share_of_the_cap)
{
    for (uint64_t cap = 1024; cap < 100000 * MIB; cap += cap / 7) {
        const uint64_t own = cap - table_memory(cap);
        assert_true(own >= (cap < 6 * MIB ? cap / 2 : 3 * MIB));
        assert_true(own <= 3 * MIB + cap / 100);
    }
}

TEST(the_engine_gets_only_its_share)
{
    Analyst analyst;
    const wm_sylver_result *result;
    assert_true(analyst_open(&analyst, (Resources){8 * MIB, 1, false}, (Question){0}));
    assert_int_equal(wm_sylver_analyze(analyst.engine, (const long[]){17, 19}, 2, &result),
                     WM_SYLVER_OUT_OF_MEMORY);
    assert_true(result->peak_memory > 4 * MIB && result->peak_memory <= 5 * MIB);
    analyst_close(&analyst);
}

static Message describe(wm_sylver_shortage shortage, size_t tables)
{
    return describe_shortage(
        (Resources){8 * MIB, 1, false},
        &(wm_sylver_result){.gcd = 1, .shortage = shortage, .peak_memory = tables});
}

TEST(a_shortage_is_called_what_it_is)
{
    assert_contains(describe(WM_SYLVER_SHORT_OF_CAP, 5 * MIB).text,
                    "at 5 MiB of tables; the cap (--memory) is 8 MiB");
    assert_contains(describe(WM_SYLVER_SHORT_OF_SYSTEM, 0).text, "the system gave no more");
    assert_contains(describe(WM_SYLVER_SHORT_OF_NUMBERS, 0).text, "too many positions");
}

TEST(only_what_is_not_asked_for_gets_a_default)
{
    const Resources asked = resources_or_defaults((Resources){5000, 77, false});
    assert_true(asked.memory == 5000 && asked.threads == 77);
    const Resources defaults = resources_or_defaults((Resources){0});
    assert_true(defaults.memory > 0 && defaults.memory <= 2048 * MIB &&
                defaults.threads == os_cores());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_keeps_a_share_of_the_cap),
        cmocka_unit_test(the_engine_gets_only_its_share),
        cmocka_unit_test(a_shortage_is_called_what_it_is),
        cmocka_unit_test(only_what_is_not_asked_for_gets_a_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
