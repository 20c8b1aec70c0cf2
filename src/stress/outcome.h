/* Judges one solution, and tells the user how its campaign ended. */
#ifndef STRESS_OUTCOME_H
#define STRESS_OUTCOME_H

#include "stress/campaign.h"

/* A solution's row of a class's table. It has no pointers, since it passes from one process to
 * another. */
typedef struct {
    TrialKind kind;
    Usage most;       /* 0 unless the solution has run */
    Message smallest; /* the failing input, on one line */
    Message detail;   /* the cause, on one line */
} Row;

/* A failing test is shrunk, shown and kept. A worker for a class prints only a Row. Returns the
 * exit code. */
int report_outcome(const Campaign *campaign, Outcome *outcome);

/* Builds the solution if it is a source file, runs its campaign, and reports the outcome. Returns
 * the exit code. */
int judge_single(Campaign *campaign);

#endif
