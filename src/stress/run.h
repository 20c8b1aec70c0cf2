/* One run of a solution, under limits on its time, its memory and its output. */
#ifndef STRESS_RUN_H
#define STRESS_RUN_H

#include "base/text/buffer.h"
#include "kit/checker.h"
#include "stress/excerpt.h"
#include "stress/os/process.h"

/* What to run, and how to judge it. A compiler runs as one too. */
typedef struct {
    const char *name; /* the user's word for it */
    Launch launch; /* each trial gets an empty folder inside the launch's folder, if there is one */
    double time_limit;     /* of CPU time, in seconds */
    uint64_t memory_limit; /* in bytes, or 0 for none */
    Leeway leeway;         /* in its answers to the Number Game */
} Solution;

/* Why we ended a run ourselves. */
typedef enum {
    HALT_NONE,
    HALT_SLOW,
    HALT_STUCK,
    HALT_MEMORY,
    HALT_OUTPUT,
    HALT_ERRORS,
    HALT_INTERRUPTED
} Halt;

enum { ERRORS_LIMIT = 64 << 20 };

typedef struct {
    const Solution *solution; /* set it before run_start */
    uint64_t output_limit;    /* in bytes; likewise */
    Buffer input;             /* add to it whatever is to be sent */

    Halt halt;
    Ending ending;            /* known after run_finish */
    uint64_t peak_memory;     /* likewise */
    bool output_ended;        /* run_read has met the end */
    uint64_t sizes[CHANNELS]; /* how much it has written */
    Excerpt errors;           /* of its stderr */

    Process *process;
    size_t sent;     /* bytes of the input */
    double looked;   /* when its CPU time was last looked at */
    double progress; /* its CPU time when it was last seen to be working */
    double idle;     /* seconds since then */
} Run;

/* How long a solution may do next to nothing before it counts as stuck. */
double waiting_limit(const Solution *solution);

/* With no `file` for its stdin, the solution gets the run's input. After true, call run_finish. */
bool run_start(Run *run, FILE *file);

/* Waits for output, as a Source's `read` does. Returns 0 at its end, or once the run is halted. */
size_t run_read(void *context, unsigned char *into, size_t size);

/* If the output has ended, waits for the solution to exit. Then kills whatever is left. */
void run_finish(Run *run);

#endif
