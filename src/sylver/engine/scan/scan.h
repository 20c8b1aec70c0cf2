/* The way into this folder: settles the odd moves of positions with gcd 2. */
#ifndef SYLVER_ENGINE_SCAN_SCAN_H
#define SYLVER_ENGINE_SCAN_SCAN_H

#include "sylver/engine/base/runtime.h"
#include "sylver/engine/scan/plan.h"
#include "sylver/engine/scan/rows.h"
#include "sylver/engine/scan/saved.h"

/* The move of this row is the last up to WM_SYLVER_MAX_CHOSEN. */
#define LAST_ROW ((uint32_t)(WM_SYLVER_MAX_CHOSEN - 1) / 2)

typedef struct {
    Runtime *runtime;
    PartTable table;
    uint64_t new_shapes; /* of the parts whose first rows were solved here, and not restored */

    /* Since wm_scan_begin. */
    uint64_t positions;   /* solved, each shape in each row */
    uint64_t work;        /* a unit takes as long as a position of the sweep */
    uint64_t synced_work; /* at the last sync of the store */
    size_t most_workers;  /* since more ran out of memory; 0 if none has */
    RowWorkspace *workspaces[MAX_WORKERS];

    /* The epoch that is being solved. */
    bool is_running; /* workers are changing the parts */
    Plan plan;
    size_t next;         /* the first part of the plan that no worker has taken */
    SharedInt status;    /* a ScanStatus */
    const Part *damaged; /* if that is SCAN_MET_DAMAGE */
} Scan;

/* Of all parts that have had rows. */
static inline uint64_t solved_shapes(const Scan *scan)
{
    return scan->new_shapes + scan->table.restored_shapes;
}

/* About the work of the smallest piece of an epoch. */
static inline uint64_t least_scan_work(const Scan *scan)
{
    return MIN_EARLY_PLAN * scan->plan.part_work;
}

void wm_scan_create(Scan *scan, Runtime *runtime);

/* Each question runs between these two. wm_scan_end removes from the store what was dropped. */
void wm_scan_begin(Scan *scan);
void wm_scan_end(Scan *scan);

/* Solves one more epoch of rows for the goal that has the fewest, for the others that have as few,
 * and for all that those depend on. An epoch is solved in pieces of about `work`, so call it
 * until the goals have as many rows as you need. No goal may have all its rows already. It mends
 * damage itself, and so never returns SCAN_MET_DAMAGE. */
ScanStatus wm_scan_advance(Scan *scan, Part *const *goals, size_t count, uint64_t work,
                           ScanOrder order);

/* Each of these functions frees what the function before it does, and more. What the rows proved
 * outlives them, and so do rows in a store. */
void wm_scan_free_workspaces(Scan *scan);
void wm_scan_forget_rows(Scan *scan);
void wm_scan_free(Scan *scan);

#endif
