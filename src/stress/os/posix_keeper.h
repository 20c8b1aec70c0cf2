/* The keeper is a process that stands between us and the program under test. It kills the program
 * and all that it started as soon as the program ends, or its line to us closes. That line closes
 * however we end, even by SIGKILL, so nothing is ever left running. */
#ifndef STRESS_OS_POSIX_KEEPER_H
#define STRESS_OS_POSIX_KEEPER_H

#include "stress/os/process.h"

#include <sys/types.h>

/* Call it in a new process. `streams` become the program's stdin, stdout and stderr. It writes one
 * Ending to the socket `line`. */
_Noreturn void keep(const Launch *launch, const int streams[3], int line);

/* The time of a keeper's descendants, living or waited for, and the memory that the largest holds
 * now. */
Usage family_usage(pid_t keeper);

#endif
