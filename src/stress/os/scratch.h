/* Temporary files and folders. */
#ifndef STRESS_OS_SCRATCH_H
#define STRESS_OS_SCRATCH_H

#include <stdio.h>

/* A file for reading and writing that vanishes however we end. NULL on failure. */
FILE *scratch_file(void);

typedef struct ScratchFolder ScratchFolder;

/* Makes an empty folder. It becomes the place for temporary files, ours and those of the programs
 * that we start, so a compiler that is killed leaves nothing elsewhere. NULL on failure. */
ScratchFolder *scratch_folder_new(void);

/* The absolute path. */
const char *scratch_folder_path(const ScratchFolder *folder);

/* Removes a folder inside a scratch folder, with all that it holds. It follows no link. */
void scratch_remove(const char *path);

/* Removes the folder with all that it holds. On POSIX that happens even if we are killed. No
 * program may still run, and no scratch file can be made afterwards. `folder` may be NULL. */
void scratch_folder_free(ScratchFolder *folder);

#endif
