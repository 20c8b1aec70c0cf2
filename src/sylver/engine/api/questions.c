/* The two questions that the engine answers: analyze and estimate. */
#include "sylver/engine/api/engine.h"

#include "sylver/engine/proof/export.h"
#include "sylver/engine/scan/room.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Adds words to the engine's refusal, and gives false. */
#define REFUSE(engine, ...)                                                                        \
    (snprintf(strchr((engine)->refusal, 0), sizeof(engine)->refusal - strlen((engine)->refusal),   \
              __VA_ARGS__),                                                                        \
     false)

/* The position that is asked about. */
typedef struct {
    long chosen[MAX_MODULUS]; /* its minimal generators */
    size_t count;
    int gcd;
    Semigroup semigroup;
    int64_t frobenius;
} Root;

static bool read_root(wm_sylver *engine, const long *chosen, size_t count, Root *root)
{
    if (engine->is_busy)
        return false;
    engine->refusal[0] = '\0';
    engine->can_export = false;
    engine->table.conflict = (Conflict){0};
    if (count == 0)
        return REFUSE(engine, "no number is chosen");
    long smallest = WM_SYLVER_MAX_CHOSEN;
    for (size_t i = 0; i < count; i++) {
        if (chosen[i] < 2 || chosen[i] > WM_SYLVER_MAX_CHOSEN)
            return REFUSE(engine, "%ld is not a move from 2 to %ld", chosen[i],
                          WM_SYLVER_MAX_CHOSEN);
        smallest = chosen[i] < smallest ? chosen[i] : smallest;
    }
    if (smallest > WM_SYLVER_MAX_SMALLEST)
        return REFUSE(engine, "the smallest chosen number, %ld, is above the limit of %d", smallest,
                      WM_SYLVER_MAX_SMALLEST);
    root->count = wm_minimal_generators(chosen, count, root->chosen);
    root->gcd = wm_gcd_of(root->chosen, root->count);
    root->semigroup = wm_semigroup_make((int)smallest, root->chosen, root->count);
    root->frobenius = wm_semigroup_frobenius(&root->semigroup);
    return root->gcd > 1 || root->frobenius <= WM_SYLVER_MAX_OPEN ||
           REFUSE(engine, "the largest open number, %" PRId64 ", is above the limit of %d",
                  root->frobenius, WM_SYLVER_MAX_OPEN);
}

/* For a finite position. */
static void pose(wm_sylver *engine, const Root *root)
{
    wm_problem_pose(&engine->sweeps.problem, root->chosen, root->count, (long)root->frobenius);
    engine->sweeps.problem.first =
        engine->options[WM_SYLVER_FIRST] || engine->options[WM_SYLVER_ANY];
}

/* A sweep does not look at the facts, so this compares the two afterwards. */
static void compare_with_facts(wm_sylver *engine, Position *root)
{
    const Problem *problem = &engine->sweeps.problem;
    const Semigroup semigroup = semigroup_of(root);
    for (size_t i = 0; i < problem->move_count; i++) {
        const wm_sylver_move move = problem->moves[i];
        if (move.outcome == WM_SYLVER_WIN
                ? is_lost(root) ||
                      wm_known_answer(&engine->table, root, &semigroup, move.number).number
                : move.outcome == WM_SYLVER_LOSS && wm_winner(root, move.number).number)
            engine->table.conflict = (Conflict){root, move.number};
    }
}

/* What is known of a finite root, or NULL. The sweep can do without it. */
static Position *facts_of(PositionTable *table, const Root *root)
{
    Position *facts = table->loss_count ? wm_table_add(table, root->chosen, root->count)
                                        : wm_table_find(table, root->chosen, root->count);
    if (facts)
        (void)wm_use_losses(table, facts);
    return facts;
}

static wm_sylver_status sweep(wm_sylver *engine, const Root *root)
{
    Position *facts = facts_of(&engine->table, root);
    const bool is_answered =
        facts && (is_lost(facts) || (is_won(facts) && engine->options[WM_SYLVER_ANY]));
    pose(engine, root);
    const wm_sylver_status status = is_answered ? WM_SYLVER_DONE : wm_sweep_solve(&engine->sweeps);
    if (facts) {
        wm_find_conflict(&engine->table, facts);
        compare_with_facts(engine, facts);
    }
    wm_engine_update_result(engine, is_answered ? facts : NULL);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        engine->result.shown.shortage = engine->runtime.memory.shortage;
    return status;
}

static wm_sylver_status search(wm_sylver *engine, const Root *root, long up_to)
{
    Search *search = &engine->search;
    const size_t *options = engine->options;
    Position *position = wm_table_add(&engine->table, root->chosen, root->count);
    if (!position) {
        wm_result_start(&engine->result, root->chosen, root->count, NULL);
        engine->result.shown.shortage = engine->runtime.memory.shortage;
        return WM_SYLVER_OUT_OF_MEMORY;
    }
    const Want want = options[WM_SYLVER_ANY]     ? WANT_ANY
                      : options[WM_SYLVER_FIRST] ? WANT_LEAST
                                                 : WANT_ALL;
    const uint64_t most_work =
        options[WM_SYLVER_WORK] && !up_to ? options[WM_SYLVER_WORK] : UINT64_MAX;
    *search = (Search){&engine->runtime, &engine->table, &engine->sweeps, &engine->scan,
                       .root = position, .want = want,   .up_to = up_to,  .most_work = most_work};
    const wm_sylver_status status = wm_search_run(search);
    wm_engine_update_result(engine, NULL);
    wm_result_add_next_steps(&engine->result, &engine->table);
    if (status == WM_SYLVER_OUT_OF_MEMORY ||
        (status == WM_SYLVER_CANCELLED && wm_wants_more(search, position)))
        engine->result.shown.shortage = search->shortage;
    return status == WM_SYLVER_CANCELLED && !wm_wants_more(search, position) ? WM_SYLVER_DONE
                                                                             : status;
}

