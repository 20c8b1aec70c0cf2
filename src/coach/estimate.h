/* --estimate: what a position would cost, on stdout. */
#ifndef COACH_ESTIMATE_H
#define COACH_ESTIMATE_H

#include "coach/analyst.h"

void print_estimate(const Analyst *analyst, const wm_sylver_result *result, bool as_json);

#endif
