/* Rows are solved in epochs. In each, the parts that are needed go through the same stretch of
 * rows, children first, and drop the stretch before. So memory does not grow with the row. A part
 * that is asked for rows that it has dropped starts again from its early ones: the order of the
 * work decides how long it takes, and never what comes out. */
#include "sylver/engine/scan/plan.h"

#include "sylver/engine/scan/saved.h"

#include <stdlib.h>

enum {
    MAX_EARLY_PLAN = 4096,   /* parts: there can be far too many to list them all first */
    MIN_STRETCH = 256,       /* rows */
    MAX_STRETCH = 1 << 15,   /* rows */
    SMALL_WINDOWS = 4 << 20, /* bytes that the windows may take whatever their rows */
    OPEN_WINDOWS = 16 << 20, /* bytes above which they go on shelves */
    PACKING = 3,             /* how many times smaller they are there */
    GOOD_STRETCH = 4096      /* rows beside which laying out the shapes costs little */
};

typedef struct {
    Plan *plan;
    size_t most_early; /* the plan may stop at this many parts with no rows */
    size_t early;      /* how many it has */
    bool failed;       /* memory ran out */
    bool restart;      /* a planned part has dropped its rows, and so needs more of its children */
} Planning;

/* Plans whatever it takes for the part to have `row`. */
static void plan_part(Planning *planning, Part *part, uint32_t row)
{
    Plan *plan = planning->plan;
    planning->failed = planning->failed || !wm_restore_part(plan->table, part);
    const uint32_t missing = wm_part_first_missing(part, row);
    if (missing >= plan->end || planning->failed || planning->early >= planning->most_early)
        return;
    const bool planned = is_marked(plan->table, part);
    if (missing < frontier_of(part)) {
        wm_window_drop(plan->table->memory, &part->windows[LATE]);
        planning->restart |= planned;
    }
    if (planned)
        return;
    planning->failed = !wm_part_find_children(plan->table, part);
    for (int i = 0; i < part->genus && !planning->failed; i++)
        plan_part(planning, part->children[i], frontier_of(part));
    planning->failed = planning->failed || !GROW(plan->table->memory, plan->parts, plan->size + 1);
    if (!planning->failed && planning->early < planning->most_early) {
        mark_part(plan->table, part);
        plan->parts[plan->size++] = part;
        planning->early += frontier_of(part) == 0;
    }
}

/* Epochs grow fourfold at first, since most parts soon die. None passes a power of two, where the
 * parts take their snapshots. */
static uint32_t epoch_end(uint32_t from, uint32_t stretch)
{
    if (from < 4 * 4 * EARLY_ROWS && stretch >= 3 * from)
        return from == 0 ? EARLY_ROWS : from < 4 * EARLY_ROWS ? 4 * EARLY_ROWS : 4 * 4 * EARLY_ROWS;
    const uint32_t longest = (uint32_t)bit(highest_bit(from)),
                   step = stretch < longest ? stretch : longest;
    return (from / step + 1) * step;
}

static uint64_t planned_shapes(const Plan *plan)
{
    uint64_t shapes = 0;
    for (size_t i = 0; i < plan->size; i++)
        shapes += plan->parts[i]->facts.shape_count;
    return shapes;
}

/* The longest stretch whose windows are small, or of a good length and in half the room there is.
 * The window that is being solved is open, and in memory. */
static uint32_t choose_stretch(const Plan *plan)
{
    const uint64_t shapes = planned_shapes(plan), left = memory_left(plan->table->memory);
    uint64_t held = 0, largest = 0;
    for (size_t i = 0; i < plan->size; i++) {
        const Part *part = plan->parts[i];
        held += (uint64_t)part->facts.shape_count *
                (part->windows[LATE].end - part->windows[LATE].first) / 8 /
                (part->windows[LATE].words ? 1 : PACKING);
        largest = part->facts.shape_count > largest ? part->facts.shape_count : largest;
    }
    const uint64_t room = store_of(plan->table) ? STORE_ROOM / 4 : left / 2 + held / 2;
    uint32_t stretch = MAX_STRETCH;
    while (stretch > MIN_STRETCH &&
           (shapes * stretch / 8 / PACKING > room || largest * stretch / 8 > left / 8 ||
            (stretch > GOOD_STRETCH && shapes * stretch / 8 > SMALL_WINDOWS)))
        stretch /= 2;
    return stretch;
}

