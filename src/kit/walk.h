/* Finds the files that an operand names. */
#ifndef KIT_WALK_H
#define KIT_WALK_H

#include "kit/paths.h"

/* Adds `path`, or if it is a folder, each file below it that is not hidden, in order. A path that
 * names nothing is taken as a pattern with * and ?, since Windows has no shell that expands them,
 * and is added as it is if nothing matches. Returns false when memory runs out. */
bool find_files(Paths *paths, const char *path);

/* Adds what the folder of `path` holds, but nothing hidden and nothing below it. */
void find_neighbours(Paths *paths, const char *path);

#endif
