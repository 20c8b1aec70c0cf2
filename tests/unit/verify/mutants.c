/* Real proofs hold, and no change that makes one false gets through. What is false is decided by
 * the engine, with which the checker shares no code. */
#include "unit/suite.h"

#include "format/proof.h"
#include "verify/verify.h"

static void write_claim(const wm_claim *claim, void *text)
{
    assert_true(buffer_add_string(text, claim_line(claim).text));
}

static Proof parse(const char *bytes)
{
    Text text;
    Proof proof = {0};
    text_open(&text, "in", (Source){.memory = bytes, .size = strlen(bytes)});
    assert_true(read_proof(&text, &proof));
    return proof;
}

static Proof prove(wm_sylver *engine, const long *chosen, size_t count)
{
    const wm_sylver_decision *decision;
    Buffer text = {0};
    buffer_add_string(&text, PROOF_HEADER);
    assert_int_equal(wm_sylver_decide(engine, chosen, count, &decision), WM_SYLVER_DONE);
    assert_int_equal(wm_sylver_cite(engine, write_claim, &text), WM_SYLVER_DONE);
    const Proof proof = parse(text.bytes);
    buffer_free(&text);
    return proof;
}

static void ignore(size_t claim, void *context)
{
    (void)claim;
    (void)context;
}

static Finding check(wm_sylver *sweeper, const wm_claim *claims, size_t count)
{
    const Finding finding = verify_logic(claims, count);
    return finding.soundness == PROOF_HOLDS ? verify_replay(claims, count, sweeper, ignore, NULL)
                                            : finding;
}

static bool is_lost(wm_sylver *engine, const wm_claim *claim, long move, long reply)
{
    long chosen[WM_SYLVER_MAX_SMALLEST + 2];
    size_t count = claim->chosen_count;
    memcpy(chosen, claim->chosen, count * sizeof *chosen);
    chosen[count++] = move;
    chosen[count++] = reply;
    const wm_sylver_decision *decision;
    assert_int_equal(wm_sylver_decide(engine, chosen, count, &decision), WM_SYLVER_DONE);
    return decision->result.outcome == WM_SYLVER_LOSS;
}

static size_t random_even_position(Random *random, long chosen[4])
{
    chosen[0] = 4 + 2 * (long)random_below(random, 4);
    chosen[1] = chosen[0] + 2;
    chosen[2] = chosen[1] + 2 * (long)random_below(random, 12);
    chosen[3] = chosen[1] + 2 * (long)random_below(random, 12);
    return 4;
}

TEST(every_proof_holds_and_so_does_each_start_of_it)
{
    Random random = {21};
    wm_sylver *engine = wm_sylver_new(), *sweeper = wm_sylver_new();
    size_t kinds = 0;
    for (int round = 0; round < 60; round++) {
        long chosen[4] = {5 + round, 9};
        const size_t count = round < 2 ? 1 + (size_t)round : random_even_position(&random, chosen);
        chosen[3] += round % 5 == 4;
        Proof proof = prove(engine, chosen, count);
        assert_int_equal(check(sweeper, proof.claims, proof.count).soundness, PROOF_HOLDS);
        assert_int_equal(
            verify_logic(proof.claims, random_below(&random, (uint32_t)proof.count)).soundness,
            PROOF_HOLDS);
        for (size_t i = 0; i < proof.count; i++)
            kinds |= (size_t)1 << proof.claims[i].kind;
        proof_free(&proof);
    }
    assert_int_equal(kinds, (1 << WM_CLAIM_LOST_BY_ASSUMPTION) - 1);
    wm_sylver_free(engine);
    wm_sylver_free(sweeper);
}

TEST(a_changed_answer_a_dropped_line_and_a_wrong_period_are_rejected)
{
    wm_sylver *engine = wm_sylver_new(), *sweeper = wm_sylver_new();
    Proof proof = prove(engine, (const long[]){8, 14}, 2);
    int answers = 0, periods = 0;
    for (size_t i = 0; i < proof.count; i++) {
        wm_claim *claim = &proof.claims[i];
        const wm_claim original = *claim;
        for (long reply = 2; original.kind == WM_CLAIM_LOSES && reply < 30; reply++) {
            claim->reply = reply;
            const Finding finding = verify_logic(proof.claims, proof.count);
            assert_true(finding.soundness == PROOF_HOLDS
                            ? is_lost(engine, claim, claim->move, reply)
                            : finding.claim == i);
            answers += finding.soundness == PROOF_FAILS;
        }
        for (long period = 2; original.kind == WM_CLAIM_REPEATS && period < 2 * original.period;
             period++, periods++) {
            claim->period = period;
            assert_int_equal(check(sweeper, proof.claims, proof.count).soundness,
                             period == original.period ? PROOF_HOLDS : PROOF_FAILS);
        }
        /* Every line is needed: the last by nothing, and each other by a later one. */
        *claim = proof.claims[i ? 0 : 1];
        assert_int_equal(check(sweeper, proof.claims, proof.count).soundness,
                         i + 1 < proof.count ? PROOF_FAILS : PROOF_HOLDS);
        *claim = original;
    }
    assert_true(answers > 300 && periods > 10);
    proof_free(&proof);
    wm_sylver_free(engine);
    wm_sylver_free(sweeper);
}

