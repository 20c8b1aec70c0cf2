#include "sylver/sweep/sweep.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCKS_A_THREAD = 2, /* less work does not repay sharing it */
    BLOCKS_A_REPORT = 32
};

static const Kernel *choose_kernel(int modulus)
{
#ifdef WM_HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return modulus <= 16   ? &wm_kernel_avx2_16
               : modulus <= 32 ? &wm_kernel_avx2_32
                               : &wm_kernel_avx2_64;
#endif
    return modulus <= 16   ? &wm_kernel_portable_16
           : modulus <= 32 ? &wm_kernel_portable_32
                           : &wm_kernel_portable_64;
}

const unsigned char *wm_sweep_node(const Sweep *sweep, int depth, uint32_t number)
{
    return node_at(sweep->levels[depth].pages, number, sweep->kernel->node_size);
}

bool wm_sweep_has_all_levels(const Sweep *sweep)
{
    return sweep->depth >= 0 && sweep->levels[0].pages && !sweep->pool.lost_kept;
}

static void retire_level(Sweep *sweep, Level *level, bool keep)
{
    for (size_t i = 0; i < level->page_count; i++)
        (keep ? wm_pool_keep : wm_pool_give)(&sweep->pool, level->pages[i]);
    level->page_count = 0;
    if (!keep) {
        free(level->pages);
        level->pages = NULL;
    }
}

static void clear(Sweep *sweep)
{
    for (; sweep->depth >= 0; sweep->depth--)
        retire_level(sweep, &sweep->levels[sweep->depth], false);
    for (size_t i = 0; i < sweep->member_count; i++) {
        wm_pool_give_all(&sweep->pool, &sweep->members[i].input);
        wm_pool_give_all(&sweep->pool, &sweep->members[i].output);
    }
    sweep->member_count = 0;
    wm_pool_drop_kept(&sweep->pool);
}

static wm_sylver_status abandon(Sweep *sweep, wm_sylver_status status)
{
    clear(sweep);
    return status;
}

bool wm_sweep_create(Sweep *sweep)
{
    sweep->depth = -1;
    return wm_lock_create(&sweep->lock);
}

void wm_sweep_set_memory(Sweep *sweep, size_t limit)
{
    clear(sweep);
    wm_pool_free(&sweep->pool);
    sweep->pool.limit = limit;
}

void wm_sweep_dismiss_helpers(Sweep *sweep)
{
    for (size_t i = 1; i < MAX_THREADS; i++)
        wm_helper_dismiss(&sweep->helpers[i]);
}

void wm_sweep_destroy(Sweep *sweep)
{
    wm_sweep_set_memory(sweep, 0);
    wm_lock_destroy(&sweep->lock);
}

static bool add_level(Sweep *sweep, size_t size)
{
    const size_t page_count = size / PAGE_NODES + 1;
    Level *level = &sweep->levels[++sweep->depth];
    level->pages = malloc(page_count * sizeof(Block *));
    if (!level->pages)
        return false;
    for (level->page_count = 0; level->page_count < page_count; level->page_count++) {
        level->pages[level->page_count] = wm_pool_take(&sweep->pool);
        if (!level->pages[level->page_count])
            return false;
        if (level->page_count == 0)
            memset(node_at(level->pages, NO_NODE, sweep->kernel->node_size), 0,
                   sweep->kernel->node_size);
    }
    return true;
}

wm_sylver_status wm_sweep_start(Sweep *sweep, const Problem *problem, size_t count)
{
    clear(sweep);
    sweep->kernel = choose_kernel(problem->root.modulus);
    if (sweep->pool.capacity != PAGE_NODES * sweep->kernel->node_size) {
        wm_pool_free(&sweep->pool);
        sweep->pool.capacity = PAGE_NODES * sweep->kernel->node_size;
    }
    wm_family_describe(&sweep->family, problem, count, sweep->kernel->lanes);
    sweep->solved = 0;

    Block *records = add_level(sweep, TOP_NODE + 1) ? wm_pool_take(&sweep->pool) : NULL;
    if (!records)
        return abandon(sweep, WM_SYLVER_OUT_OF_MEMORY);
    records->next = NULL;
    sweep->kernel->plant(sweep->levels[0].pages[0], records);
    sweep->members[0].output = records;
    sweep->member_count = sweep->record_blocks = 1;
    sweep->next_level_size = NO_NODE + 2;
    return WM_SYLVER_DONE;
}

static void seal_output(Member *member)
{
    if (member->last_output)
        member->last_output->used = (size_t)(member->worker.out - member->last_output->bytes);
}

