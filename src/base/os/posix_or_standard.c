/* The part of os.h that is the same on POSIX and in standard C. */
#include "base/os/os.h"

#include <errno.h>
#include <signal.h>

#if defined(__GLIBC__) && defined(_GNU_SOURCE)
#include <malloc.h>
#endif

void os_start(int *count, char ***arguments) /* NOLINT: Windows changes them */
{
    (void)count;
    (void)arguments;
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef M_ARENA_MAX
    /* glibc would reserve 64 MiB of address space for each thread that allocates. */
    mallopt(M_ARENA_MAX, 1);
#endif
}

FILE *os_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

bool os_pipe_was_closed(void)
{
#ifdef EPIPE
    return errno == EPIPE;
#else
    return false;
#endif
}
