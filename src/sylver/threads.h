/* The library's only use of the platform's threads. Without them, no thread ever starts. */
#ifndef SYLVER_THREADS_H
#define SYLVER_THREADS_H

#include <stdbool.h>

#ifdef WM_HAVE_THREADS
#include <stdatomic.h>
#include <threads.h>

typedef mtx_t Lock;
typedef thrd_t Thread;
typedef atomic_int SharedInt;

#define THREAD_MAIN(name, argument) static int name(void *(argument))
#define lock_create(lock) (mtx_init(lock, mtx_plain) == thrd_success)
#define lock_destroy(lock) mtx_destroy(lock)
#define lock_try(lock) (mtx_trylock(lock) == thrd_success)
#define lock_wait(lock) mtx_lock(lock)
#define lock_release(lock) mtx_unlock(lock)
#define thread_start(thread, main, argument) (thrd_create(thread, main, argument) == thrd_success)
#define thread_join(thread) thrd_join(*(thread), NULL)
#define thread_yield() thrd_yield()
#define thread_nap() thrd_sleep(&(struct timespec){.tv_nsec = 200000}, NULL)
#define shared_load(shared) atomic_load(shared)
#define shared_store(shared, value) atomic_store(shared, value)

#else

typedef char Lock, Thread;
typedef int SharedInt;

#define THREAD_MAIN(name, argument) static int name(void *(argument))
#define lock_create(lock) ((void)(lock), true)
#define lock_destroy(lock) (void)(lock)
#define lock_try(lock) ((void)(lock), true)
#define lock_wait(lock) (void)(lock)
#define lock_release(lock) (void)(lock)
#define thread_start(thread, main, argument) ((void)(main), false)
#define thread_join(thread) (void)(thread)
#define thread_yield() (void)0
#define thread_nap() (void)0
#define shared_load(shared) (*(shared))
#define shared_store(shared, value) (*(shared) = (value))

#endif
#endif
