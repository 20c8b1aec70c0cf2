/* Preloaded, it sends SIGTERM at the worst moment: when a draft has just been made, which is the
 * program's only use of fdopen. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>

FILE *fdopen(int file, const char *mode) /* NOLINT: the header's own names are reserved */
{
    FILE *(*real_fdopen)(int, const char *) = NULL;
    *(void **)&real_fdopen = dlsym(RTLD_NEXT, "fdopen");
    raise(SIGTERM);
    return real_fdopen(file, mode);
}
