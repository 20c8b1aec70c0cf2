/* The rule by which the search shares out its work. A unit is one position of the sweep.
 *
 * Nobody knows in advance which move is cheap to settle, and some never can be. So the search goes
 * in rounds, each with twice the work of the last, and shares that among all that is still open.
 * Work is counted and not timed, so the same question gets the same answer on any machine. */
#ifndef SYLVER_ENGINE_SEARCH_SHARES_H
#define SYLVER_ENGINE_SEARCH_SHARES_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_BUDGET (UINT64_MAX >> 8) /* so that no multiple below overflows */

enum {
    FIRST_BUDGET = 1 << 12,
    SMALLER_REPLY_BUDGET = 1 << 16,  /* to better an answer that has been found */
    ESTIMATE_BUDGET = 1 << 17,       /* below this, to estimate a scan costs more than it saves */
    SHOWN_ESTIMATE_BUDGET = 1 << 22, /* about a second */
    POSITION_WORK = 1 << 6,          /* of meeting a new position */
    SWEEP_START_WORK = 1 << 9,
    SWEEP_ESTIMATE_BUDGET = 1 << 15, /* from this allowance on, a sweep is estimated first */
    ESTIMATE_WORK = 1 << 12,
    LOOK_AHEAD = 200, /* the root's moves up to this one are always tried against known losses */
    FIRST_STRIDE = 6
};

static inline uint64_t next_budget(uint64_t budget)
{
    return budget < MAX_BUDGET / 2 ? 2 * budget : budget;
}

/* Each sweep of a position goes a stride further than the last, and solves the last one's positions
 * again. The stride is steered so that each costs about three times the last: with less they would
 * repeat too much, and with more they would pass a cheap winner by too far. */
static inline long next_stride(long stride, uint64_t work_before, uint64_t work)
{
    if (work < 2 * work_before)
        return 2 * stride;
    if (work > 6 * (work_before + SWEEP_START_WORK))
        return (stride + 1) / 2;
    return stride;
}

static inline uint64_t next_sweep_work(uint64_t last_sweep)
{
    return last_sweep ? 3 * last_sweep : SWEEP_START_WORK;
}

static inline uint64_t largest_sweep_after(uint64_t last_sweep)
{
    return 4 * last_sweep + (1 << 15);
}

/* A sweep that is cut short is lost, so one that costs more than expected may go on for long. */
static inline uint64_t sweep_cutoff(uint64_t allowance)
{
    return 4 * allowance;
}

/* A sweep may find an odd winner long before the scan has rows, but is wasted if there is none. So
 * it keeps pace with the scan until it has had a twelfth of the scan's estimate, or without one
 * an eighth of each round. No store keeps a sweep, so a run that goes on from one would repeat it:
 * there it gets half a minute at most. The allowance is for all sweeps so far, and by the end of a
 * round the scan has had some four times that round's budget. */
static inline uint64_t sweeps_beside_scan(uint64_t budget, uint64_t scan_work, bool has_store)
{
    const uint64_t share = scan_work ? scan_work / 12 : budget / 8, brief = 1 << 28;
    const uint64_t most = has_store && brief < share ? brief : share;
    return most < 4 * budget ? most : 4 * budget;
}

/* A question about a few small moves is one that the sweep can finish alone, and sooner than the
 * scan. Its work grows steeply with the move, so "small" is up to three times the least number. */
static inline bool sweep_may_finish(long up_to, long least_chosen)
{
    return up_to > 0 && up_to <= 3 * least_chosen;
}

/* As sweeps_beside_scan, for the children of a root with gcd 2, where a sweep can refute but never
 * win. */
static inline uint64_t child_sweeps(uint64_t budget, uint64_t rank, bool beside_scan)
{
    return budget / (beside_scan ? 32 : 1) / (rank * rank);
}

/* For a gcd above 2. All children together get half the budget, and overspend it. */
static inline uint64_t own_sweeps(uint64_t budget, bool is_root)
{
    return is_root ? 2 * budget : budget;
}

static inline uint64_t children_share(uint64_t budget)
{
    return budget / 2;
}

/* A smaller move leaves a smaller game, and is likelier to win. So the least open child has rank 1
 * and gets the most. For one winner the shares fall a little faster than the rank, so that their
 * sum hardly grows. Where each move is wanted, a cheap one far down the list counts as much as the
 * first, so they fall more slowly. */
static inline uint64_t child_share(uint64_t budget, uint64_t rank, bool wants_each)
{
    uint64_t digits = 1;
    while (rank >> digits)
        digits++;
    return wants_each ? budget / rank : budget / (rank * digits);
}

/* A loss needs each of these children refuted, so the least gets no more than the others. */
static inline uint64_t obstacle_share(uint64_t budget, uint64_t obstacles)
{
    return budget / obstacles;
}

/* A small share would all go into getting started, and earlier children may have overspent. */
static inline bool is_worth_a_child(uint64_t budget, uint64_t rank, uint64_t spent)
{
    return budget / (rank * rank) >= 1 << 8 && spent <= 8 * budget;
}

/* The scan cannot stop within a piece, so it waits for a share that covers most of one. */
static inline bool is_worth_a_piece(uint64_t work_done, uint64_t end, uint64_t piece)
{
    return work_done + piece / 2 < end;
}

/* Early rows decide most children, so later rows get little while some child has none. */
static inline uint64_t later_rows_share(uint64_t budget, bool some_have_no_rows)
{
    return some_have_no_rows ? budget / 8 : budget;
}

#endif
