/* Builds a source file as a judge does: alone in a folder of its own, and under a fixed name. So
 * the user's name for the file reaches no compiler. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "kit/paths.h"
#include "stress/languages.h"
#include "stress/trial.h"

/* Start one as {0}, and set its first two fields. Free its command afterwards. */
typedef struct {
    const Judge *judge;
    bool sanitizes;

    const Language *language; /* NULL unless a source has been built */
    Paths command;            /* that runs the solution */
    Message note;             /* on one line, if the judge may refuse the source */

    /* What the marks in the language's commands stand for. */
    const Dialect *dialect;
    const char *compiler, *folder;
    Message source, main_class;
    uint64_t stack; /* in bytes */
} Build;

/* These two functions need the solution's folder, and set its command. After a failure the trial
 * says why. */

/* The solution's name must have a language. Its dialects are tried in turn, the judge's own first.
 * This shows the compiler's command on stderr. */
void build_source(Build *build, Solution *solution, Trial *trial);

/* For a script or a compiled program, which is to run in a folder of its own all the same. */
void isolate_program(Build *build, Solution *solution, Trial *trial);

/* Builds C or C++ again, in place of the earlier program, with warnings and if possible with
 * sanitizers. Returns whether it has those. `warning` becomes the first, if there is one. */
bool rebuild_to_find_faults(const Build *build, Message *warning);

#endif
