/* Lists of files, and the parts of their names. */
#ifndef KIT_PATHS_H
#define KIT_PATHS_H

#include "base/text/buffer.h"
#include "base/text/message.h"

/* Start one as {0}. */
typedef struct {
    Buffer pointers;
} Paths;

size_t paths_count(const Paths *paths);
const char *paths_at(const Paths *paths, size_t index);
char *const *paths_array(const Paths *paths);

/* The array, with a NULL after it until more is added. Returns NULL if memory has run out. */
char *const *paths_as_command(Paths *paths);

/* Adds a copy. When memory runs out, the buffer of pointers says so. */
void paths_add(Paths *paths, const char *path);
void paths_free(Paths *paths);

/* A list that holds each path once, and finds one at once. Start it as {0}. */
typedef struct {
    Paths list;
    const char **slots; /* a hash table, at most half full */
    size_t slot_count;
} PathSet;

bool path_set_has(const PathSet *set, const char *path);

/* Returns whether the path is new. When memory runs out, the list says so. */
bool path_set_add(PathSet *set, const char *path);
void path_set_free(PathSet *set);

/* `path`, which has an extension, with another. Old judge files are named in capitals. */
Message sibling(const char *path, const char *extension);
bool has_extension(const char *path, const char *extension);

/* .in, .out, .ans or .interaction. */
bool has_sample_extension(const char *path);

/* The last part of the path. */
const char *file_name(const char *path);

/* All of the path but its last part. */
Message folder_of(const char *path);

#endif
