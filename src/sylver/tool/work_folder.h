/* --work DIR: a store, as a folder with a file for each record. */
#ifndef SYLVER_TOOL_WORK_FOLDER_H
#define SYLVER_TOOL_WORK_FOLDER_H

#include "base/os/status.h"
#include "base/text/message.h"

#include <winmove/sylver.h>

#include <stdio.h>

/* The engine and the checker never share a folder. */
typedef enum { WORK_OF_ANALYZE, WORK_OF_VERIFY } WorkKind;

/* Start one as {0}. It must not move while its store is in use. */
typedef struct {
    const char *path;
    FILE *mark;       /* which says that the folder is ours, and holds its lock */
    bool has_records; /* from an earlier run */
    wm_sylver_store store;
} WorkFolder;

/* Makes the folder if it is missing. Prints the cause of a failure.
 * Close it either way. */
Status work_folder_open(WorkFolder *folder, const char *path, WorkKind kind);
void work_folder_close(WorkFolder *folder);

#endif
