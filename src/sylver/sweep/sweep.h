/* Solves a whole family of positions level by level. Level n holds those with n open numbers, and
 * needs only level n - 1, so older levels are a cache that may be dropped. */
#ifndef SYLVER_SWEEP_H
#define SYLVER_SWEEP_H

#include "sylver/sweep/kernel.h"
#include "sylver/threads.h"

#include <winmove/sylver.h>

enum { MAX_THREADS = 256 };

typedef struct {
    Block **pages;
    size_t page_count;
} Level;

typedef struct Sweep Sweep;

/* A worker, and the records that it wrote for the next level. It takes those first itself, which
 * keeps neighbouring positions together. */
typedef struct {
    Worker worker; /* first, so that a Worker is its Member */
    Sweep *sweep;
    Block *input, *output, *last_output;
    Block *spare;    /* the last input, still in this core's cache, and so the best next output */
    char apart[128]; /* from the next member's cache lines */
} Member;

struct Sweep {
    /* Set by the owner. */
    size_t threads;
    bool keep; /* old levels, while they fit */
    bool (*cancelled)(void *context);
    void *context;

    const Kernel *kernel;
    int depth;       /* of the newest level; -1 if there is none */
    uint64_t solved; /* positions in all levels */

    Lock lock; /* guards the next four and each member's input, while a level is built */
    Pool pool;
    wm_sylver_status status;
    uint32_t next_level_size;
    size_t record_blocks;

    size_t member_count;
    Member members[MAX_THREADS];
    Helper helpers[MAX_THREADS]; /* for all members but the first, which is the caller */
    Level levels[WM_SYLVER_MAX_OPEN + 2];
    Family family;
};

/* `sweep` must be all zero. Returns false if resources run out. */
bool wm_sweep_create(Sweep *sweep);
void wm_sweep_destroy(Sweep *sweep);

/* Forgets all levels, and frees their memory. */
void wm_sweep_set_memory(Sweep *sweep, size_t limit);

/* Starts afresh at level 0, on the family of the problem's least `count` moves. */
wm_sylver_status wm_sweep_start(Sweep *sweep, const Problem *problem, size_t count);

/* Builds the next level. After a failure there are no levels. */
wm_sylver_status wm_sweep_deepen(Sweep *sweep);

/* Ends the threads, which otherwise poll for the next level. */
void wm_sweep_dismiss_helpers(Sweep *sweep);

/* Whether every level from 0 to `depth` can still be read. The newest always can. */
bool wm_sweep_has_all_levels(const Sweep *sweep);

const unsigned char *wm_sweep_node(const Sweep *sweep, int depth, uint32_t number);

#endif
