/* All descendants of a process, where the system can list them: on Linux. */
#ifndef STRESS_OS_POSIX_FAMILY_H
#define STRESS_OS_POSIX_FAMILY_H

#include "stress/os/process.h"

#include <sys/types.h>

/* Makes orphans among the caller's descendants its own children, so that none can slip away. */
void family_adopt_orphans(void);

/* Returns false if it found none. */
bool family_kill(pid_t ancestor);

/* The time of the descendants, living or waited for, and the memory that the largest holds now. */
Usage family_usage(pid_t ancestor);

#endif
