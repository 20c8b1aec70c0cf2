/* Temporary files and folders. */
#ifndef STRESS_OS_SCRATCH_H
#define STRESS_OS_SCRATCH_H

#include "stress/os/process.h"

/* A file for reading and writing that vanishes however we end. NULL on failure. */
FILE *scratch_file(void);

typedef struct {
    char path[OS_PATH_SIZE];      /* absolute */
    int janitor, pipe_to_janitor; /* on POSIX */
} ScratchFolder;

/* Makes an empty folder. It becomes the place for temporary files, ours and those of the programs
 * that we start, so a compiler that is killed leaves nothing elsewhere. */
bool scratch_folder_make(ScratchFolder *folder);

/* Removes a folder inside a scratch folder, with all that it holds. It follows no link. */
void scratch_remove(const char *path);

/* Removes the folder with all that it holds. On POSIX that happens even if we are killed. No
 * program may still run, and no scratch file can be made afterwards. */
void scratch_folder_remove(const ScratchFolder *folder);

#endif
