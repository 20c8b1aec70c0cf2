#include "sylver/threads.h"

enum { ABSENT, IDLE, BUSY, DISMISSED };

bool wm_lock_create(Lock *lock)
{
    return mtx_init(lock, mtx_plain) == thrd_success;
}

void wm_lock_destroy(Lock *lock)
{
    mtx_destroy(lock);
}

/* Waking a sleeping core takes longer than most waits here last, so a wait starts by polling. */
void wm_lock_acquire(Lock *lock)
{
    enum { TRIES = 200 };
    for (int i = 0; i < TRIES; i++)
        if (mtx_trylock(lock) == thrd_success)
            return;
    mtx_lock(lock);
}

void wm_lock_release(Lock *lock)
{
    mtx_unlock(lock);
}

static int wait_while(Helper *helper, int state)
{
    enum { YIELDS = 2000, NAP_NANOSECONDS = 200000 };
    for (int yields = 0; atomic_load(&helper->state) == state;) {
        if (yields < YIELDS) {
            yields++;
            thrd_yield();
        } else {
            thrd_sleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
        }
    }
    return atomic_load(&helper->state);
}

static int serve(void *argument)
{
    Helper *helper = argument;
    while (wait_while(helper, IDLE) == BUSY) {
        helper->job(helper->argument);
        atomic_store(&helper->state, IDLE);
    }
    return 0;
}

bool wm_helper_assign(Helper *helper, void (*job)(void *argument), void *argument)
{
    helper->job = job;
    helper->argument = argument;
    if (atomic_exchange(&helper->state, BUSY) != ABSENT ||
        thrd_create(&helper->thread, serve, helper) == thrd_success)
        return true;
    atomic_store(&helper->state, ABSENT);
    return false;
}

void wm_helper_await(Helper *helper)
{
    wait_while(helper, BUSY);
}

void wm_helper_dismiss(Helper *helper)
{
    if (atomic_load(&helper->state) == ABSENT)
        return;
    atomic_store(&helper->state, DISMISSED);
    thrd_join(helper->thread, NULL);
    atomic_store(&helper->state, ABSENT);
}
