#include "os/os.h"

#include <errno.h>
#include <signal.h>
#include <time.h>

#if defined(OS_POSIX)
#include <poll.h>
#include <unistd.h>
#elif defined(OS_WINDOWS)
#include <fcntl.h>
#include <io.h>
#endif

ptrdiff_t os_read(FILE *file, unsigned char *into, size_t size)
{
#if defined(OS_POSIX)
    return read(fileno(file), into, size);
#elif defined(OS_WINDOWS)
    return _read(_fileno(file), into, (unsigned)size);
#else
    /* fread would wait for a full buffer, and an opponent for our answer. */
    size_t count = 0;
    for (int byte = 0; count < size && byte != '\n' && byte != '\r';) {
        byte = getc(file);
        if (byte == EOF)
            break;
        into[count++] = (unsigned char)byte;
    }
    return count == 0 && ferror(file) ? -1 : (ptrdiff_t)count;
#endif
}

bool os_input_follows(FILE *file)
{
#if defined(OS_POSIX)
    enum { MOMENT_MS = 250 };
    struct pollfd input = {.fd = fileno(file), .events = POLLIN};
    return poll(&input, 1, os_is_terminal(file) ? 0 : MOMENT_MS) != 0;
#else
    return !os_is_terminal(file);
#endif
}

bool os_is_terminal(FILE *file)
{
#if defined(OS_POSIX)
    return isatty(fileno(file));
#elif defined(OS_WINDOWS)
    return _isatty(_fileno(file));
#else
    (void)file;
    return false;
#endif
}

void os_use_binary_streams(void)
{
#if defined(OS_WINDOWS)
    if (!os_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    if (!os_is_terminal(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
#endif
}

void os_survive_closed_pipes(void)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
}

bool os_pipe_was_closed(void)
{
#if defined(OS_WINDOWS)
    return errno == EPIPE || errno == EINVAL;
#elif defined(EPIPE)
    return errno == EPIPE;
#else
    return false;
#endif
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

void os_catch_interrupts(bool on)
{
#if defined(OS_POSIX)
    /* Unlike signal, this stays in force when two interrupts come at once. */
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = on ? note_interrupt : SIG_DFL;
    sigaction(SIGINT, &action, NULL);
#else
    signal(SIGINT, on ? note_interrupt : SIG_DFL);
#endif
}

bool os_interrupted(void)
{
    return interrupted;
}

unsigned os_cores(void)
{
#if defined(OS_POSIX) && defined(_SC_NPROCESSORS_ONLN)
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (cores > 0)
        return (unsigned)cores;
#endif
    return 1;
}

uint64_t os_memory(void)
{
#if defined(OS_POSIX) && defined(_SC_PHYS_PAGES)
    const long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        return (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
#endif
    return 0;
}

double os_seconds(void)
{
#ifdef TIME_UTC
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#else
    return (double)clock() / CLOCKS_PER_SEC;
#endif
}
