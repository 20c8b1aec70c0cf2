/* Judges many solutions. Each gets a worker of its own. */
#ifndef STRESS_CLASS_H
#define STRESS_CLASS_H

#include "base/cli/arguments.h"
#include "stress/campaign.h"

/* The campaign's words name the solutions. Returns the exit code. */
int judge_class(const Arguments *arguments, const Campaign *campaign);

#endif
