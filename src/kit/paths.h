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
bool paths_have(const Paths *paths, const char *path);
char *const *paths_array(const Paths *paths);

/* The array, with a NULL after it until more is added. Returns NULL if memory has run out. */
char *const *paths_as_command(Paths *paths);

/* Adds a copy. When memory runs out, the buffer of pointers says so. */
void paths_add(Paths *paths, const char *path);
void paths_free(Paths *paths);

/* `path`, which has an extension, with another. Old judge files are named in capitals. */
Message sibling(const char *path, const char *extension);
bool has_extension(const char *path, const char *extension);

/* .in, .out, .ans or .interaction. */
bool has_sample_extension(const char *path);

/* The last part of the path. */
const char *file_name(const char *path);

/* Whether the two paths spell the same folder. */
bool share_folder(const char *first, const char *second);

#endif
