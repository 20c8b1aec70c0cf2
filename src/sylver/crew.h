/* Runs one short job after another on several workers at once. A worker is a thread, and worker 0
 * is the caller's own. */
#ifndef SYLVER_CREW_H
#define SYLVER_CREW_H

#include "sylver/threads.h"

#include <stddef.h>

enum { MAX_WORKERS = 256 };

typedef void (*Job)(void *context, size_t worker);

typedef struct Crew {
    size_t size; /* the most workers that a job may have; the owner sets it */
    Lock lock;   /* for whatever the workers of a job share */
    Job job;
    void *context; /* of the job */
    struct CrewThread {
        SharedInt state;
        Thread thread;
        struct Crew *crew;
    } threads[MAX_WORKERS]; /* by worker; the first is not used */
} Crew;

/* `crew` must be all zero. Returns false if resources run out. */
bool wm_crew_create(Crew *crew);
void wm_crew_destroy(Crew *crew);

/* Runs the job on up to `workers` workers, and waits for them. A thread may fail to start, so the
 * workers must take their work from a common stock. */
void wm_crew_run(Crew *crew, size_t workers, Job job, void *context);

/* Ends the threads, which otherwise poll for the next job. */
void wm_crew_dismiss(Crew *crew);

/* One step of waiting for another worker. `waits` starts at 0. */
void wm_crew_pause(unsigned *waits);

void wm_crew_lock(Crew *crew);
void wm_crew_unlock(Crew *crew);

#endif
