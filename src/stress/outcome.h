/* Tells the user how the campaign of one solution ended. */
#ifndef STRESS_OUTCOME_H
#define STRESS_OUTCOME_H

#include "stress/campaign.h"

/* If the solution has passed nothing, but passes a run in the Number Game's other format, names the
 * problem that has that format. Otherwise returns NULL. */
const char *other_problem(const Campaign *campaign, const Outcome *outcome);

/* A failing test is shrunk, shown and kept. Returns the exit code. */
int report_outcome(const Campaign *campaign, Outcome *outcome);

/* Says that only its judge's leniency let the solution pass. It is empty if that is not so. */
Message trimming_note(const Campaign *campaign, const Outcome *outcome);

#endif
