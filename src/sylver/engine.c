/* The public interface, and the choice of which sweeps to run.
 *
 * One sweep with all the first moves settles everything, but settles it late. Small moves have far
 * smaller families, so the engine sweeps growing prefixes of the moves where that pays: briefly at
 * the start, to have something to show; to find the least winning move; and to prove what it still
 * can when the whole does not fit in memory. */
#include "sylver/engine.h"

#include <stdlib.h>

enum {
    WARM_UP_POSITIONS = 10000,
    QUICK_POSITIONS = 20000000, /* the budget when gcd is above 1 and no bound is given */
    DEFAULT_MEMORY = 1 << 30
};

static bool cancelled(void *context)
{
    wm_sylver *engine = context;
    const bool asked = !engine->doomed && engine->progress &&
                       engine->progress(&engine->problem.result, engine->context);
    return asked || engine->doomed;
}

wm_sylver *wm_sylver_new(void)
{
    wm_sylver *engine = calloc(1, sizeof *engine);
    if (!engine || !wm_crew_create(&engine->crew)) {
        free(engine);
        return NULL;
    }
    wm_sweep_create(&engine->sweep, &engine->crew, cancelled, engine);
    engine->sweep.levels.pool.limit = DEFAULT_MEMORY;
    return engine;
}

void wm_sylver_free(wm_sylver *engine)
{
    if (engine)
        engine->doomed = true;
    if (!engine || engine->busy)
        return;
    wm_sweep_free(&engine->sweep);
    wm_crew_destroy(&engine->crew);
    free(engine);
}

int wm_sylver_has_threads(void)
{
    return HAS_THREADS;
}

void wm_sylver_set(wm_sylver *engine, wm_sylver_option option, size_t value)
{
    switch (option) {
    case WM_SYLVER_THREADS:
        engine->crew.size = value < 1 ? 1 : value > MAX_WORKERS ? MAX_WORKERS : value;
        break;
    case WM_SYLVER_MEMORY:
        if (!engine->busy)
            wm_sweep_free(&engine->sweep);
        wm_crew_lock(&engine->crew);
        engine->sweep.levels.pool.limit = value;
        wm_crew_unlock(&engine->crew);
        break;
    case WM_SYLVER_FIRST:
        engine->asked.first = value != 0;
        break;
    case WM_SYLVER_UP_TO:
        engine->asked.up_to = value;
        break;
    case WM_SYLVER_KEEP:
        engine->asked.keep = value != 0;
        break;
    }
}

void wm_sylver_watch(wm_sylver *engine, wm_sylver_progress progress, void *context)
{
    engine->progress = progress;
    engine->context = context;
}

const char *wm_sylver_refusal(const wm_sylver *engine)
{
    return engine->busy ? "the engine is in the middle of an analysis" : engine->problem.refusal;
}

/* How many of the least moves are known to lose, or also to win if `or_win`. */
static size_t settled_prefix(const wm_sylver_result *result, bool or_win)
{
    size_t count = 0;
    while (count < result->move_count &&
           (result->moves[count].outcome == WM_SYLVER_LOSS ||
            (or_win && result->moves[count].outcome == WM_SYLVER_WIN)))
        count++;
    return count;
}

static bool found_first(const wm_sylver *engine)
{
    const wm_sylver_result *result = &engine->problem.result;
    return engine->options.first && settled_prefix(result, true) > settled_prefix(result, false);
}

static bool has_settled(const wm_sylver *engine, size_t count)
{
    return settled_prefix(&engine->problem.result, true) >= count || found_first(engine);
}

static bool is_on_a_budget(const wm_sylver *engine)
{
    return engine->problem.result.gcd > 1 && engine->options.up_to == 0;
}

static bool is_over_budget(const wm_sylver *engine)
{
    return is_on_a_budget(engine) && engine->problem.result.positions > QUICK_POSITIONS;
}

/* Brings the summary up to date with the moves. */
static void summarise(wm_sylver *engine)
{
    wm_sylver_result *result = &engine->problem.result;
    bool wins = false;
    result->settled_count = 0;
    for (size_t i = 0; i < result->move_count; i++) {
        result->settled_count += result->moves[i].outcome != WM_SYLVER_UNKNOWN;
        wins |= result->moves[i].outcome == WM_SYLVER_WIN;
    }
    result->complete = result->gcd == 1 && result->settled_count == result->move_count;
    result->outcome = wins ? WM_SYLVER_WIN : result->complete ? WM_SYLVER_LOSS : WM_SYLVER_UNKNOWN;
    result->memory = engine->sweep.levels.pool.allocated;
    if (result->peak_memory < result->memory)
        result->peak_memory = result->memory;
}

