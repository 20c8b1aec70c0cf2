/* Tests one solution: builds it if it is a source file, runs its campaign, and reports. */
#ifndef STRESS_SINGLE_H
#define STRESS_SINGLE_H

#include "stress/campaign.h"

/* Returns the exit code. */
int judge_single(Campaign *campaign);

#endif
