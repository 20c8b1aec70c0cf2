/* Tells what kind of program a file is, and why the system did not run it. */
#ifndef STRESS_PROGRAMS_H
#define STRESS_PROGRAMS_H

#include "base/text/message.h"
#include "stress/os/process.h"

/* Whether the file starts with #!. */
bool is_script(const char *path);

/* Whether it is compiled code, for any system. */
bool is_compiled(const char *path);

/* `program` is the first word of a command that ended so. */
Message why_it_cannot_run(const char *program, EndingKind kind);

#endif
