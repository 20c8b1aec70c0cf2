/* How much room a scan takes, and the rule for dropping rows when room is short. The room for rows
 * is the memory cap, or STORE_ROOM if there is a store.
 *
 * 1. A scan starts goal by goal and keeps all rows, since a small lost child may end the question.
 * 2. It goes on by genus once its rows fill a quarter of the room and all of them will not fit, or
 *    once memory has run out.
 * 3. By genus, a part that has died in its early rows keeps them only until its last parent has
 *    early rows too. A part that lives on keeps its rows, since it goes on from them.
 * 4. If memory runs out by genus too, or the largest goal cannot fit even so, all rows in memory
 *    are dropped, and the caller gives up that goal. */
#ifndef SYLVER_ENGINE_SCAN_ROOM_H
#define SYLVER_ENGINE_SCAN_ROOM_H

#include "sylver/engine/scan/scan.h"

/* Estimates the shapes of all parts without listing them, in about that long. Returns 0 when memory
 * runs out. */
double wm_scan_shapes(const Semigroup *position, double milliseconds);

/* Fills in the result's estimates, for a scan of that many shapes. */
void wm_room_estimate(wm_sylver_result *result, double shapes);

/* Whether memory would hold the tables of a scan of that many shapes, without its rows. */
bool wm_room_holds_tables(const Scan *scan, double shapes);

/* Whether such a scan may fit, if it goes by genus. */
bool wm_room_may_fit(const Scan *scan, double shapes);

/* Rule 2, for a scan that has gone goal by goal so far. `shapes` is 0 if there is no estimate. */
ScanOrder wm_room_choose_order(const Scan *scan, double shapes);

/* Rule 3. Call it between two pieces of early rows. */
void wm_room_drop_rows(Scan *scan, Part *const *goals, size_t count, ScanOrder order);

/* Rules 2 and 4, after SCAN_OUT_OF_MEMORY. Returns whether to go on with the largest goal, which
 * has that many shapes. */
bool wm_room_recover(Scan *scan, ScanOrder *order, double shapes);

#endif
