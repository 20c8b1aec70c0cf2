/* Cuts a failing test down to a small one that fails in the same way. */
#ifndef STRESS_SHRINK_H
#define STRESS_SHRINK_H

#include "stress/trial.h"

/* Replaces the test and its trial each time that a smaller one fails. It gives up after a few
 * hundred runs, or a few that reach the time limit. */
void shrink(const Solution *solution, uint64_t seed, Test *test, Trial *trial);

#endif
