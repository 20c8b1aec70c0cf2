#include "stress/os/posix_exec.h"

#include "base/os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool process_find_program(const char *name, char path[PROCESS_PATH_SIZE])
{
    snprintf(path, PROCESS_PATH_SIZE, "%s", name);
    if (strchr(name, '/'))
        return os_is_program(path);
    const char *folders = getenv("PATH");
    for (const char *folder = folders ? folders : "/bin:/usr/bin";; folder++) {
        const int length = (int)strcspn(folder, ":");
        snprintf(path, PROCESS_PATH_SIZE, "%.*s%s%s", length, folder, length ? "/" : "./", name);
        folder += length;
        if (os_is_program(path))
            return true;
        if (!*folder)
            return false;
    }
}

bool process_whole_path(const char *path, char whole[PROCESS_PATH_SIZE])
{
    char here[PROCESS_PATH_SIZE] = "";
    return (*path == '/' || getcwd(here, sizeof here)) &&
           snprintf(whole, PROCESS_PATH_SIZE, "%s%s%s", here, *here ? "/" : "", path) <
               PROCESS_PATH_SIZE;
}

static bool is_binary(const char *path)
{
    char start[128];
    const ptrdiff_t size = read(open(path, O_RDONLY | O_CLOEXEC), start, sizeof start);
    return size > 0 && memchr(start, 0, (size_t)size);
}

/* execvp alone would hand any file that the system refuses to sh, and a binary too. */
EndingKind execute(char *const *command)
{
    char path[PROCESS_PATH_SIZE];
    if (process_find_program(command[0], path) && execv(path, command) != 0 && errno == ENOEXEC &&
        is_binary(path))
        return ENDING_FOREIGN;
    execvp(command[0], command);
    return errno == ENOENT || errno == ENOTDIR   ? ENDING_NOT_FOUND
           : errno == EACCES || errno == ENOEXEC ? ENDING_NOT_EXECUTABLE
                                                 : ENDING_UNKNOWN;
}
