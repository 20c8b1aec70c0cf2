/* What the checker may use: memory, threads and time. */
#ifndef SYLVER_VERIFY_BUDGET_H
#define SYLVER_VERIFY_BUDGET_H

#include "sylver/engine/threads/pool.h"
#include "sylver/verify/guard.h"
#include "sylver/verify/verify.h"

typedef struct {
    Limits limits;
    ThreadPool pool;
    size_t noted_parts; /* for the tally */
    /* The pool's lock guards the fields below. */
    size_t used; /* bytes */
    bool is_stopped;
    SolvingProgress progress;
} Budget;

/* Like realloc for `count` items, but within the limit. Any thread may call these five. */
void *budget_resize(Budget *budget, void *block, size_t count, size_t size);
/* Returns the block if it has room for the items. Otherwise it frees it, and makes a new one. */
void *budget_reuse(Budget *budget, void *block, size_t count, size_t size);
void *budget_shrink(Budget *budget, void *block, size_t count, size_t size);
void budget_release(Budget *budget, void *block);
bool budget_is_stopped(Budget *budget);

/* Sets `pointer` to a new array, with any contents, and is whether that worked. */
#define ALLOCATE(budget, pointer, count)                                                           \
    (((pointer) = budget_resize(budget, NULL, count, sizeof *(pointer))) != NULL) /* NOLINT */

/* The same for a pointer that is NULL or has an array already. Fresh pages of memory are slow. */
#define REUSE(budget, pointer, count)                                                              \
    (((pointer) = budget_reuse(budget, pointer, count, sizeof *(pointer))) != NULL) /* NOLINT */

/* Gives back the room after the first `count` items, if the allocator can. */
#define SHRINK(budget, pointer, count)                                                             \
    ((pointer) = budget_shrink(budget, pointer, count, sizeof *(pointer))) /* NOLINT */

/* `worker` is below MAX_WORKERS, and no two tasks with the same one run at once. */
typedef bool (*Task)(void *context, size_t index, size_t worker);

/* Calls `task` for each index below `count`, on several threads. Returns false as soon as one of
 * them does, or the run is stopped. */
bool budget_run_tasks(Budget *budget, size_t count, Task task, void *context);

#endif
