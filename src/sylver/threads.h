/* C11 threads where they exist. Elsewhere no thread ever starts, and the caller does the work. */
#ifndef SYLVER_THREADS_H
#define SYLVER_THREADS_H

#ifdef WM_HAVE_THREADS
#include <threads.h>

typedef thrd_t Thread;
typedef mtx_t Lock;
#define thread_start(thread, work, argument) (thrd_create(thread, work, argument) == thrd_success)
#define thread_join(thread) thrd_join(thread, NULL)
#define lock_create(lock) (mtx_init(lock, mtx_plain) == thrd_success)
#define lock_destroy(lock) mtx_destroy(lock)
#define lock_acquire(lock) mtx_lock(lock)
#define lock_release(lock) mtx_unlock(lock)

#else

typedef char Thread;
typedef char Lock;
#define thread_start(thread, work, argument) ((void)(thread), (void)(work), 0)
#define thread_join(thread) (void)(thread)
#define lock_create(lock) ((void)(lock), 1)
#define lock_destroy(lock) (void)(lock)
#define lock_acquire(lock) (void)(lock)
#define lock_release(lock) (void)(lock)

#endif
#endif
