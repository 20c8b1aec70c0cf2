/* A user's program, written against the headers of release 1.1.0, which stand beside it unchanged.
 * It calls every function that this release added, and must print program.out with every later
 * library. It prints what the headers promise, and nothing that depends on the order of work. */
#include <winmove/proof.h>
#include <winmove/winmove.h>

#include <stdio.h>
#include <stdlib.h>

#define POSITION(...) (const long[]){__VA_ARGS__}, sizeof((long[]){__VA_ARGS__}) / sizeof(long)

static wm_sylver *new_engine(void)
{
    wm_sylver *engine = wm_sylver_new();
    if (!engine)
        abort();
    return engine;
}

static void decide(wm_sylver *engine, const long *chosen, size_t count)
{
    const wm_sylver_decision *decision;
    printf("status %d", (int)wm_sylver_decide(engine, chosen, count, &decision));
    if (!decision) {
        puts(*wm_sylver_refusal(engine) ? ", with a reason" : "");
        return;
    }
    const wm_sylver_result *result = &decision->result;
    for (size_t i = 0; i < result->chosen_count; i++)
        printf(i ? " %ld" : ", chosen %ld", result->chosen[i]);
    printf(", gcd %d, outcome %d, complete %d, shortage %d", result->gcd, (int)result->outcome,
           result->complete, (int)result->shortage);
    if (result->complete && result->outcome == WM_SYLVER_LOSS && result->gcd > 1)
        printf(", rest %d, period %ld, up to %ld and %ld", (int)decision->rest,
               decision->cycle_period, decision->coprime_up_to, decision->sharing_up_to);
    for (size_t i = 0; i < result->move_count; i++)
        if (result->moves[i].outcome == WM_SYLVER_WIN)
            printf(", %d wins (%ld)", result->moves[i].number, decision->refuted_up_to[i]);
    putchar('\n');
}

static int cancel(const wm_sylver_result *so_far, void *context)
{
    (void)so_far;
    return *(const int *)context;
}

static void use_decide(void)
{
    wm_sylver *engine = new_engine();
    decide(engine, POSITION(9, 10, 12));
    decide(engine, POSITION(4, 6));
    decide(engine, POSITION(5));
    decide(engine, POSITION(6, 9));
    decide(engine, POSITION(8, 10, 22));
    decide(engine, POSITION(8, 30, 34));
    decide(engine, POSITION(1));
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 5001);
    decide(engine, POSITION(8, 30, 34, 52));
    wm_sylver_set(engine, WM_SYLVER_UP_TO, 0);
    wm_sylver_set(engine, WM_SYLVER_ANY, 1);
    decide(engine, POSITION(4));
    wm_sylver_set(engine, WM_SYLVER_ANY, 0);

    const wm_sylver_decision *decision;
    int answer = WM_SYLVER_WRAP_UP;
    wm_sylver_watch(engine, cancel, &answer);
    decide(engine, POSITION(12, 15, 21));
    answer = 1;
    printf("cancelled: %d\n", (int)wm_sylver_decide(engine, POSITION(16), &decision));
    wm_sylver_watch(engine, NULL, NULL);
    wm_sylver_set(engine, WM_SYLVER_MEMORY, 1000);
    const wm_sylver_status status = wm_sylver_decide(engine, POSITION(16, 17), &decision);
    printf("short: %d %d\n", (int)status, (int)decision->result.shortage);
    wm_sylver_free(engine);
}

static void estimate(wm_sylver *engine, const long *chosen, size_t count)
{
    const wm_sylver_result *result;
    printf("estimate %d", (int)wm_sylver_estimate(engine, chosen, count, &result));
    if (result)
        printf(": settled %d, positions %d, memory %d", (int)result->settled_count,
               result->expected_positions > 1e6, result->expected_memory > 1e6);
    putchar('\n');
}

typedef struct {
    wm_sylver *hearer;
    int refused, assumptions, has_verdict;
} Relay;

static void pass_on(const wm_claim *claim, void *context)
{
    Relay *relay = context;
    relay->refused += wm_sylver_tell(relay->hearer, claim) != WM_SYLVER_DONE;
    relay->assumptions += claim->kind == WM_CLAIM_LOST_BY_ASSUMPTION;
    relay->has_verdict |= claim->kind == WM_CLAIM_WINS || claim->kind == WM_CLAIM_LOST_BY_CYCLE;
}

/* A second engine hears the first one's claims, and must come to the same result. */
static void decide_and_cite(wm_sylver *engine, const long *chosen, size_t count)
{
    Relay relay = {.hearer = new_engine()};
    wm_sylver_set(engine, WM_SYLVER_FIRST, 1);
    wm_sylver_set(relay.hearer, WM_SYLVER_FIRST, 1);
    decide(engine, chosen, count);
    const wm_sylver_status status = wm_sylver_cite(engine, pass_on, &relay);
    printf("cited %d: refused %d, assumptions %d, verdict %d\n", (int)status, relay.refused,
           relay.assumptions, relay.has_verdict);
    decide(relay.hearer, chosen, count);
    wm_sylver_free(relay.hearer);
}

static void tell(wm_sylver *engine, wm_claim_kind kind, const long *chosen, size_t count, long move)
{
    const wm_claim claim = {.kind = kind, .chosen = chosen, .chosen_count = count, .move = move};
    printf("told %d\n", (int)wm_sylver_tell(engine, &claim));
}

static void use_claims(void)
{
    wm_sylver *engine = new_engine();
    decide_and_cite(engine, POSITION(8, 10, 22));
    tell(engine, WM_CLAIM_LOST_BY_ASSUMPTION, POSITION(12, 15, 21), 0);
    decide_and_cite(engine, POSITION(12, 15, 21));
    tell(engine, WM_CLAIM_LOST_BY_SWEEP, POSITION(1, 4), 0);
    tell(engine, WM_CLAIM_WINS, POSITION(4, 7), 13);
    tell(engine, WM_CLAIM_WINS, POSITION(4, 7), 8);
    decide_and_cite(engine, POSITION(4, 7));
    wm_sylver_free(engine);
}

int main(void)
{
    printf("built against %s\n", WM_VERSION);
    printf("threads known: %d\n", wm_sylver_has_threads() == 0 || wm_sylver_has_threads() == 1);
    use_decide();
    wm_sylver *engine = new_engine();
    estimate(engine, POSITION(17, 19));
    estimate(engine, POSITION(16, 26));
    estimate(engine, POSITION(6, 9));
    wm_sylver_free(engine);
    use_claims();
    return 0;
}