static bool add_output(Member *member)
{
    Sweep *sweep = member->sweep;
    Block *block = member->spare ? member->spare : wm_pool_take(&sweep->pool);
    if (!block)
        return false;
    member->spare = NULL;
    seal_output(member);
    block->next = NULL;
    *(member->last_output ? &member->last_output->next : &member->output) = block;
    member->last_output = block;
    member->worker.out = block->bytes;
    member->worker.out_end = block->bytes + sweep->pool.capacity;
    sweep->record_blocks++;
    return true;
}

/* Node numbers go out about a page at a time. Those that a worker does not use stay as holes. */
static bool add_numbers(Member *member)
{
    Sweep *sweep = member->sweep;
    if (sweep->next_level_size > UINT32_MAX - 2 * PAGE_NODES)
        return false;
    if (member->worker.end_node != sweep->next_level_size)
        member->worker.next_node = sweep->next_level_size;
    member->worker.end_node = sweep->next_level_size += PAGE_NODES - 1;
    return true;
}

static bool resupply(Worker *worker)
{
    Member *member = (Member *)worker;
    Sweep *sweep = member->sweep;
    const size_t lanes = sweep->kernel->lanes;
    wm_lock_acquire(&sweep->lock);
    const bool supplied =
        ((worker->out && (size_t)(worker->out_end - worker->out) >= MAX_RECORD(lanes)) ||
         add_output(member)) &&
        (worker->end_node - worker->next_node >= lanes || add_numbers(member));
    if (!supplied)
        sweep->status = WM_SYLVER_OUT_OF_MEMORY;
    wm_lock_release(&sweep->lock);
    return supplied;
}

/* Trades the block that is `done` for another: its own, or else any member's. */
static Block *next_input(Member *member, Block *done, bool cancel)
{
    Sweep *sweep = member->sweep;
    Block *block = NULL;
    wm_lock_acquire(&sweep->lock);
    if (member->spare)
        wm_pool_give(&sweep->pool, member->spare);
    if (cancel)
        sweep->status = WM_SYLVER_CANCELLED;
    const size_t own = (size_t)(member - sweep->members);
    for (size_t i = 0; i < sweep->member_count && !block && sweep->status == WM_SYLVER_DONE; i++) {
        Member *owner = &sweep->members[(own + i) % sweep->member_count];
        block = owner->input;
        if (block)
            owner->input = block->next;
    }
    member->spare = block ? done : NULL;
    if (done && !block)
        wm_pool_give(&sweep->pool, done);
    wm_lock_release(&sweep->lock);
    return block;
}

static void work(void *argument)
{
    Member *member = argument;
    Sweep *sweep = member->sweep;
    Block *block = next_input(member, NULL, false);
    for (size_t done = 0; block; done++) {
        const bool grown = (member->worker.out || resupply(&member->worker)) &&
                           sweep->kernel->grow(&member->worker, block);
        const bool report =
            grown && member == sweep->members && done % BLOCKS_A_REPORT == BLOCKS_A_REPORT - 1;
        block = next_input(member, block, report && sweep->cancelled(sweep->context));
    }
    seal_output(member);
}

wm_sylver_status wm_sweep_deepen(Sweep *sweep)
{
    if (sweep->cancelled(sweep->context))
        return abandon(sweep, WM_SYLVER_CANCELLED);
    if (!add_level(sweep, sweep->next_level_size))
        return abandon(sweep, WM_SYLVER_OUT_OF_MEMORY);
    size_t threads = 1 + sweep->record_blocks / BLOCKS_A_THREAD;
    threads = threads < sweep->threads ? threads : sweep->threads;
    if (sweep->member_count < threads)
        sweep->member_count = threads;
    sweep->status = WM_SYLVER_DONE;
    sweep->record_blocks = 0;
    sweep->next_level_size = NO_NODE + 1;
    Level *old = &sweep->levels[sweep->depth - 1];
    for (size_t i = 0; i < sweep->member_count; i++) {
        Member *member = &sweep->members[i];
        *member = (Member){.sweep = sweep,
                           .input = member->output,
                           .worker = {.family = &sweep->family,
                                      .old_pages = old->pages,
                                      .new_pages = sweep->levels[sweep->depth].pages,
                                      .resupply = resupply}};
    }

    /* If a thread cannot start, the others take its share. */
    size_t started = 1;
    while (started < threads &&
           wm_helper_assign(&sweep->helpers[started], work, &sweep->members[started]))
        started++;
    work(&sweep->members[0]);
    for (size_t i = 1; i < started; i++)
        wm_helper_await(&sweep->helpers[i]);

    if (sweep->status != WM_SYLVER_DONE)
        return abandon(sweep, sweep->status);
    for (size_t i = 0; i < started; i++)
        sweep->solved += sweep->members[i].worker.solved;
    retire_level(sweep, old, sweep->keep && wm_sweep_has_all_levels(sweep));
    return WM_SYLVER_DONE;
}
