#include "sylver/engine/scan/scan.h"

enum { WORK_BETWEEN_SYNCS = 1 << 28 }; /* some twenty seconds */

static Part *take_part(Scan *scan)
{
    lock_take(&scan->runtime->threads.lock);
    Part *part = scan->next < scan->plan.size ? scan->plan.parts[scan->next++] : NULL;
    lock_release(&scan->runtime->threads.lock);
    return part;
}

/* Ends the epoch for all workers. `damaged` goes with SCAN_MET_DAMAGE. */
static void stop(Scan *scan, ScanStatus status, const Part *damaged)
{
    lock_take(&scan->runtime->threads.lock);
    if ((int)status > shared_load(&scan->status)) {
        shared_store(&scan->status, (int)status);
        scan->damaged = damaged;
    }
    lock_release(&scan->runtime->threads.lock);
}

static bool goes_on(Scan *scan, size_t worker)
{
    if (worker == 0 && shared_load(&scan->status) == SCAN_DONE && is_cancelled(scan->runtime))
        stop(scan, SCAN_CANCELLED, NULL);
    return shared_load(&scan->status) == SCAN_DONE;
}

/* A pending child was taken earlier by another worker, which is at it now. */
static bool await_children(Scan *scan, const Part *part)
{
    for (int i = 0; i < part->genus; i++) {
        for (unsigned waits = 0; shared_load(&part->children[i]->pending); wm_threads_pause(&waits))
            if (shared_load(&scan->status) != SCAN_DONE)
                return false;
    }
    return true;
}

static void solve_part(Scan *scan, RowWorkspace *workspace, Part *part)
{
    const uint32_t from = frontier_of(part), end = scan->plan.end;
    const bool is_new = part->facts.rows == 0;
    ScanStatus status = wm_rows_solve(workspace, part, end);
    if (status == SCAN_DONE && from > 0 && scan->plan.shelves_late)
        status = wm_save_late(&workspace->shelver, part);
    if (status != SCAN_DONE) {
        stop(scan, status, workspace->shelver.damaged);
        return;
    }
    const uint32_t death = part->facts.end;
    const uint64_t rows = (death < end ? death : end) - (death < from ? death : from);
    lock_take(&scan->runtime->threads.lock);
    scan->new_shapes += is_new ? part->facts.shape_count : 0;
    scan->positions += part->facts.shape_count * rows;
    scan->work += work_of_rows(part, rows);
    lock_release(&scan->runtime->threads.lock);
    shared_store(&part->pending, false);
}

static void solve_parts(void *context, size_t worker)
{
    Scan *scan = context;
    RowWorkspace **workspace = &scan->workspaces[worker];
    for (Part *part; goes_on(scan, worker) && (part = take_part(scan));) {
        if (!*workspace)
            *workspace = wm_row_workspace_new(&scan->table);
        /* Preparing the workspace is most of the early work, and needs no child. */
        if (!*workspace || !wm_rows_prepare(*workspace, part))
            stop(scan, SCAN_OUT_OF_MEMORY, NULL);
        else if (await_children(scan, part))
            solve_part(scan, *workspace, part);
    }
}

static ScanStatus run_plan(Scan *scan, size_t workers)
{
    const Plan *plan = &scan->plan;
    assert(plan->size > 0);
    for (size_t i = 0; i < plan->size; i++)
        shared_store(&plan->parts[i]->pending, true);
    scan->next = 0;
    shared_store(&scan->status, SCAN_DONE);
    scan->is_running = true;
    wm_threads_run(&scan->runtime->threads, workers < plan->size ? workers : plan->size,
                   solve_parts, scan);
    scan->is_running = false;
    for (size_t i = 0; i < plan->size; i++)
        shared_store(&plan->parts[i]->pending, false);
    return (ScanStatus)shared_load(&scan->status);
}

static void free_workspaces_from(Scan *scan, size_t first)
{
    for (size_t i = first; i < MAX_WORKERS; i++) {
        if (scan->workspaces[i])
            wm_row_workspace_free(scan->workspaces[i]);
        scan->workspaces[i] = NULL;
    }
}

/* Each worker has a workspace as large as the largest part, and the workspaces must not crowd out
 * the rows that one worker would have room for. So workers leave as memory fills. */
static size_t dismiss_spare_workers(Scan *scan)
{
    const Runtime *runtime = scan->runtime;
    size_t workers = pool_workers_within(&runtime->threads, memory_left(&runtime->memory));
    if (scan->most_workers && scan->most_workers < workers)
        workers = scan->most_workers;
    free_workspaces_from(scan, workers);
    return workers;
}

ScanStatus wm_scan_advance(Scan *scan, Part *const *goals, size_t count, uint64_t work,
                           ScanOrder order)
{
    if (is_cancelled(scan->runtime))
        return SCAN_CANCELLED;
    if (!wm_plan_epoch(&scan->plan, goals, count, work, order))
        return SCAN_OUT_OF_MEMORY;
    const uint64_t work_before = scan->work;
    const size_t workers = dismiss_spare_workers(scan);
    const ScanStatus status = run_plan(scan, workers);
    if (status == SCAN_STORE_FAILED)
        return status;
    if (status == SCAN_MET_DAMAGE)
        return wm_drop_damaged_part(&scan->table, scan->damaged) ? SCAN_DONE : SCAN_STORE_FAILED;
    if (scan->work - scan->synced_work > WORK_BETWEEN_SYNCS) {
        wm_tidy_store(&scan->table, true);
        scan->synced_work = scan->work;
    }
    if (scan->plan.end == EARLY_ROWS)
        scan->plan.part_work = (scan->work - work_before) / scan->plan.size;
    /* Memory is short only once a lone worker has run out of it. */
    if (status == SCAN_OUT_OF_MEMORY && workers > 1) {
        scan->most_workers = workers / 2;
        wm_scan_free_workspaces(scan);
        return SCAN_DONE;
    }
    dismiss_spare_workers(scan);
    return status;
}

void wm_scan_create(Scan *scan, Runtime *runtime)
{
    *scan = (Scan){runtime, .table.memory = &runtime->memory, .plan.table = &scan->table};
}

void wm_scan_begin(Scan *scan)
{
    scan->positions = scan->work = scan->synced_work = scan->plan.part_work = 0;
    scan->most_workers = 0;
}

void wm_scan_end(Scan *scan)
{
    wm_scan_free_workspaces(scan);
    wm_tidy_store(&scan->table, false);
}

void wm_scan_free_workspaces(Scan *scan)
{
    free_workspaces_from(scan, 0);
}

void wm_scan_forget_rows(Scan *scan)
{
    wm_scan_free_workspaces(scan);
    scan->most_workers = 0;
    if (store_of(&scan->table))
        return;
    for (SetEntry *entry = scan->table.parts.newest; entry; entry = entry->older)
        wm_part_drop_rows((Part *)entry, scan->table.memory);
}

void wm_scan_free(Scan *scan)
{
    PartTable *table = &scan->table;
    wm_scan_free_workspaces(scan);
    for (SetEntry *entry = table->parts.newest; entry; entry = entry->older) {
        wm_part_drop_rows((Part *)entry, table->memory);
        wm_memory_give(table->memory, ((Part *)entry)->children);
    }
    wm_set_free(&table->parts, table->memory);
    wm_memory_give(table->memory, scan->plan.parts);
    scan->plan = (Plan){.table = table};
    scan->new_shapes = table->restored_shapes = 0;
}
