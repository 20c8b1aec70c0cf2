/* The solvers as a person meets them: with progress on a terminal, Ctrl-C, and advice. */
#ifndef COACH_ANALYST_H
#define COACH_ANALYST_H

#include "judge/board.h"
#include "text/status.h"

typedef struct {
    wm_sylver *engine;
    wm_number_solver *small_solver;
    uint64_t memory;
    double started, drawn; /* when the analysis began, and its progress was last shown, or 0 */
    bool shows_progress;
} Analyst;

/* `memory` is for the whole program, and 0 asks for the default; so does 0 `threads`. Returns false
 * when memory runs out. Close it either way. */
bool analyst_open(Analyst *analyst, uint64_t memory, size_t threads);
void analyst_close(Analyst *analyst);

/* STATUS_BAD_INPUT is a refusal, which has no result and is left to the caller to report. After any
 * other failure the cause has been printed, and the result is partial. */
Status analyst_analyze(Analyst *analyst, const Chosen *chosen, const wm_sylver_result **result);

#endif
