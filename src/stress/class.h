/* Judges many solutions, each in a worker of its own, and makes their table. */
#ifndef STRESS_CLASS_H
#define STRESS_CLASS_H

#include "stress/campaign.h"
#include "stress/roster.h"

/* Returns the exit code. */
int judge_class(Campaign *campaign, Roster *roster);

#endif
