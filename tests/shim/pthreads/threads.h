/* C11 threads on top of pthreads, because ThreadSanitizer does not follow thrd_create. A race check
 * puts this folder first on the include path. */
#ifndef TESTS_SHIM_THREADS_H
#define TESTS_SHIM_THREADS_H

#include <pthread.h>
#include <sched.h>

typedef struct {
    pthread_t handle;
    int (*work)(void *);
    void *argument;
} thrd_t;

typedef pthread_mutex_t mtx_t;

enum { thrd_success, mtx_plain };

static inline void *thrd_run(void *thread)
{
    ((thrd_t *)thread)->work(((thrd_t *)thread)->argument);
    return NULL;
}

static inline int thrd_create(thrd_t *thread, int (*work)(void *), void *argument)
{
    thread->work = work;
    thread->argument = argument;
    return pthread_create(&thread->handle, NULL, thrd_run, thread);
}

#define thrd_join(thread, result) pthread_join((thread).handle, result)
#define mtx_init(lock, kind) pthread_mutex_init(lock, NULL)
#define mtx_destroy pthread_mutex_destroy
#define thrd_yield sched_yield
#define thrd_sleep(time, left) ((void)(time), sched_yield())
#define mtx_trylock pthread_mutex_trylock
#define mtx_lock pthread_mutex_lock
#define mtx_unlock pthread_mutex_unlock

#endif
