/* What the sweep is asked, how large that is, and what it answers. */
#ifndef SYLVER_ENGINE_SWEEP_PROBLEM_H
#define SYLVER_ENGINE_SWEEP_PROBLEM_H

#include "sylver/engine/base/semigroup.h"

#define NO_BUDGET UINT64_MAX

typedef struct {
    /* wm_problem_pose sets all fields. */
    long chosen[MAX_MODULUS]; /* the minimal generators */
    size_t chosen_count;
    int gcd;
    Semigroup root; /* with a modulus at which every lane's count fits a byte */
    int reach;      /* no move, and no number left open by one, is larger */

    /* The caller may then narrow the question. */
    bool first; /* stop at the least move that wins */
    /* A caller that sets a budget paces the moves itself, so the first sweep takes them all. Past
     * that many positions, the moves that are left stay unsettled. */
    uint64_t budget;
    bool is_skipped[MAX_MOVES]; /* by index in `moves`: the caller does not need it settled */

    /* The sweep fills these in as it goes. */
    wm_sylver_move moves[MAX_MOVES]; /* ascending */
    size_t move_count;
    uint64_t positions;

    /* wm_problem_estimate sets these. */
    double expected_positions;          /* 0 until there is an estimate */
    double expected_memory;             /* the most bytes that the tables would take */
    double expected_by_move[MAX_MOVES]; /* the positions that follow the moves up to that index */
} Problem;

/* Lists the moves up to `last` that leave a finite position, and stops before one that would leave
 * a number above WM_SYLVER_MAX_OPEN open. Returns how far it came. `chosen` are minimal generators.
 */
long wm_problem_pose(Problem *problem, const long *chosen, size_t count, long last);

/* Estimates the size of the sweep, without listing its positions, in about that long. Returns false
 * when memory runs out. */
bool wm_problem_estimate(Problem *problem, double milliseconds);

#endif
