/* Solves a whole family of positions, one level after another. Level n holds the positions with n
 * open numbers, and is built from level n - 1 alone, so older levels are a cache that may be
 * dropped. */
#ifndef SYLVER_ENGINE_SWEEP_SWEEP_H
#define SYLVER_ENGINE_SWEEP_SWEEP_H

#include "sylver/engine/sweep/workers.h"

/* The kernels of one instruction set. */
typedef struct {
    const char *name;
    const Kernel *widths[3]; /* for 16, 32 and 64 lanes */
} KernelSet;

typedef struct {
    Block **pages;     /* NULL once the level is dropped */
    size_t page_count; /* how many of them it owns; those of a kept level belong to the pool */
} Level;

typedef struct {
    const KernelSet *kernels; /* the owner may change them between sweeps */
    bool keep;                /* old levels, while they fit; the owner sets it */
    const Kernel *kernel;     /* for the family's modulus */
    uint64_t solved;          /* positions, in all levels */
    Workers workers;
    BlockPool pool;
    size_t level_count; /* the dropped levels included */
    Level levels[WM_SYLVER_MAX_OPEN + 2];
    Family family;
    bool may_fit_alone; /* after a shortage: one worker might not have run into it */
} Sweep;

/* The sets that this processor can run, fastest first. NULL past the last. */
const KernelSet *wm_kernel_set(size_t index);

/* `sweep` must be all zero. */
void wm_sweep_create(Sweep *sweep, Runtime *runtime);

/* Forgets all levels, and frees their memory. */
void wm_sweep_free(Sweep *sweep);

/* Starts afresh at level 0, on the family of the problem's least `count` moves. */
wm_sylver_status wm_sweep_start(Sweep *sweep, const Problem *problem, size_t count);

/* Builds the next level. After a failure there are no levels. */
wm_sylver_status wm_sweep_deepen(Sweep *sweep);

/* Whether every level can still be read. The newest always can. */
static inline bool has_all_levels(const Sweep *sweep)
{
    return sweep->level_count > 0 && sweep->levels[0].pages && !sweep->pool.lost_kept;
}

#endif
