/* A part in the store: a record of its facts, and one for each of its windows. A row is the same
 * whoever solves it, so a record that is sound is also true, however old it is. */
#ifndef SYLVER_ENGINE_SCAN_SAVED_H
#define SYLVER_ENGINE_SCAN_SAVED_H

#include "sylver/engine/scan/window.h"

/* These put a part's new rows on shelves: its early rows, or all its later windows. */
ScanStatus wm_save_early(Shelver *shelver, Part *part, const Window *early);
ScanStatus wm_save_late(Shelver *shelver, Part *part);

/* Takes in what the store has of a part, and of all that its cycle rests on, once. Returns false
 * when memory runs out. */
bool wm_restore_part(PartTable *table, Part *part);

/* Likewise, for the part and all below it. */
bool wm_restore_all(PartTable *table, Part *part);

/* A part with a damaged record loses its rows, and so the next plan solves them again. Returns
 * false if the store damages this part time after time, and so has failed. */
bool wm_drop_damaged_part(PartTable *table, const Part *damaged);

/* Syncs the store, and then removes the records of the windows that have been dropped. In that
 * order, no loss of power can take both a part's rows and the rows that they were made from. */
void wm_tidy_store(const PartTable *table, bool must_sync);

/* Forgets all rows, and what any earlier store had. `store` may be NULL. */
void wm_use_store(PartTable *table, const wm_sylver_store *store);

#endif
