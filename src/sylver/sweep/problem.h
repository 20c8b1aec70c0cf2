/* Turns the numbers that a caller chose into the list of moves to settle. */
#ifndef SYLVER_SWEEP_PROBLEM_H
#define SYLVER_SWEEP_PROBLEM_H

#include "sylver/base/semigroup.h"

#include <winmove/sylver.h>

/* A first move is at most one modulus above the largest number that it leaves open. */
enum { MAX_MOVES = WM_SYLVER_MAX_OPEN + MAX_MODULUS };

typedef struct {
    wm_sylver_result result;
    Semigroup root; /* with a modulus at which every lane's count fits a byte */
    int reach;      /* no move, and no number left open by one, is larger */
    char refusal[160];
    long chosen[MAX_MODULUS]; /* what `result` points to */
    wm_sylver_move moves[MAX_MOVES];
} Problem;

/* The last move of an analysis with a gcd above 1 and no bound. */
enum { QUICK_UP_TO = 100 };

/* Whether the numbers are moves, with the least within the limit. Any may be as large as an
 * int32_t. */
bool wm_is_position(const long *chosen, size_t count);

/* These two return false after writing a refusal. The first only finds the minimal form. */
bool wm_problem_check(Problem *problem, const long *chosen, size_t count);
bool wm_problem_pose(Problem *problem, const long *chosen, size_t count, size_t up_to);

/* For numbers that pass the check: lists the coprime moves up to `last`, or as many as the limits
 * allow. Returns how far that is. */
long wm_problem_pose_part(Problem *problem, const long *chosen, size_t count, long last);

#endif
