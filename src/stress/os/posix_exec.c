#include "stress/os/posix_exec.h"

#include "base/os/os.h"
#include "kit/content.h"

#include <errno.h>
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

/* execvp alone would hand any file that the system refuses to sh, and a binary too. */
EndingKind execute(char *const *command)
{
    char path[PROCESS_PATH_SIZE];
    if (process_find_program(command[0], path) && execv(path, command) != 0 && errno == ENOEXEC &&
        form_of(path).kind >= FORM_COMPILED)
        return ENDING_REFUSED;
    execvp(command[0], command);
    return errno == ENOENT || errno == ENOTDIR   ? ENDING_NOT_FOUND
           : errno == EACCES || errno == ENOEXEC ? ENDING_REFUSED
                                                 : ENDING_UNKNOWN;
}
