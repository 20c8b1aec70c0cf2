/* Finds the files that a command's operands name. */
#ifndef KIT_WALK_H
#define KIT_WALK_H

#include "kit/paths.h"

/* Lists each operand, or if it is a folder, each file below it that is not hidden. An operand that
 * names nothing is taken as a pattern with * and ?, since Windows has no shell that expands them,
 * and is listed as it is if nothing matches. `on_empty` may be NULL, and is told of each operand
 * that is a folder with no file. The caller frees the files, whose list says if memory ran out. */
PathSet walk_files(const char *const *operands, size_t count, void (*on_empty)(const char *folder));

/* Adds the path of each entry that is not hidden, in order. `folder` may be empty, for the current
 * one. Returns false if it cannot be read. */
bool list_folder(Paths *entries, const char *folder);
bool list_folder_with_hidden(Paths *entries, const char *folder);

#endif
