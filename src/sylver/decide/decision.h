/* Turns what the search knows of its root into the public result. */
#ifndef SYLVER_DECIDE_DECISION_H
#define SYLVER_DECIDE_DECISION_H

#include "sylver/decide/search.h"
#include "sylver/sweep/problem.h"

/* Besides the moves up to MAX_MOVES, there may be winners far beyond: at most one in each lane. */
enum { MAX_LISTED = MAX_MOVES + MAX_MODULUS };

typedef struct {
    wm_sylver_decision shown;
    long chosen[MAX_MODULUS];
    wm_sylver_move moves[MAX_LISTED];
    long refuted_up_to[MAX_LISTED];
} Decision;

void wm_decision_from_search(Decision *decision, const Search *search);
void wm_decision_from_analysis(Decision *decision, const wm_sylver_result *result);

#endif
