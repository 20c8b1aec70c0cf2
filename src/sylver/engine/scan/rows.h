/* Solves the next rows of one part. */
#ifndef SYLVER_ENGINE_SCAN_ROWS_H
#define SYLVER_ENGINE_SCAN_ROWS_H

#include "sylver/engine/scan/even.h"
#include "sylver/engine/scan/odd.h"

/* One worker's tables. They are made afresh for each part and epoch, which costs little beside a
 * few thousand rows, and means that a part at rest holds nothing but rows. */
typedef struct {
    Shelver shelver;
    Shapes shapes;
    EvenMoves even;
    OddMoves odd;
    uint64_t *words; /* one for each shape, and whole lines of them */
    uint64_t *early; /* the early rows, while they are not packed */
    uint64_t *lines; /* the marks of a block, and of the `frobenius` rows after it */
} RowWorkspace;

/* Returns NULL when memory runs out. It must not outlast the table's store. */
RowWorkspace *wm_row_workspace_new(const PartTable *table);
void wm_row_workspace_free(RowWorkspace *workspace);

/* Makes the tables that do not depend on the children. Returns false when memory runs out. */
bool wm_rows_prepare(RowWorkspace *workspace, const Part *part);

/* With its workspace prepared, solves from the part's frontier up to row `end`, where its children
 * must have their rows. Early rows are saved, and later ones are left open. */
ScanStatus wm_rows_solve(RowWorkspace *workspace, Part *part, uint32_t end);

#endif
