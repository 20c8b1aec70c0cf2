/* The solutions of a class, each with its row of the table. */
#ifndef STRESS_ROSTER_H
#define STRESS_ROSTER_H

#include "base/os/status.h"
#include "kit/paths.h"
#include "stress/outcome.h"

typedef struct {
    const char *path;
    const char *name; /* the end of the path */
    bool is_done;
    Row row;
    Worker worker; /* that judges it */
} Entrant;

typedef struct {
    PathSet files;       /* all that were found, with those that are no solution */
    Paths tops;          /* what the class's folder holds, or else what the user has named */
    size_t class_length; /* of the class's path, with the separator */
    size_t name_start;   /* in a path, after the folder if the user has named only that; else 0 */
    PathSet with_source, with_row; /* students */
    size_t count;
    Entrant *entrants;
} Roster;

/* `words` are files, folders and patterns, up to a NULL. Each student gets a row. A solution that
 * we cannot run is done at once, as not judged, and so is a student who has sent none. `marks` is
 * the run's own CSV file, which is no student; or NULL. Prints the cause of a failure. Call
 * roster_free either way. */
Status find_roster(Roster *roster, char *const *words, const char *marks);
void roster_free(Roster *roster);

/* Judges each solution in a worker of its own, and prints the table. Returns the exit code. */
int judge_class(Campaign *campaign, Roster *roster);

#endif
