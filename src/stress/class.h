/* Judges many solutions. Each gets a worker of its own. */
#ifndef STRESS_CLASS_H
#define STRESS_CLASS_H

#include "stress/campaign.h"
#include "stress/roster.h"

/* Returns the exit code. */
int judge_class(Campaign *campaign, Roster *roster);

#endif
