/* Tells what each file is that a student has handed in. */
#ifndef STRESS_HANDED_IN_H
#define STRESS_HANDED_IN_H

#include "base/text/message.h"

/* What a student may keep beside the source: a script that builds or cleans, or an old build. */
bool is_tool(const char *path);

/* What tools generate, such as a Python venv, is no student's work. `path`
 * is looked at from its first `start` bytes on. */
bool is_generated(const char *path, size_t start);

/* Why a file that is meant as a solution cannot be judged. It is "" if the file can be, and NULL if
 * it is no solution. */
const char *obstacle_of(const char *path);

/* For a file or a folder at the top of the class that has no solution. */
Message why_no_solution(const char *path);

#endif