/* Parts of one genus never need each other, so in this order a worker seldom waits. */
static int compare_genus(const void *left, const void *right)
{
    return (*(Part *const *)left)->genus - (*(Part *const *)right)->genus;
}

/* Keeps the parts that are furthest behind, and ends the epoch where they catch up with others. */
static void narrow_plan(Plan *plan)
{
    uint32_t from = NEVER;
    for (size_t i = 0; i < plan->size; i++)
        if (frontier_of(plan->parts[i]) < from)
            from = frontier_of(plan->parts[i]);
    const uint32_t end = epoch_end(from, choose_stretch(plan));
    plan->end = end < plan->end ? end : plan->end;
    size_t kept = 0;
    for (size_t i = 0; i < plan->size; i++) {
        Part *part = plan->parts[i];
        const uint32_t frontier = frontier_of(part);
        if (frontier == from)
            plan->parts[kept++] = part;
        else if (frontier < plan->end)
            plan->end = frontier;
    }
    plan->size = kept;
    qsort(plan->parts, kept, sizeof(Part *), compare_genus);
    const uint64_t bytes = planned_shapes(plan) * (plan->end - from + EARLY_ROWS) / 8;
    plan->shelves_late = store_of(plan->table) || bytes > OPEN_WINDOWS ||
                         bytes > memory_left(plan->table->memory) / 4;
}

bool wm_plan_list(Plan *plan, Part *const *goals, size_t count, uint32_t rows, size_t most_early)
{
    Planning planning;
    do {
        planning = (Planning){plan, .most_early = most_early};
        plan->table->walks++;
        plan->size = 0;
        plan->end = epoch_end(rows, MAX_STRETCH);
        for (size_t i = 0; i < count; i++)
            if (goals[i]->facts.rows == rows)
                plan_part(&planning, goals[i], rows);
    } while (planning.restart && !planning.failed);
    return !planning.failed;
}

/* The later rows of a large scan can take minutes, which would be far beyond their share. The parts
 * that are left out are then the furthest behind, so the next plan goes on with them. */
static void cut_plan(Plan *plan, uint64_t work)
{
    size_t kept = 0;
    for (uint64_t planned = 0; kept < plan->size && (kept < MIN_EARLY_PLAN || planned < work);
         kept++)
        planned += work_of_rows(plan->parts[kept], plan->end - frontier_of(plan->parts[kept]));
    plan->size = kept;
}

bool wm_plan_epoch(Plan *plan, Part *const *goals, size_t count, uint64_t work, ScanOrder order)
{
    enum { PIECES = 128 }; /* by genus; rows are dropped only between two pieces */
    uint32_t rows = NEVER;
    for (size_t i = 0; i < count; i++)
        rows = goals[i]->facts.rows < rows ? goals[i]->facts.rows : rows;
    assert(rows != NEVER);
    const uint64_t wanted = MIN_EARLY_PLAN + (plan->part_work ? work / (plan->part_work + 1) : 0);
    size_t parts = wanted < MAX_EARLY_PLAN ? (size_t)wanted : MAX_EARLY_PLAN;
    const bool is_by_genus = order == BY_GENUS && rows == 0;
    if (!wm_plan_list(plan, goals, count, rows, is_by_genus ? SIZE_MAX : parts))
        return false;
    narrow_plan(plan);
    if (rows > 0)
        cut_plan(plan, work);
    if (is_by_genus) {
        const size_t piece = MIN_EARLY_PLAN + plan->size / PIECES;
        parts = piece < parts ? piece : parts;
        plan->size = parts < plan->size ? parts : plan->size;
    }
    return true;
}
