/* os.h on Linux, macOS and the BSDs. */
#include "os/os.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
    return read(fileno(file), into, size);
}

bool os_input_follows(FILE *file)
{
    struct pollfd input = {.fd = fileno(file), .events = POLLIN};
    return poll(&input, 1, os_is_terminal(file) ? 0 : OS_MOMENT_MS) != 0;
}

bool os_is_terminal(FILE *file)
{
    return isatty(fileno(file));
}

void os_use_binary_streams(void)
{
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
