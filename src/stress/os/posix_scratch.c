/* scratch.h on POSIX. A janitor process removes the folder once its pipe from us closes, which it
 * does however we end. Each keeper has a copy of that pipe, so the janitor outwaits the programs.
 */
#include "stress/os/scratch.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

_Static_assert(PATH_MAX <= OS_PATH_SIZE, "realpath needs that much room");

static char *name_template(char path[PATH_MAX])
{
    const char *folder = getenv("TMPDIR");
    snprintf(path, PATH_MAX, "%s/winmove-XXXXXX", folder && *folder ? folder : "/tmp");
    return path;
}

FILE *scratch_file(void)
{
    char path[PATH_MAX];
    const int file = mkstemp(name_template(path));
    if (file < 0)
        return NULL;
    unlink(path);
    fcntl(file, F_SETFD, FD_CLOEXEC);
    return fdopen(file, "w+b");
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void scratch_remove(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static _Noreturn void be_janitor(const char *path, const int pipe_ends[2])
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid(); /* out of reach of a kill of our group */
    close(pipe_ends[1]);
    char nothing;
    while (read(pipe_ends[0], &nothing, 1) > 0)
        continue;
    scratch_remove(path);
    _exit(0);
}

bool scratch_folder_make(ScratchFolder *folder)
{
    char path[PATH_MAX];
    int pipe_ends[2];
    if (!mkdtemp(name_template(path)))
        return false;
    folder->janitor = realpath(path, folder->path) && pipe(pipe_ends) == 0 ? fork() : -1;
    if (folder->janitor == 0)
        be_janitor(folder->path, pipe_ends);
    if (folder->janitor < 0) {
        rmdir(path);
        return false;
    }
    close(pipe_ends[0]);
    folder->pipe_to_janitor = pipe_ends[1];
    fcntl(folder->pipe_to_janitor, F_SETFD, FD_CLOEXEC);
    setenv("TMPDIR", folder->path, 1);
    return true;
}

void scratch_folder_remove(const ScratchFolder *folder)
{
    close(folder->pipe_to_janitor);
    waitpid(folder->janitor, NULL, 0);
}
