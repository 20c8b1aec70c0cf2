/* A second winmove-stress that does a part of the work, and prints only records of a fixed size. So
 * workers use every core, and whatever happens to one of them, the others go on. */
#ifndef STRESS_WORKER_H
#define STRESS_WORKER_H

#include "stress/os/process.h"

/* The hidden options that give a worker its task. Its last operands are one solution. */
#define ROW_OPTION "--row"     /* judge a solution of a class, and print its Row */
#define SHARE_OPTION "--share" /* =K/N: run test K of every N, and print each Trial */

enum { MAX_WORKERS = 16 };

/* Start one as {0}. */
typedef struct {
    Process *process; /* NULL unless it is at work */
    size_t received;  /* bytes of the next record */
} Worker;

/* How many are worth starting. */
size_t worker_count(void);

/* Waits a moment for more of a record, and returns whether it is whole. A worker is stopped once
 * it has ended with nothing more to say, and on an interrupt. */
bool worker_receive(Worker *worker, void *record, size_t size);

void worker_stop(Worker *worker);

#endif
