#include "sylver/verify/budget.h"

#include <stdlib.h>

/* This header stands before each block, whose items need no more than this alignment. */
typedef uint64_t BlockSize;

enum { OVERHEAD = 16 }; /* the allocator's own, for each block */

static bool change_use(Budget *budget, size_t from, size_t to)
{
    lock_take(&budget->pool.lock);
    GUARD(from <= budget->used && budget->used <= budget->limits.memory);
    const bool fits = to <= budget->limits.memory - (budget->used - from);
    if (fits)
        budget->used = budget->used - from + to;
    lock_release(&budget->pool.lock);
    return fits;
}

void *budget_resize(Budget *budget, void *block, size_t count, size_t size)
{
    BlockSize *start = block ? (BlockSize *)block - 1 : NULL;
    const size_t before = start ? (size_t)*start : 0,
                 after = count * size + sizeof *start + OVERHEAD;
    /* realloc may hold both blocks for a moment. */
    if (count > SIZE_MAX / 2 / size || !change_use(budget, 0, after))
        return NULL;
    start = realloc(start, after - OVERHEAD);
    change_use(budget, start ? before : after, 0);
    if (!start)
        return NULL;
    *start = after;
    return start + 1;
}

void *budget_reuse(Budget *budget, void *block, size_t count, size_t size)
{
    if (block && count <= (((BlockSize *)block)[-1] - sizeof(BlockSize) - OVERHEAD) / size)
        return block;
    budget_release(budget, block);
    return budget_resize(budget, NULL, count, size);
}

void *budget_shrink(Budget *budget, void *block, size_t count, size_t size)
{
    void *smaller = budget_resize(budget, block, count, size);
    return smaller ? smaller : block;
}

void budget_release(Budget *budget, void *block)
{
    if (!block)
        return;
    BlockSize *start = (BlockSize *)block - 1;
    change_use(budget, (size_t)*start, 0);
    free(start);
}

bool budget_is_stopped(Budget *budget)
{
    const Limits *limits = &budget->limits;
    lock_take(&budget->pool.lock);
    budget->is_stopped |=
        limits->should_stop && limits->should_stop(&budget->progress, limits->context);
    const bool is_stopped = budget->is_stopped;
    lock_release(&budget->pool.lock);
    return is_stopped;
}

typedef struct {
    Budget *budget;
    Task task;
    void *context;
    size_t next, done, count;
    bool has_failed;
} Tasks;

static void take_tasks(void *context, size_t worker)
{
    Tasks *tasks = context;
    for (bool has_task = false, worked = false;; has_task = true) {
        lock_take(&tasks->budget->pool.lock);
        tasks->done += worked;
        tasks->has_failed |= has_task && !worked;
        const size_t index = tasks->has_failed ? tasks->count : tasks->next++;
        lock_release(&tasks->budget->pool.lock);
        if (index >= tasks->count)
            return;
        worked = !budget_is_stopped(tasks->budget) && tasks->task(tasks->context, index, worker);
    }
}

bool budget_run_tasks(Budget *budget, size_t count, Task task, void *context)
{
    Tasks tasks = {budget, task, context, .count = count};
    const size_t workers = pool_workers_within(&budget->pool, budget->limits.memory);
    if (count > 0)
        wm_threads_run(&budget->pool, count < workers ? count : workers, take_tasks, &tasks);
    GUARD(tasks.has_failed || tasks.done == count);
    return !tasks.has_failed;
}
