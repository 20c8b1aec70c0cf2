/* The part of os.h that is the same on every platform: signals and chance. */
#include "os/os.h"

#include <signal.h>
#include <time.h>

void os_survive_closed_pipes(void)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
}

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

/* A parent that ignores Ctrl-C for us, as a shell does for a background job, is obeyed. */
void os_catch_interrupts(bool on)
{
#ifdef SA_RESTART
    /* Unlike signal, this stays in force when two interrupts come at once. */
    struct sigaction before, action = {.sa_flags = SA_RESTART};
    action.sa_handler = on ? note_interrupt : SIG_DFL;
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
#else
    if (signal(SIGINT, SIG_IGN) != SIG_IGN)
        signal(SIGINT, on ? note_interrupt : SIG_DFL);
#endif
}

bool os_interrupted(void)
{
    return interrupted;
}

/* Most systems place the stack at random, which tells apart two runs in one tick of the clock. */
uint64_t os_entropy(void)
{
    const double now = os_seconds();
    return (uint64_t)(now * 1e9) ^ (uint64_t)time(NULL) << 20 ^ (uint64_t)(uintptr_t)&now << 24;
}
