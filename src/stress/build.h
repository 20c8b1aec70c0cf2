/* Builds a source file as a judge does: alone in a folder of its own, and under a fixed name. So
 * the user's name for the file reaches no compiler. */
#ifndef STRESS_BUILD_H
#define STRESS_BUILD_H

#include "kit/paths.h"
#include "stress/languages.h"
#include "stress/trial.h"

/* Start one as {0}, and set its first three fields. Free its command afterwards. */
typedef struct {
    Solution *solution; /* which needs a folder */
    const Judge *judge;
    bool sanitizes;

    const Language *language; /* NULL unless a source has been built */
    Paths command;            /* that runs the solution */
    Message note;             /* one line on what the judge may refuse, or only forgives */

    /* What the marks in the language's commands stand for. */
    const Dialect *dialect;
    const char *compiler;
    Message source, main_class;
} Build;

/* Sets the solution's command, or else the trial says why not. In a class too, a language's
 * extension makes a source, since a student's #! line may suit only that student. Its dialects are
 * tried in turn, the judge's own first, and the compiler's command is shown on stderr. Any other
 * solution is a script or a compiled program, which is to run in an empty folder too. */
void build_solution(Build *build, Trial *trial);

/* Builds C or C++ again, in place of the earlier program, with warnings and if possible with
 * sanitizers. Returns whether it has those. `warning` becomes the first, if there is one. */
bool rebuild_to_find_faults(const Build *build, Message *warning);

#endif
