/* What positions would cost, on stdout. */
#ifndef SYLVER_TOOL_REPORT_ESTIMATE_H
#define SYLVER_TOOL_REPORT_ESTIMATE_H

#include "sylver/tool/machine/resources.h"

/* Such as "40 s" or "3 days". */
Message duration_name(double seconds);

void print_estimate(Resources resources, const wm_sylver_result *result, bool as_json);

/* For a search that is incomplete. `only_winners` leaves out the moves that can only be refuted. */
void print_next_steps(Resources resources, const wm_sylver_result *result, bool only_winners);

#endif
