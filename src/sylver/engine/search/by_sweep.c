/* Settles a position's least coprime moves with the sweep. That is far cheaper than the scan while
 * the moves are small, and the only way where the gcd is not 2. */
#include "sylver/engine/search/search.h"

#include "sylver/engine/base/sample.h"
#include "sylver/engine/search/shares.h"

#include <stdlib.h>

static void take_results(Search *search, Position *position)
{
    const Problem *problem = &search->sweeps->problem;
    Memory *memory = &search->runtime->memory;
    for (size_t i = 0; i < problem->move_count; i++) {
        const wm_sylver_move move = problem->moves[i];
        if (move.outcome == WM_SYLVER_UNKNOWN && !problem->is_skipped[i])
            break;
        if (move.outcome == WM_SYLVER_WIN)
            wm_search_check(search,
                            wm_share_winner(search->table, position,
                                            (WinningMove){move.number, .source = FROM_SWEEP}));
        else if (move.outcome == WM_SYLVER_LOSS)
            wm_search_check(search, wm_add_reply(memory, position, move.number,
                                                 (WinningMove){move.reply, .source = FROM_SWEEP}));
    }
    wm_search_conclude(search, position);
    search->has_news = true;
}

/* One sweep, of the moves up to `last`. */
static void sweep_up_to(Search *search, Position *position, long last, uint64_t budget)
{
    Problem *problem = &search->sweeps->problem;
    const long reached = wm_problem_pose(problem, position->chosen, position->chosen_count, last);
    const Semigroup semigroup = semigroup_of(position);
    for (size_t i = 0; i < problem->move_count; i++) {
        const long move = problem->moves[i].number;
        problem->is_skipped[i] = move <= position->examined ||
                                 wm_is_quiet(position, &semigroup, move) ||
                                 wm_best_answer(position, &semigroup, move, NULL).number;
    }
    problem->first = position != search->root || search->want != WANT_ALL;
    problem->budget = budget;
    const wm_sylver_status status = wm_sweep_solve(search->sweeps);
    search->swept += problem->positions + SWEEP_START_WORK;
    problem->positions = 0;
    wm_sweep_free(&search->sweeps->sweep);
    if (status == WM_SYLVER_OUT_OF_MEMORY)
        search->shortage = search->runtime->memory.shortage;
    else if (status == WM_SYLVER_CANCELLED)
        search->status = status;
    take_results(search, position);
    effort_of(search, position)->sweep_stuck =
        status == WM_SYLVER_OUT_OF_MEMORY || (reached < last && position->examined >= reached);
}

/* The last move of a sweep that goes `stride` further, as far as those moves are wanted. */
static long last_within(const Search *search, const Position *position, long stride)
{
    long last =
        least_of(least_of(position->examined + stride, MAX_MOVES + 1), wm_coprime_bound(position));
    while (last > position->examined + 1 && !wm_wants_move(search, position, last))
        last--;
    return last;
}

/* A sweep costs about twice the positions that follow its largest move. Returns 0 if there is no
 * estimate. */
static uint64_t estimate_sweep(Search *search, const Position *position, long last)
{
    Semigroup after = semigroup_of(position);
    while (!is_coprime(position, last))
        last--;
    wm_semigroup_play(&after, last);
    Sample sample;
    if (last < 2 || wm_semigroup_frobenius(&after) > WM_SYLVER_MAX_OPEN ||
        !wm_sample(&sample, &after, 0, 0))
        return 0;
    free(sample.apery);
    search->swept += ESTIMATE_WORK;
    return 2 * sample.total < (double)MAX_BUDGET ? (uint64_t)(2 * sample.total) : MAX_BUDGET;
}

/* A stride that suited the last sweep may make the next a hundred times as large. So this shortens
 * the stride until an estimate allows it, and notes what the sweep will cost. */
static void plan_sweep(Search *search, Position *position, long stride)
{
    Effort *effort = effort_of(search, position);
    long least = position->examined + 1;
    while (!is_coprime(position, least))
        least++;
    long last = last_within(search, position, stride);
    uint64_t work = estimate_sweep(search, position, last);
    while (last > least && work > largest_sweep_after(effort->last_sweep)) {
        last = least + (last - least) / 2;
        work = estimate_sweep(search, position, last);
    }
    effort->next_last = last;
    effort->next_work = work ? work : next_sweep_work(effort->last_sweep);
}

bool wm_try_sweep(Search *search, Position *position, uint64_t allowance)
{
    Effort *effort = effort_of(search, position);
    while (goes_on(search) && !effort->sweep_stuck && wm_wants_coprime(search, position)) {
        const long step = effort->stride ? effort->stride : FIRST_STRIDE;
        if (effort->next_last <= position->examined && allowance >= SWEEP_ESTIMATE_BUDGET)
            plan_sweep(search, position, step);
        const bool is_planned = effort->next_last > position->examined;
        if (effort->swept + (is_planned ? effort->next_work : next_sweep_work(effort->last_sweep)) >
            allowance)
            break;
        const long last = last_within(search, position,
                                      is_planned ? effort->next_last - position->examined : step);
        const long stride = last - position->examined;
        const uint64_t before = search->swept;
        sweep_up_to(search, position, last, sweep_cutoff(allowance));
        const uint64_t work = search->swept - before;
        effort->stride = next_stride(stride, effort->last_sweep, work);
        effort->last_sweep = work;
        effort->swept += work;
        effort->next_last = 0;
    }
    return !effort->sweep_stuck && wm_wants_coprime(search, position);
}
