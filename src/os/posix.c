/* os.h on Linux, macOS and the BSDs. */
#include "os/os.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

void os_start(int *count, char ***arguments) /* NOLINT: Windows changes them */
{
    (void)count;
    (void)arguments;
}

FILE *os_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool os_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return read(fileno(file), into, size);
}

bool os_input_follows(FILE *file, int milliseconds)
{
    struct pollfd input = {.fd = fileno(file), .events = POLLIN};
    return poll(&input, 1, os_is_terminal(file) ? 0 : milliseconds) != 0;
}

bool os_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

bool os_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(entry->d_name, context);
    closedir(folder);
    return true;
}

void os_make_folder(const char *path)
{
    mkdir(path, 0777);
}

bool os_pipe_was_closed(void)
{
    return errno == EPIPE;
}

unsigned os_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (cores > 0)
        return (unsigned)cores;
#endif
    return 1;
}

uint64_t os_memory(void)
{
#ifdef _SC_PHYS_PAGES
    const long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        return (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
#endif
    return 0;
}
