/* A lock, and helper threads that take one short job after another. Without C11 threads and atomics
 * no helper ever starts, and the caller does the work. */
#ifndef SYLVER_THREADS_H
#define SYLVER_THREADS_H

#include <stdbool.h>

#ifdef WM_HAVE_THREADS
#include <stdatomic.h>
#include <threads.h>

typedef mtx_t Lock;

/* All zero until its first job. */
typedef struct {
    atomic_int state;
    thrd_t thread;
    void (*job)(void *argument);
    void *argument;
} Helper;

bool wm_lock_create(Lock *lock);
void wm_lock_destroy(Lock *lock);
void wm_lock_acquire(Lock *lock);
void wm_lock_release(Lock *lock);

/* Returns false if the thread cannot be started. Otherwise the job must be awaited. */
bool wm_helper_assign(Helper *helper, void (*job)(void *argument), void *argument);
void wm_helper_await(Helper *helper);

/* Ends the thread, if there is one. */
void wm_helper_dismiss(Helper *helper);

#else

typedef char Lock, Helper;
#define wm_lock_create(lock) true
#define wm_lock_destroy(lock) (void)(lock)
#define wm_lock_acquire(lock) (void)(lock)
#define wm_lock_release(lock) (void)(lock)
#define wm_helper_assign(helper, job, argument) false
#define wm_helper_await(helper) (void)(helper)
#define wm_helper_dismiss(helper) (void)(helper)

#endif
#endif
