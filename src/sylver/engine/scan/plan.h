/* Chooses the parts and the rows of the next epoch. */
#ifndef SYLVER_ENGINE_SCAN_PLAN_H
#define SYLVER_ENGINE_SCAN_PLAN_H

#include "sylver/engine/scan/part.h"

/* The bytes that a scan may take in a store before it drops rows. */
#define STORE_ROOM (UINT64_C(24) << 30)

/* The work of laying out one shape. A block of its rows is about one unit more. */
enum { SHAPE_WORK = 6, EARLY_SHAPE_WORK = SHAPE_WORK + EARLY_ROWS / BLOCK_ROWS };

static inline uint64_t work_of_rows(const Part *part, uint64_t rows)
{
    return (part->facts.shape_count + 16) * (SHAPE_WORK + rows / BLOCK_ROWS);
}

enum { MIN_EARLY_PLAN = 32 }; /* parts: enough to keep a few workers busy */

/* In which order the early rows are solved. Goal by goal, each goal is done as soon as it can be,
 * but nearly all rows stay needed. By genus, about a third are needed at once. */
typedef enum { GOAL_BY_GOAL, BY_GENUS } ScanOrder;

typedef struct {
    PartTable *table;
    Part **parts; /* each after its children */
    size_t size;
    uint32_t end;       /* the row that they are solved to */
    bool shelves_late;  /* late windows go on shelves: slower, but in a third of the room */
    uint64_t part_work; /* for one part, on average, in the last early epoch; the scan sets it */
} Plan;

/* These return false when memory runs out. */
bool wm_plan_epoch(Plan *plan, Part *const *goals, size_t count, uint64_t work, ScanOrder order);

/* Lists and marks what the goals that have `rows` need for one more epoch. It may stop at
 * `most_early` parts that have no rows. */
bool wm_plan_list(Plan *plan, Part *const *goals, size_t count, uint32_t rows, size_t most_early);

#endif
