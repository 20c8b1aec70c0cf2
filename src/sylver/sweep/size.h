/* Estimates how many positions can follow from one, without listing them. */
#ifndef SYLVER_SWEEP_SIZE_H
#define SYLVER_SWEEP_SIZE_H

#include "sylver/sweep/problem.h"

typedef struct {
    double positions;
    double widest;             /* the most with one number of open numbers */
    double by_move[MAX_MOVES]; /* how many follow one of the problem's moves up to that index */
} Census;

/* More samples are more exact, and take about `samples` * modulus^2 * 20 ns. These return false
 * when memory runs out. */
bool wm_census_of_problem(Census *census, const Problem *problem, size_t samples);

/* For gcd 2: the shapes of all parts. Only `positions` is set. */
bool wm_census_of_shapes(Census *census, const Problem *problem, size_t samples);

/* The most bytes that the tables of a sweep, or of the early rows of a scan, would take. */
double wm_sweep_bytes(const Census *census, const Problem *problem);
double wm_scan_bytes(const Census *census);

/* How many samples take about that long. */
size_t wm_census_samples(const Problem *problem, double milliseconds);

#endif
