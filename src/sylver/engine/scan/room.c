#include "sylver/engine/scan/room.h"

#include "sylver/engine/base/sample.h"

#include <stdlib.h>

/* The library links no libm. */
static double square_root(double number)
{
    double root = number + 1;
    while (root * root > 1.01 * number + 1)
        root = (root + number / root) / 2;
    return root;
}

/* The bytes that the rows take for each shape: a byte for each early loss, and a little for the
 * later rows of a few parts. By genus, only some are needed at once. The factors are measured. */
#define ALL_ROWS 3.8
#define NEEDED_ROWS 1.6
#define NO_ROWS 0.0

/* The tables beside the rows grow with the count of parts and with the largest part, and both of
 * those with the root of the count of shapes. */
static double bytes_with(double rows, double shapes)
{
    return rows * shapes + (7000 * square_root(shapes) + (1 << 20));
}

void wm_room_estimate(wm_sylver_result *result, double shapes)
{
    const double rows = ALL_ROWS * shapes, needed_rows = NEEDED_ROWS * shapes;
    const double most_stored = needed_rows < (double)STORE_ROOM ? (double)STORE_ROOM : needed_rows;
    result->expected_positions = shapes;
    result->expected_memory = bytes_with(ALL_ROWS, shapes);
    result->expected_least_memory = bytes_with(NEEDED_ROWS, shapes);
    result->expected_memory_with_store = bytes_with(NO_ROWS, shapes);
    result->expected_store = rows < most_stored ? rows : most_stored;
}

/* A late row has each shape of each part once: the positions that follow a large odd move, and
 * forbid no smaller odd number. */
double wm_scan_shapes(const Semigroup *position, double milliseconds)
{
    enum { LARGE_ODD = 4 * WM_SYLVER_MAX_EVEN + 1 };
    Semigroup root = *position;
    wm_semigroup_play(&root, LARGE_ODD);
    Sample sample;
    if (!wm_sample(&sample, &root, LARGE_ODD, milliseconds))
        return 0;
    free(sample.apery);
    return sample.total;
}

bool wm_room_holds_tables(const Scan *scan, double shapes)
{
    return bytes_with(NO_ROWS, shapes) < (double)scan->table.memory->limit;
}

/* An estimate may be too high by a third. A store may be larger than we assume. */
bool wm_room_may_fit(const Scan *scan, double shapes)
{
    const double needed = bytes_with(store_of(&scan->table) ? NO_ROWS : NEEDED_ROWS, shapes);
    return needed < 1.5 * (double)scan->table.memory->limit + (2 << 20);
}

/* The order must change while there is still room for the rows that are needed at once. */
ScanOrder wm_room_choose_order(const Scan *scan, double shapes)
{
    const Memory *memory = scan->table.memory;
    const bool has_store = store_of(&scan->table) != NULL;
    const double room = has_store ? (double)STORE_ROOM : (double)memory->limit;
    const double held =
        has_store ? bytes_with(ALL_ROWS, (double)solved_shapes(scan)) : (double)memory->used;
    const bool is_short =
        shapes > 0 && held > room / 4 && bytes_with(ALL_ROWS, shapes) > 0.9 * room;
    return is_short && wm_room_may_fit(scan, shapes) ? BY_GENUS : GOAL_BY_GOAL;
}

/* If the list does not fit, more is dropped than should be, and is solved again. */
void wm_room_drop_rows(Scan *scan, Part *const *goals, size_t count, ScanOrder order)
{
    if (order != BY_GENUS)
        return;
    const PartTable *table = &scan->table;
    (void)wm_plan_list(&scan->plan, goals, count, 0, SIZE_MAX);
    for (size_t i = 0; i < scan->plan.size; i++) {
        const Part *unsolved = scan->plan.parts[i];
        for (int child = 0; child < unsolved->genus; child++)
            mark_part(table, unsolved->children[child]);
    }
    for (SetEntry *entry = table->parts.newest; entry; entry = entry->older) {
        Part *part = (Part *)entry;
        if (part->facts.end <= EARLY_ROWS && !is_marked(table, part))
            wm_part_drop_rows(part, table->memory);
    }
}

bool wm_room_recover(Scan *scan, ScanOrder *order, double shapes)
{
    const bool goes_on = *order == GOAL_BY_GOAL && wm_room_may_fit(scan, shapes);
    *order = BY_GENUS;
    wm_scan_free_workspaces(scan);
    if (!goes_on)
        wm_scan_forget_rows(scan);
    return goes_on;
}
