/* Finds the files that a command's operands name. */
#ifndef KIT_WALK_H
#define KIT_WALK_H

#include "kit/paths.h"

/* Links can give a folder many paths, or endless ones. A walk enters each folder by one path, and
 * by a path with no link where there is one. */
typedef struct {
    PathSet files;   /* in order */
    PathSet folders; /* by their numbers on the disk */
    PathSet routes;  /* the path of each of those folders */
} Walk;

/* `operands` are all those that will be walked. Call walk_end afterwards. */
Walk walk_start(const char *const *operands, size_t count);

/* Adds `operand`, or if it is a folder, each file below it that is not hidden. An operand that
 * names nothing is taken as a pattern with * and ?, since Windows has no shell that expands them,
 * and is added as it is if nothing matches. Returns false for a folder that holds no file. */
bool walk_operand(Walk *walk, const char *operand);

/* Returns the files, which the caller frees. Their list says if memory has run out. */
PathSet walk_end(Walk *walk);

/* Adds the path of each entry that is not hidden, in order. `folder` may be empty, for the current
 * one. Returns false if it cannot be read. */
bool list_folder(Paths *entries, const char *folder);
bool list_folder_with_hidden(Paths *entries, const char *folder);

#endif
