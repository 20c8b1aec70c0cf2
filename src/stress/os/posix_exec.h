/* Finds a program, and turns this process into it. */
#ifndef STRESS_OS_POSIX_EXEC_H
#define STRESS_OS_POSIX_EXEC_H

#include "stress/os/process.h"

/* Returns only if it fails, with the cause. */
EndingKind execute(char *const *command);

#endif