/* By each of the three ways in which a leaf is solved again. */
TEST(a_finite_loss_holds_exactly_when_it_is_one)
{
    Random random = {22};
    wm_sylver *engine = wm_sylver_new(), *sweeper = wm_sylver_new();
    int losses[2] = {0};
    for (int round = 0; round < 900; round++) {
        long chosen[6];
        size_t count = random_even_position(&random, chosen);
        const bool is_late = round % 3 == 2;
        chosen[count] = (is_late ? 81 : 3) + 2 * (long)random_below(&random, 12);
        chosen[count + 1] = chosen[count] + 2 * (long)random_below(&random, 6);
        const wm_claim claim = {round % 3 ? WM_CLAIM_LOST_BY_SCAN : WM_CLAIM_LOST_BY_SWEEP, chosen,
                                count + 2, .move = 0};
        const bool lost = is_lost(engine, &claim, chosen[0], chosen[0]);
        assert_int_equal(check(sweeper, &claim, 1).soundness, lost ? PROOF_HOLDS : PROOF_FAILS);
        losses[is_late] += lost;
    }
    assert_true(losses[0] > 20 && losses[1] > 10);
    wm_sylver_free(engine);
    wm_sylver_free(sweeper);
}

TEST(each_false_argument_is_named)
{
#define TWO_THREE "{2, 3} is lost: sweep\n"
    static const char *const rows[][2] = {
        {"{4, 5} is lost: sweep\n", "11 wins"},
        {"{4, 5} is lost: scan\n", "11 wins"},
        {"{8, 30, 34, 49339} is lost: scan\n", "is not lost"},
        {"{61, 1000} is lost: sweep\n", "past the limits"},
        {"{4, 6} is lost: sweep\n", "not finite"},
        {"{9} is lost: hutchings\n", "only a lone prime"},
        {"{3} is lost: hutchings\n", "only a lone prime"},
        {"{10, 15} is lost: hutchings\n", "only a lone prime"},
        {"{2} is lost: quiet end\n", "leaves {2, 3}"},
        {"{8, 12} is lost: quiet end\n", "prime gcd"},
        {"{8, 10, 22} is lost: quiet end\n", "not symmetric"},
        {"{4, 6} is lost: quiet end\n", "the move 2 is left out"},
        {"{4, 6} is lost: cycle\n", "no line gives the cycle"},
        {"{6, 9} repeats from 257 with period 2\n", "needs gcd 2"},
        {"{8, 30, 34} repeats from 5 with period 2\n", "past the open even ones"},
        {"{2} repeats from 257 with period 2\n", "the odd move 3 wins"},
        {"{4, 10} repeats from 257 with period 8\n",
         "no line gives a cycle for the position after 6"},
        {"{4, 6} repeats from 257 with period 2\n", "it is no cycle"},
        {"{4, 6}: 4 loses to 6\n{4, 6} is lost: quiet end\n", "would rest on itself"},
        {"{4, 6}: 2 loses to 4\n", "would rest on itself"},
        {"{4}: 6 wins\n", "no line says"},
        {TWO_THREE "{2}: 3 wins\n{2} is lost: assumed\n", "said to be lost"},
        {TWO_THREE "{2, 5} is lost: assumed\n", "one move apart"},
        {TWO_THREE "{2}: 3 wins\n{2} repeats from 257 with period 2\n", "no odd move wins"},
    };
    wm_sylver *sweeper = wm_sylver_new();
    for (size_t i = 0; i < LENGTH(rows); i++) {
        Message text = {0};
        message_add(&text, PROOF_HEADER "%s", rows[i][0]);
        Proof proof = parse(text.text);
        const Finding finding = check(sweeper, proof.claims, proof.count);
        assert_int_equal(finding.soundness, PROOF_FAILS);
        assert_contains(finding.why, rows[i][1]);
        proof_free(&proof);
    }
    wm_sylver_free(sweeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_proof_holds_and_so_does_each_start_of_it),
        cmocka_unit_test(a_changed_answer_a_dropped_line_and_a_wrong_period_are_rejected),
        cmocka_unit_test(a_finite_loss_holds_exactly_when_it_is_one),
        cmocka_unit_test(each_false_argument_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
