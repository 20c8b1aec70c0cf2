/* The solvers as a person meets them: with progress on a terminal, Ctrl-C, and advice. */
#ifndef COACH_ANALYST_H
#define COACH_ANALYST_H

#include "game/board.h"
#include "os/status.h"
#include "solve/resources.h"

typedef struct {
    wm_sylver *engine;
    wm_number_solver *small_solver;
    Resources resources;
    double started; /* when the analysis began */
    double drawn;   /* when its progress was last shown, or 0 */
    bool shows_progress;
} Analyst;

/* Returns false when memory runs out. Close it either way. */
bool analyst_open(Analyst *analyst, Resources resources);
void analyst_close(Analyst *analyst);

/* STATUS_BAD_INPUT is a refusal, which has no result and is left to the caller to report. After any
 * other failure the cause has been printed, and the result is partial. */
Status analyst_analyze(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result);

#endif
