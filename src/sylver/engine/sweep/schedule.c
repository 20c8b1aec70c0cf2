/* The choice of which sweeps to run.
 *
 * One sweep with all the first moves settles everything, but settles it late. Small moves have far
 * smaller families, so we sweep growing prefixes of the moves where that pays: briefly at
 * the start, to have something to show; to find the least winning move; and to prove what it still
 * can when the whole does not fit in memory. */
#include "sylver/engine/sweep/schedule.h"

#include <assert.h>

enum {
    WARM_UP_POSITIONS = 10000,
    SHORT_JOB = 30000, /* positions, below which an estimate would cost as much as it saves */
    SHORT_REACH = 40   /* with no larger number open, a whole sweep is about that small */
};

/* A trail at level 0, to the position after `move`. `root` must have the sweep's modulus. */
static Trail start_trail(const Semigroup *root, int move)
{
    Semigroup after = *root;
    wm_semigroup_play(&after, move);
    Trail trail = {.node = FIRST_NODE};
    trail.length = (size_t)wm_semigroup_kunz(&after, trail.kunz);
    return trail;
}

static void read_replies(const unsigned char *wins, int modulus, wm_sylver_move *move)
{
    for (int lane = 1; lane < modulus && wins[lane] != LOST; lane++) {
        const int reply = (wins[lane] - 1) * modulus + lane;
        if (wins[lane] && (move->reply_count++ == 0 || reply < move->reply))
            move->reply = reply;
    }
    assert(move->reply != 1 && (move->reply_count == 0) == (wins[0] == LOST));
    move->outcome = move->reply_count ? WM_SYLVER_LOSS : WM_SYLVER_WIN;
}

/* The trail must have come to level `depth`. If it ends there, fills in the move's outcome and
 * returns true. Otherwise steps to the next level, which need not be built yet. */
static bool follow_trail(Trail *trail, const Sweep *sweep, size_t depth, wm_sylver_move *move)
{
    assert(depth <= trail->length && wm_family_includes(&sweep->family, trail->kunz));
    assert(depth + 1 == sweep->level_count ||
           (depth < sweep->level_count && has_all_levels(sweep)));
    assert(trail->node != NO_NODE);
    const unsigned char *node =
        node_at(sweep->levels[depth].pages, trail->node, sweep->kernel->node_size);
    if (depth == trail->length) {
        read_replies(node, (int)sweep->family.modulus, move);
        return true;
    }
    do {
        if (++trail->lane == sweep->family.modulus) {
            trail->lane = 0;
            trail->row++;
            assert(trail->row < MANY_GAPS);
        }
    } while (trail->kunz[trail->lane] <= trail->row);
    trail->node = sweep->kernel->shoot(node, trail->lane);
    return false;
}

/* How many of the least moves are skipped or known to lose, or also to win if `or_win`. */
static size_t settled_prefix(const Problem *problem, bool or_win)
{
    size_t count = 0;
    while (count < problem->move_count &&
           (problem->is_skipped[count] || problem->moves[count].outcome == WM_SYLVER_LOSS ||
            (or_win && problem->moves[count].outcome == WM_SYLVER_WIN)))
        count++;
    return count;
}

static bool found_first(const Problem *problem)
{
    return problem->first && settled_prefix(problem, true) > settled_prefix(problem, false);
}

static bool has_settled(const Problem *problem, size_t count)
{
    return settled_prefix(problem, true) >= count || found_first(problem);
}

static bool is_over_budget(const Problem *problem)
{
    return problem->positions > problem->budget;
}

/* The bytes that a new sweep could have. */
static double room(const Schedule *schedule)
{
    const BlockPool *pool = &schedule->sweep.pool;
    return (double)(memory_left(pool->memory) + pool_bytes(pool));
}

/* Settles the moves that lead into the levels kept from an earlier analysis. */
static void recall(const Sweep *sweep, Problem *problem)
{
    if (!has_all_levels(sweep) || !forbids(&problem->root, sweep->family.modulus))
        return;
    const Semigroup root =
        wm_semigroup_make((int)sweep->family.modulus, problem->chosen, problem->chosen_count);
    for (size_t i = 0; i < problem->move_count; i++) {
        Trail trail = start_trail(&root, problem->moves[i].number);
        if (trail.length < sweep->level_count && wm_family_includes(&sweep->family, trail.kunz))
            for (size_t depth = 0; !follow_trail(&trail, sweep, depth, &problem->moves[i]);)
                depth++;
    }
}

/* Sweeps the family of the least `count` moves, as deep as it takes to settle them. */
static wm_sylver_status sweep_once(Schedule *schedule, size_t count)
{
    Problem *problem = &schedule->problem;
    Sweep *sweep = &schedule->sweep;
    const uint64_t earlier_positions = problem->positions;
    for (size_t i = 0; i < count; i++)
        schedule->trails[i] = start_trail(&problem->root, problem->moves[i].number);
    wm_sylver_status status = wm_sweep_start(sweep, problem, count);
    for (; status == WM_SYLVER_DONE; status = wm_sweep_deepen(sweep)) {
        for (size_t i = 0; i < count; i++)
            if (!problem->is_skipped[i] && problem->moves[i].outcome == WM_SYLVER_UNKNOWN)
                follow_trail(&schedule->trails[i], sweep, sweep->level_count - 1,
                             &problem->moves[i]);
        problem->positions = earlier_positions + sweep->solved;
        if (has_settled(problem, count) || is_over_budget(problem))
            break;
    }
    return status;
}

