/* Builds a source file as a judge does: alone in a folder of its own, and under a fixed name. So
 * the user's name for the file reaches no compiler. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "stress/compiler.h"
#include "stress/os/scratch.h"

/* Start one as {0}, and set its first two fields. */
typedef struct {
    const Judge *judge;
    bool sanitizes;

    ScratchFolder *folder;
    Compilation plan; /* with no language unless a source has been built */
    Paths command;    /* that runs the solution */
    Message note;     /* on one line, if the judge may refuse the source */
} Build;

/* These two functions set the solution's command and folder, which last until build_free. After a
 * failure the trial says why. */

/* The solution's name must have a language. Its dialects are tried in turn, the judge's own first.
 * This shows the compiler's command on stderr. */
bool build_source(Build *build, Solution *solution, Trial *trial);

/* For a script or a compiled program, which is to run in a folder of its own all the same. */
bool isolate_program(Build *build, Solution *solution, Trial *trial);

/* As those two, for a command that is ready to run. */
bool give_own_folder(Build *build, Solution *solution, Trial *trial);

/* Builds C or C++ again, in place of the earlier program, with warnings and if possible with
 * sanitizers. Returns whether it has those. `warning` becomes the first, if there is one. */
bool rebuild_to_find_faults(const Build *build, Message *warning);

void build_free(Build *build);

#endif