/* Settles the moves that lead into the levels kept from an earlier analysis. */
static void recall(wm_sylver *engine)
{
    Problem *problem = &engine->problem;
    const Sweep *sweep = &engine->sweep;
    if (!wm_levels_are_whole(&sweep->levels) ||
        !wm_position_forbids(&problem->root, sweep->family.modulus))
        return;
    const Position root =
        wm_position_make((int)sweep->family.modulus, problem->chosen, problem->result.chosen_count);
    for (size_t i = 0; i < problem->result.move_count; i++) {
        Trail trail = wm_trail_start(&root, problem->moves[i].number);
        if (trail.length < sweep->levels.count && wm_family_includes(&sweep->family, trail.gaps))
            for (size_t depth = 0; !wm_trail_follow(&trail, sweep, depth, &problem->moves[i]);)
                depth++;
    }
}

/* Sweeps the family of the least `count` moves, as deep as it takes to settle them. */
static wm_sylver_status sweep_moves(wm_sylver *engine, size_t count)
{
    Problem *problem = &engine->problem;
    Sweep *sweep = &engine->sweep;
    const uint64_t earlier_positions = problem->result.positions;
    for (size_t i = 0; i < count; i++)
        engine->trails[i] = wm_trail_start(&problem->root, problem->moves[i].number);
    wm_sylver_status status = wm_sweep_start(sweep, problem, count);
    for (; status == WM_SYLVER_DONE; status = wm_sweep_deepen(sweep)) {
        for (size_t i = 0; i < count; i++)
            if (problem->moves[i].outcome == WM_SYLVER_UNKNOWN)
                wm_trail_follow(&engine->trails[i], sweep, sweep->levels.count - 1,
                                &problem->moves[i]);
        problem->result.positions = earlier_positions + sweep->solved;
        summarise(engine);
        if (has_settled(engine, count) || is_over_budget(engine))
            break;
    }
    return status;
}

/* Sweeps ever longer prefixes of the moves, until all are settled or a sweep has more than `enough`
 * positions. Longer strides keep each sweep well above the last in size, which bounds the work that
 * is done twice. */
static wm_sylver_status climb(wm_sylver *engine, uint64_t enough)
{
    const wm_sylver_result *result = &engine->problem.result;
    uint64_t last_size = 0;
    bool overshot = false;
    for (size_t stride = 1; last_size <= enough && !has_settled(engine, result->move_count) &&
                            !is_over_budget(engine);) {
        const size_t count = settled_prefix(result, true) + stride;
        const wm_sylver_status status =
            sweep_moves(engine, count < result->move_count ? count : result->move_count);
        if (status == WM_SYLVER_OUT_OF_MEMORY && engine->options.first && stride > 1) {
            /* The least winning move may lie in a shorter prefix, which fits. */
            stride = (stride + 3) / 4;
            overshot = true;
            continue;
        }
        if (status != WM_SYLVER_DONE)
            return status;
        if (!overshot && engine->sweep.solved < 4 * last_size && stride < result->move_count)
            stride *= engine->sweep.solved < 2 * last_size ? 8 : 2;
        last_size = engine->sweep.solved;
    }
    return WM_SYLVER_DONE;
}

static wm_sylver_status settle(wm_sylver *engine)
{
    const size_t all = engine->problem.result.move_count;
    if (engine->options.first || is_on_a_budget(engine))
        return climb(engine, UINT64_MAX);
    wm_sylver_status status = climb(engine, WARM_UP_POSITIONS);
    if (status != WM_SYLVER_DONE || has_settled(engine, all))
        return status;
    status = sweep_moves(engine, all);
    return status == WM_SYLVER_OUT_OF_MEMORY ? climb(engine, UINT64_MAX) : status;
}

/* Drops what a sweep happened to settle beyond the question asked. */
static void trim(wm_sylver *engine)
{
    Problem *problem = &engine->problem;
    if (found_first(engine)) {
        for (size_t i = settled_prefix(&problem->result, false) + 1; i < problem->result.move_count;
             i++)
            problem->moves[i] = (wm_sylver_move){.number = problem->moves[i].number};
    } else if (is_over_budget(engine)) {
        problem->result.move_count = settled_prefix(&problem->result, true);
    }
}

wm_sylver_status wm_sylver_analyze(wm_sylver *engine, const long *chosen, size_t count,
                                   const wm_sylver_result **result)
{
    *result = NULL;
    if (engine->busy || !wm_problem_pose(&engine->problem, chosen, count, engine->asked.up_to))
        return WM_SYLVER_REFUSED;
    engine->options = engine->asked;
    engine->sweep.keep = engine->options.keep;
    engine->busy = true;
    recall(engine);
    const wm_sylver_status status = settle(engine);
    wm_crew_dismiss(&engine->crew);
    engine->busy = false;
    if (engine->doomed) {
        wm_sylver_free(engine);
        return WM_SYLVER_CANCELLED;
    }
    trim(engine);
    summarise(engine);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        engine->problem.result.shortage = engine->sweep.shortage;
    *result = &engine->problem.result;
    return status;
}