static void name_assumption(const wm_claim *claim, void *context)
{
    wm_sylver *engine = context;
    (void)REFUSE(engine,
                 *engine->refusal ? ", or that " : "this run disproves the assumption that ");
    for (size_t i = 0; i < claim->chosen_count; i++)
        (void)REFUSE(engine, i ? ", %ld" : "{%ld", claim->chosen[i]);
    (void)REFUSE(engine, "} is lost");
}

static wm_sylver_status refuse_conflict(wm_sylver *engine)
{
    wm_sweep_free(&engine->sweeps.sweep);
    wm_export_conflict(
        (Export){&engine->table, &engine->scan.table, name_assumption, .context = engine});
    if (!*engine->refusal)
        (void)REFUSE(engine, "this run disproves a claim that was taken on trust");
    return WM_SYLVER_REFUSED;
}

/* Without the scan, each move up to the bound that Quiet End leaves in doubt needs a sweep. A bound
 * that is past the sweep's limit is refused at once, and not after all the smaller moves. */
static bool can_reach(wm_sylver *engine, const Root *root, long up_to)
{
    if (!up_to || root->gcd == 1 || can_scan(root->gcd, root->frobenius))
        return true;
    const int64_t last_gap = root->frobenius / root->gcd;
    const bool is_symmetric = 2 * wm_semigroup_genus(&root->semigroup, root->gcd) == last_gap + 1;
    const long last = is_symmetric ? least_of(last_gap, up_to) : up_to,
               reached = wm_problem_pose(&engine->sweeps.problem, root->chosen, root->count, last);
    return reached == last ||
           REFUSE(engine,
                  "the move %ld leaves numbers above the limit of %d open: try moves up to %ld at "
                  "most",
                  reached + 1, WM_SYLVER_MAX_OPEN, reached);
}

wm_sylver_status wm_sylver_analyze(wm_sylver *engine, const long *chosen, size_t count,
                                   const wm_sylver_result **result)
{
    Root root;
    *result = NULL;
    const long prime = wm_lone_prime(chosen, count);
    if (prime > WM_SYLVER_MAX_SMALLEST && !engine->is_busy) {
        engine->refusal[0] = '\0';
        engine->table.conflict = (Conflict){0};
        engine->can_export = true;
        wm_result_from_prime(&engine->result, prime);
        *result = &engine->result.shown;
        return WM_SYLVER_DONE;
    }
    /* Hutchings settles every move of a prime at once, and so needs no bound. */
    const size_t bound = prime ? 0 : engine->options[WM_SYLVER_UP_TO];
    const long up_to = bound < ALL_MOVES ? (long)bound : ALL_MOVES - 1;
    if (!read_root(engine, chosen, count, &root) || !can_reach(engine, &root, up_to))
        return WM_SYLVER_REFUSED;
    wm_engine_begin(engine, root.gcd > 1);
    const wm_sylver_status status =
        root.gcd > 1 ? search(engine, &root, up_to) : sweep(engine, &root);
    wm_threads_dismiss(&engine->runtime.threads);
    engine->is_busy = false;
    if (engine->free_requested) {
        wm_sylver_free(engine);
        return WM_SYLVER_CANCELLED;
    }
    if (engine->table.conflict.position)
        return refuse_conflict(engine);
    *result = &engine->result.shown;
    return status;
}

static bool estimate_sweep(wm_sylver *engine, const Root *root)
{
    enum { MILLISECONDS = 150 };
    pose(engine, root);
    const bool fits = wm_problem_estimate(&engine->sweeps.problem, MILLISECONDS);
    wm_result_from_problem(&engine->result, &engine->sweeps.problem, NULL);
    return fits;
}

static bool estimate_scan(wm_sylver *engine, const Root *root)
{
    enum { MILLISECONDS = 40 };
    wm_result_start(&engine->result, root->chosen, root->count, NULL);
    const double shapes = wm_scan_shapes(&root->semigroup, MILLISECONDS);
    if (shapes > 0)
        wm_room_estimate(&engine->result.shown, shapes);
    return shapes > 0;
}

wm_sylver_status wm_sylver_estimate(wm_sylver *engine, const long *chosen, size_t count,
                                    const wm_sylver_result **result)
{
    Root root;
    *result = NULL;
    if (!read_root(engine, chosen, count, &root) ||
        !(root.gcd == 1 || can_scan(root.gcd, root.frobenius) ||
          REFUSE(engine, "an estimate needs gcd 1, or gcd 2 and no open even number above %d",
                 WM_SYLVER_MAX_EVEN)))
        return WM_SYLVER_REFUSED;
    *result = &engine->result.shown;
    if (root.gcd == 1 ? estimate_sweep(engine, &root) : estimate_scan(engine, &root))
        return WM_SYLVER_DONE;
    engine->result.shown.shortage = WM_SYLVER_SHORT_OF_SYSTEM;
    return WM_SYLVER_OUT_OF_MEMORY;
}