/* More threads must not lose an answer, so a sweep that narrowly fails is tried again by one. */
static wm_sylver_status sweep_moves(Schedule *schedule, size_t count)
{
    Sweep *sweep = &schedule->sweep;
    const uint64_t earlier_positions = schedule->problem.positions;
    wm_sylver_status status = sweep_once(schedule, count);
    if (status == WM_SYLVER_OUT_OF_MEMORY && sweep->may_fit_alone) {
        schedule->problem.positions = earlier_positions;
        sweep->workers.is_alone = true;
        status = sweep_once(schedule, count);
        sweep->workers.is_alone = false;
    }
    return status;
}

/* A first look takes under a millisecond. A second is in proportion to the job, or to the risk that
 * it does not fit. A look that finds no memory is left out. */
static void estimate(Schedule *schedule)
{
    Problem *problem = &schedule->problem;
    if (problem->expected_positions > 0 || !wm_problem_estimate(problem, 0))
        return;
    const double positions = problem->expected_positions;
    const bool may_not_fit = 4 * problem->expected_memory > room(schedule);
    const double milliseconds = may_not_fit || positions > 2e8 ? 50 : positions / 4e6;
    if (milliseconds > 1)
        (void)wm_problem_estimate(problem, milliseconds);
}

/* How many more moves the next sweep should take in. The work that is done twice stays small if
 * each sweep is several times the last, and if none comes so near to the whole that it might as
 * well be the whole. */
static size_t stride_by_estimate(const Schedule *schedule, size_t settled)
{
    enum { GROWTH = 4 };
    const double *sizes = schedule->problem.expected_by_move;
    const size_t all = schedule->problem.move_count;
    double goal = sizes[all - 1];
    while (goal / GROWTH > 2 * (double)schedule->sweep.solved && goal / GROWTH >= sizes[settled])
        goal /= GROWTH;
    size_t count = settled + 1;
    while (count < all && sizes[count] <= goal)
        count++;
    return count - settled;
}

/* Sweeps ever longer prefixes of the moves, until all are settled or a sweep has more than `enough`
 * positions. While sweeps are too small for an estimate to pay, the stride grows if they do not. */
static wm_sylver_status climb(Schedule *schedule, uint64_t enough)
{
    const Problem *problem = &schedule->problem;
    uint64_t last_size = 0;
    bool overshot = false;
    const bool is_paced = problem->budget != NO_BUDGET;
    for (size_t stride = is_paced ? problem->move_count : 1;
         last_size <= enough && !has_settled(problem, problem->move_count) &&
         !is_over_budget(problem);) {
        const size_t settled = settled_prefix(problem, true);
        if (problem->first && !is_paced && last_size > SHORT_JOB && !overshot) {
            estimate(schedule);
            stride =
                problem->expected_positions > 0 ? stride_by_estimate(schedule, settled) : stride;
        }
        const wm_sylver_status status =
            sweep_moves(schedule, settled + stride < problem->move_count ? settled + stride
                                                                         : problem->move_count);
        if (status == WM_SYLVER_OUT_OF_MEMORY && (problem->first || is_paced) && stride > 1) {
            /* A winning move may lie in a shorter prefix, which fits. */
            stride = (stride + 3) / 4;
            overshot = true;
            continue;
        }
        if (status != WM_SYLVER_DONE)
            return status;
        if (!overshot && schedule->sweep.solved < 4 * last_size && stride < problem->move_count)
            stride *= schedule->sweep.solved < 2 * last_size ? 8 : 2;
        last_size = schedule->sweep.solved;
    }
    return WM_SYLVER_DONE;
}

static wm_sylver_status settle(Schedule *schedule)
{
    const Problem *problem = &schedule->problem;
    if (problem->first || problem->budget != NO_BUDGET)
        return climb(schedule, UINT64_MAX);
    wm_sylver_status status = climb(schedule, WARM_UP_POSITIONS);
    if (status != WM_SYLVER_DONE || has_settled(problem, problem->move_count))
        return status;
    if (problem->reach > SHORT_REACH)
        estimate(schedule);
    /* The callback hears the estimate here, and may raise the cap. */
    if (is_cancelled(schedule->sweep.workers.runtime))
        return WM_SYLVER_CANCELLED;
    const bool may_fit = problem->expected_memory < 1.5 * room(schedule);
    status = may_fit ? sweep_moves(schedule, problem->move_count) : WM_SYLVER_OUT_OF_MEMORY;
    if (status != WM_SYLVER_OUT_OF_MEMORY)
        return status;
    estimate(schedule);
    return climb(schedule, UINT64_MAX);
}

/* Drops what a sweep happened to settle beyond the question asked. */
static void trim(Problem *problem)
{
    if (!found_first(problem))
        return;
    for (size_t i = settled_prefix(problem, false) + 1; i < problem->move_count; i++)
        problem->moves[i] = (wm_sylver_move){.number = problem->moves[i].number};
}

wm_sylver_status wm_sweep_solve(Schedule *schedule)
{
    recall(&schedule->sweep, &schedule->problem);
    const wm_sylver_status status = settle(schedule);
    trim(&schedule->problem);
    return status;
}
