/* A job takes milliseconds, and starting a thread or waking a sleeping core is a large part of
 * that. So threads outlive their jobs, and every wait starts by polling. */
#include "sylver/crew.h"

#include <assert.h>

enum { ABSENT, IDLE, BUSY, DISMISSED };

bool wm_crew_create(Crew *crew)
{
    crew->size = 1;
    return lock_create(&crew->lock);
}

void wm_crew_destroy(Crew *crew)
{
    wm_crew_dismiss(crew);
    lock_destroy(&crew->lock);
}

void wm_crew_lock(Crew *crew)
{
    enum { TRIES = 200 };
    for (int i = 0; i < TRIES; i++)
        if (lock_try(&crew->lock))
            return;
    lock_wait(&crew->lock);
}

void wm_crew_unlock(Crew *crew)
{
    lock_release(&crew->lock);
}

void wm_crew_pause(unsigned *waits)
{
    enum { YIELDS = 2000 };
    if (*waits < YIELDS) {
        ++*waits;
        thread_yield();
    } else {
        thread_nap();
    }
}

static int wait_while(struct CrewThread *thread, int state)
{
    for (unsigned waits = 0; shared_load(&thread->state) == state;)
        wm_crew_pause(&waits);
    return shared_load(&thread->state);
}

THREAD_MAIN(serve)
{
    struct CrewThread *thread = argument;
    const Crew *crew = thread->crew;
    while (wait_while(thread, IDLE) == BUSY) {
        crew->job(crew->context, (size_t)(thread - crew->threads));
        shared_store(&thread->state, IDLE);
    }
    return 0;
}

static bool set_to_work(Crew *crew, struct CrewThread *thread)
{
    const int state = shared_load(&thread->state);
    assert(state == ABSENT || state == IDLE);
    shared_store(&thread->state, BUSY);
    if (state == IDLE)
        return true;
    thread->crew = crew;
    if (thread_start(&thread->thread, serve, thread))
        return true;
    shared_store(&thread->state, ABSENT);
    return false;
}

void wm_crew_run(Crew *crew, size_t workers, Job job, void *context)
{
    assert(workers >= 1 && workers <= MAX_WORKERS);
    crew->job = job;
    crew->context = context;
    size_t started = 1;
    while (started < workers && set_to_work(crew, &crew->threads[started]))
        started++;
    job(context, 0);
    for (size_t i = 1; i < started; i++)
        wait_while(&crew->threads[i], BUSY);
}

void wm_crew_dismiss(Crew *crew)
{
    for (size_t i = 1; i < MAX_WORKERS && shared_load(&crew->threads[i].state) != ABSENT; i++) {
        shared_store(&crew->threads[i].state, DISMISSED);
        thread_join(&crew->threads[i].thread);
        shared_store(&crew->threads[i].state, ABSENT);
    }
}
