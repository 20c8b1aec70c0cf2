/* The part of os.h that is the same on every platform: signals, the allocator and chance. */
#include "base/os/os.h"

#include <signal.h>
#include <time.h>

#if defined(__GLIBC__) && defined(_GNU_SOURCE)
#include <malloc.h>
#endif

/* glibc would otherwise raise this threshold, and keep blocks of up to 32 MiB. */
void os_return_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 1 << 17);
    malloc_trim(0);
#endif
}

void os_survive_closed_pipes(void)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
}

static volatile sig_atomic_t interrupted; /* the signal, or 0 */
static enum { OBEYED, DEFERRED, CAUGHT } handling;

static void note_interrupt(int number)
{
    interrupted = number;
}

/* A parent that ignores it for us, as a shell does with Ctrl-C for a background job, is obeyed. */
static void catch_signal(int number, bool on)
{
#ifdef SA_RESTART
    /* Unlike signal, this stays in force when two interrupts come at once. */
    struct sigaction before, action = {.sa_flags = SA_RESTART};
    action.sa_handler = on ? note_interrupt : SIG_DFL;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
#else
    if (signal(number, SIG_IGN) != SIG_IGN)
        signal(number, on ? note_interrupt : SIG_DFL);
#endif
}

void os_catch_interrupts(bool on)
{
    handling = on ? CAUGHT : OBEYED;
    catch_signal(SIGINT, on);
    catch_signal(SIGTERM, on);
#ifdef SIGHUP
    catch_signal(SIGHUP, on);
#endif
}

void os_defer_interrupts(bool on)
{
    if (on && handling == OBEYED && !interrupted) {
        os_catch_interrupts(true);
        handling = DEFERRED;
    } else if (!on && handling == DEFERRED) {
        os_catch_interrupts(false);
        if (interrupted)
            raise(interrupted);
    }
}

bool os_interrupted(void)
{
    return interrupted != 0;
}

void os_obey_termination(void)
{
    if (interrupted != 0 && interrupted != SIGINT)
        raise(interrupted);
}

/* Most systems place the stack at random, which tells apart two runs in one tick of the clock. */
uint64_t os_entropy(void)
{
    const double now = os_seconds();
    return (uint64_t)(now * 1e9) ^ (uint64_t)time(NULL) << 20 ^ (uint64_t)(uintptr_t)&now << 24;
}
