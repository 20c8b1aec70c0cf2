/* The rule by which the search shares out its work. A unit is one position of the sweep.
 *
 * Nobody knows in advance which move is cheap to settle, and some never can be. So the search goes
 * in rounds, each with twice the work of the last, and shares that among all that is still open.
 * Work is counted and not timed, so the same question gets the same answer on any machine. */
#ifndef SYLVER_SEARCH_SHARES_H
#define SYLVER_SEARCH_SHARES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    FIRST_BUDGET = 1 << 12,
    SMALLER_REPLY_BUDGET = 1 << 16, /* to better an answer that has been found */
    POSITION_WORK = 1 << 6,         /* of meeting a new position */
    SWEEP_START_WORK = 1 << 9
};

static inline uint64_t next_budget(uint64_t budget)
{
    return budget < UINT64_MAX / 16 ? 2 * budget : budget;
}

/* A position that the scan cannot take gives half to its coprime moves, and half to its children.
 * One that it can take gives all to the scan, and a little more to the sweep. */
static inline uint64_t sweep_share(uint64_t budget, bool beside_scan)
{
    return budget / (beside_scan ? 64 : 2);
}

static inline uint64_t children_share(uint64_t budget)
{
    return budget / 2;
}

/* A smaller move leaves a smaller game. So the least open child has rank 1 and gets the most, and
 * the shares fall with the square of the rank: the sum stays bounded, and no child starves. */
static inline uint64_t child_share(uint64_t budget, uint64_t rank)
{
    return budget / (rank * rank);
}

/* A small share would all go into getting started, and earlier children may have overspent. */
static inline bool is_worth_a_child(uint64_t share, uint64_t budget, uint64_t spent)
{
    return share >= 1 << 8 && spent <= 4 * budget;
}

/* A sweep that is cut short is lost, so the next is only worth starting with much more. */
static inline bool is_worth_a_sweep(uint64_t budget, uint64_t last_budget)
{
    return budget > 0 && budget / 4 >= last_budget;
}

/* Early rows decide most children, so later rows get little while some child has none. */
static inline uint64_t later_rows_share(uint64_t budget, bool some_have_no_rows)
{
    return some_have_no_rows ? budget / 8 : budget;
}

#endif
