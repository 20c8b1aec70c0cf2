#include "sylver/engine/sweep/sweep.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Defines the KernelSet of that name, from the kernels that the build has made of kernel.c. */
#define KERNEL_SET(set)                                                                            \
    extern const Kernel wm_kernel_##set##_16, wm_kernel_##set##_32, wm_kernel_##set##_64;          \
    static const KernelSet set = {                                                                 \
        #set, {&wm_kernel_##set##_16, &wm_kernel_##set##_32, &wm_kernel_##set##_64}}

const KernelSet *wm_kernel_set(size_t index)
{
#ifdef WM_KERNELS_avx2
    KERNEL_SET(avx2);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") && index-- == 0)
        return &avx2;
#endif
#ifdef WM_KERNELS_ssse3
    KERNEL_SET(ssse3);
    if (__builtin_cpu_supports("ssse3") && index-- == 0)
        return &ssse3;
#endif
#ifdef WM_KERNELS_neon
    KERNEL_SET(neon);
    if (index-- == 0)
        return &neon;
#endif
    KERNEL_SET(portable);
    return index == 0 ? &portable : NULL;
}

/* Adds a level with room for the node numbers below `size`. Returns its pages, or NULL when memory
 * runs out, after which the sweep must be cleared. */
static Block *const *add_level(Sweep *sweep, size_t size)
{
    assert(size > NO_NODE && sweep->level_count < sizeof sweep->levels / sizeof sweep->levels[0]);
    const size_t page_count = size / PAGE_NODES + 1, node_size = sweep->kernel->node_size;
    Level *level = &sweep->levels[sweep->level_count++];
    /* This list is outside the account, so that kept pages cannot crowd it out. It is tiny. */
    *level = (Level){.pages = malloc(page_count * sizeof(Block *))};
    if (!level->pages) {
        wm_memory_fail(sweep->pool.memory, WM_SYLVER_SHORT_OF_SYSTEM);
        return NULL;
    }
    for (; level->page_count < page_count; level->page_count++) {
        level->pages[level->page_count] = wm_pool_take(&sweep->pool);
        if (!level->pages[level->page_count])
            return NULL;
        if (level->page_count == 0)
            memset(node_at(level->pages, NO_NODE, node_size), 0, node_size);
    }
    return level->pages;
}

static void drop_level(Sweep *sweep, Level *level)
{
    for (size_t i = 0; i < level->page_count; i++)
        wm_pool_give(&sweep->pool, level->pages[i]);
    free(level->pages);
    *level = (Level){0};
}

/* Drops the level, or if the sweep keeps levels, leaves it until its memory is needed. */
static void retire_level(Sweep *sweep, Level *level)
{
    if (sweep->keep && has_all_levels(sweep)) {
        for (size_t i = 0; i < level->page_count; i++)
            wm_pool_keep(&sweep->pool, level->pages[i]);
        level->page_count = 0;
    } else {
        drop_level(sweep, level);
    }
}

/* Gives all records and pages back to the pool. */
static void clear(Sweep *sweep)
{
    wm_workers_clear(&sweep->workers);
    while (sweep->level_count > 0)
        drop_level(sweep, &sweep->levels[--sweep->level_count]);
    wm_pool_drop_kept(&sweep->pool);
}

static wm_sylver_status abandon(Sweep *sweep, wm_sylver_status status)
{
    clear(sweep);
    return status;
}

void wm_sweep_create(Sweep *sweep, Runtime *runtime)
{
    sweep->kernels = wm_kernel_set(0);
    sweep->pool.memory = &runtime->memory;
    sweep->workers.runtime = runtime;
    sweep->workers.most_nodes = UINT32_MAX - 2 * PAGE_NODES;
    sweep->workers.pool = &sweep->pool;
}

void wm_sweep_free(Sweep *sweep)
{
    clear(sweep);
    wm_pool_free(&sweep->pool);
}

wm_sylver_status wm_sweep_start(Sweep *sweep, const Problem *problem, size_t count)
{
    assert(count >= 1 && count <= problem->move_count);
    clear(sweep);
    const int modulus = problem->root.modulus;
    sweep->kernel = sweep->kernels->widths[(modulus > 16) + (modulus > 32)];
    assert(sweep->kernel->lanes >= (size_t)modulus);
    const size_t page_size = PAGE_NODES * sweep->kernel->node_size;
    if (page_size != sweep->pool.capacity)
        wm_pool_free(&sweep->pool);
    sweep->pool.capacity = page_size;
    wm_family_describe(&sweep->family, problem, count, sweep->kernel->lanes);
    sweep->solved = 0;
    sweep->may_fit_alone = false;

    Block *const *pages = add_level(sweep, FIRST_NODE + 1);
    Block *records = pages ? wm_pool_take(&sweep->pool) : NULL;
    if (!records)
        return abandon(sweep, WM_SYLVER_OUT_OF_MEMORY);
    sweep->kernel->plant(pages[0], records);
    wm_workers_start(&sweep->workers, sweep->kernel, records);
    return WM_SYLVER_DONE;
}

/* Each worker leaves a few blocks partly filled. Where the levels still grow by far more than that,
 * a shortage is not the workers' doing. */
static bool could_fit_alone(const Sweep *sweep)
{
    enum { GROWTH_A_WORKER = 16 }; /* in pages */
    const Workers *workers = &sweep->workers;
    const size_t pages = sweep->levels[sweep->level_count - 1].page_count;
    return workers->count > 1 &&
           workers->next_level_size / PAGE_NODES < pages + GROWTH_A_WORKER * workers->count;
}

wm_sylver_status wm_sweep_deepen(Sweep *sweep)
{
    assert(sweep->level_count > 0);
    if (is_cancelled(sweep->workers.runtime))
        return abandon(sweep, WM_SYLVER_CANCELLED);
    Level *old = &sweep->levels[sweep->level_count - 1];
    sweep->may_fit_alone = could_fit_alone(sweep);
    Block *const *new_pages = add_level(sweep, sweep->workers.next_level_size);
    if (!new_pages)
        return abandon(sweep, WM_SYLVER_OUT_OF_MEMORY);
    const Workspace task = {
        .family = &sweep->family, .old_pages = old->pages, .new_pages = new_pages};
    const wm_sylver_status status = wm_workers_build(&sweep->workers, &task, &sweep->solved);
    if (status != WM_SYLVER_DONE)
        return abandon(sweep, status);
    retire_level(sweep, old);
    return WM_SYLVER_DONE;
}
