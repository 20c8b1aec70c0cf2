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

/* The rows take a byte for each early loss, and a little for the later rows of a few parts. The
 * tables grow with the count of parts and with the largest part, and both of those with the root of
 * the count of shapes. The factors are measured. */
static ScanSize size_of(double shapes)
{
    const double tables = 7000 * square_root(shapes) + (1 << 20);
    const double rows = 3.8 * shapes, least_rows = 1.6 * shapes;
    const double most_stored = least_rows < (double)STORE_ROOM ? (double)STORE_ROOM : least_rows;
    return (ScanSize){shapes, rows + tables, least_rows + tables, tables,
                      rows < most_stored ? rows : most_stored};
}

/* A late row has each shape of each part once: the positions that follow a large odd move, and
 * forbid no smaller odd number. */
bool wm_scan_size(ScanSize *size, const Semigroup *position, double milliseconds)
{
    enum { LARGE_ODD = 4 * WM_SYLVER_MAX_EVEN + 1 };
    Semigroup root = *position;
    wm_semigroup_play(&root, LARGE_ODD);
    Sample sample;
    if (!wm_sample(&sample, &root, LARGE_ODD, milliseconds))
        return false;
    free(sample.apery);
    *size = size_of(sample.total);
    return true;
}

bool wm_room_holds_tables(const Scan *scan, double shapes)
{
    return size_of(shapes).table_bytes < (double)scan->table.memory->limit;
}

/* An estimate may be too high by a third. A store may be larger than we assume. */
bool wm_room_may_fit(const Scan *scan, double shapes)
{
    const ScanSize size = size_of(shapes);
    const double needed = store_of(&scan->table) ? size.table_bytes : size.least_bytes;
    return needed < 1.5 * (double)scan->table.memory->limit + (2 << 20);
}

/* The order must change while there is still room for the rows that are needed at once. */
ScanOrder wm_room_choose_order(const Scan *scan, double shapes)
{
    const Memory *memory = scan->table.memory;
    const bool has_store = store_of(&scan->table) != NULL;
    const double room = has_store ? (double)STORE_ROOM : (double)memory->limit;
    const double held =
        has_store ? size_of((double)solved_shapes(scan)).bytes : (double)memory->used;
    const bool is_short = shapes > 0 && held > room / 4 && size_of(shapes).bytes > 0.9 * room;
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
