/* The choice of which sweeps to run.
 *
 * One sweep with all the first moves settles everything, but settles it late. Small moves have far
 * smaller families, so the engine sweeps growing prefixes of the moves where that pays: briefly at
 * the start, to have something to show; to find the least winning move; and to prove what it still
 * can when the whole does not fit in memory. */
#include "sylver/engine.h"

enum {
    WARM_UP_POSITIONS = 10000,
    SHORT_JOB = 30000, /* positions, below which an estimate would cost as much as it saves */
    SHORT_REACH = 40   /* with no larger number open, a whole sweep is about that small */
};

typedef struct {
    wm_sylver *engine;
    bool first;
    uint64_t budget;
} Task;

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

static bool found_first(const Task *task)
{
    const wm_sylver_result *result = &task->engine->problem.result;
    return task->first && settled_prefix(result, true) > settled_prefix(result, false);
}

static bool has_settled(const Task *task, size_t count)
{
    return settled_prefix(&task->engine->problem.result, true) >= count || found_first(task);
}

static bool is_over_budget(const Task *task)
{
    return task->engine->problem.result.positions > task->budget;
}

void wm_summarise(wm_sylver *engine)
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
        !wm_semigroup_forbids(&problem->root, sweep->family.modulus))
        return;
    const Semigroup root = wm_semigroup_make((int)sweep->family.modulus, problem->chosen,
                                             problem->result.chosen_count);
    for (size_t i = 0; i < problem->result.move_count; i++) {
        Trail trail = wm_trail_start(&root, problem->moves[i].number);
        if (trail.length < sweep->levels.count && wm_family_includes(&sweep->family, trail.kunz))
            for (size_t depth = 0; !wm_trail_follow(&trail, sweep, depth, &problem->moves[i]);)
                depth++;
    }
}

/* Sweeps the family of the least `count` moves, as deep as it takes to settle them. */
static wm_sylver_status sweep_moves(const Task *task, size_t count)
{
    wm_sylver *engine = task->engine;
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
        wm_summarise(engine);
        if (has_settled(task, count) || is_over_budget(task))
            break;
    }
    return status;
}

static bool is_estimated(const wm_sylver *engine)
{
    return engine->problem.result.expected_positions > 0;
}

/* A first look takes under a millisecond. A second is in proportion to the job, or to the risk that
 * it does not fit. With no memory for either, the work goes on without. */
static void estimate(wm_sylver *engine)
{
    Problem *problem = &engine->problem;
    Census *census = &engine->census;
    if (is_estimated(engine) ||
        !wm_census_of_problem(census, problem, wm_census_samples(problem, 0)))
        return;
    const bool may_not_fit =
        4 * wm_sweep_bytes(census, problem) > (double)memory_left(&engine->memory);
    const double milliseconds =
        may_not_fit || census->positions > 2e8 ? 50 : census->positions / 4e6;
    if (milliseconds > 1 &&
        !wm_census_of_problem(census, problem, wm_census_samples(problem, milliseconds)))
        return;
    problem->result.expected_positions = census->positions;
    problem->result.expected_memory = wm_sweep_bytes(census, problem);
}

/* How many more moves the next sweep should take in. The work that is done twice stays small if
 * each sweep is several times the last, and if none comes so near to the whole that it might as
 * well be the whole. */
static size_t stride_by_estimate(const wm_sylver *engine, size_t settled)
{
    enum { GROWTH = 4 };
    const double *sizes = engine->census.by_move;
    const size_t all = engine->problem.result.move_count;
    double goal = sizes[all - 1];
    while (goal / GROWTH > 2 * (double)engine->sweep.solved && goal / GROWTH >= sizes[settled])
        goal /= GROWTH;
    size_t count = settled + 1;
    while (count < all && sizes[count] <= goal)
        count++;
    return count - settled;
}

/* Sweeps ever longer prefixes of the moves, until all are settled or a sweep has more than `enough`
 * positions. While sweeps are too small for an estimate to pay, the stride grows if they do not. */
static wm_sylver_status climb(const Task *task, uint64_t enough)
{
    wm_sylver *engine = task->engine;
    const wm_sylver_result *result = &engine->problem.result;
    uint64_t last_size = 0;
    bool overshot = false;
    for (size_t stride = 1;
         last_size <= enough && !has_settled(task, result->move_count) && !is_over_budget(task);) {
        const size_t settled = settled_prefix(result, true);
        if (task->first && task->budget == NO_BUDGET && last_size > SHORT_JOB && !overshot) {
            estimate(engine);
            stride = is_estimated(engine) ? stride_by_estimate(engine, settled) : stride;
        }
        const wm_sylver_status status = sweep_moves(
            task, settled + stride < result->move_count ? settled + stride : result->move_count);
        if (status == WM_SYLVER_OUT_OF_MEMORY && task->first && stride > 1) {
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

static wm_sylver_status settle(const Task *task)
{
    wm_sylver *engine = task->engine;
    const wm_sylver_result *result = &engine->problem.result;
    if (task->first || task->budget != NO_BUDGET)
        return climb(task, UINT64_MAX);
    wm_sylver_status status = climb(task, WARM_UP_POSITIONS);
    if (status != WM_SYLVER_DONE || has_settled(task, result->move_count))
        return status;
    if (engine->problem.reach > SHORT_REACH)
        estimate(engine);
    /* The callback hears the estimate here, and may raise the cap. */
    if (wm_engine_cancelled(engine))
        return WM_SYLVER_CANCELLED;
    const bool may_fit = result->expected_memory < 1.5 * (double)memory_left(&engine->memory);
    status = may_fit ? sweep_moves(task, result->move_count) : WM_SYLVER_OUT_OF_MEMORY;
    if (status != WM_SYLVER_OUT_OF_MEMORY)
        return status;
    estimate(engine);
    return climb(task, UINT64_MAX);
}

/* Drops what a sweep happened to settle beyond the question asked. */
static void trim(const Task *task)
{
    wm_sylver *engine = task->engine;
    Problem *problem = &engine->problem;
    if (found_first(task)) {
        for (size_t i = settled_prefix(&problem->result, false) + 1; i < problem->result.move_count;
             i++)
            problem->moves[i] = (wm_sylver_move){.number = problem->moves[i].number};
    } else if (is_over_budget(task)) {
        problem->result.move_count = settled_prefix(&problem->result, true);
    }
}

wm_sylver_status wm_settle(wm_sylver *engine, bool first, uint64_t budget)
{
    const Task task = {engine, first, budget};
    engine->sweep.levels.pool.limit = memory_left(&engine->memory);
    recall(engine);
    const wm_sylver_status status = settle(&task);
    trim(&task);
    wm_summarise(engine);
    return status;
}
