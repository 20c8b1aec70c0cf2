/* Builds a source file as a judge does: alone in a folder of its own, and under a fixed name. So
 * the user's name for the file reaches no compiler, and the solution's own files land in that
 * folder. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "base/os/scratch.h"
#include "kit/paths.h"
#include "stress/trial.h"

/* Start one as {0}. */
typedef struct {
    ScratchFolder *folder;
    Message empty_folder; /* inside that, for a program that needs no building */
    Paths command;        /* that runs the solution */
} Build;

/* Shows the compiler's command on stderr. On success it sets the solution's command and folder,
 * which last until build_free. Otherwise the trial says why it failed. `path` must have a language.
 */
bool build_source(Build *build, const char *path, bool sanitizes, Solution *solution, Trial *trial);

/* For a script or a compiled program in a class: it gets an empty folder to run in. Otherwise this
 * is as build_source. */
bool isolate_program(Build *build, const char *path, Solution *solution, Trial *trial);

void build_free(Build *build);

#endif
