/* Solves the next rows of one part. */
#ifndef SYLVER_SCAN_ROWS_H
#define SYLVER_SCAN_ROWS_H

#include "sylver/scan/even.h"
#include "sylver/scan/odd.h"

/* One worker's tables. They are made afresh for each part and epoch, which costs little beside a
 * few thousand rows, and means that a part at rest holds nothing but rows. */
typedef struct {
    Shapes shapes;
    EvenMoves even;
    OddMoves odd;
    uint64_t *words; /* one for each shape, and whole lines of them */
    uint64_t *lines; /* the marks of a block, and of the `top` rows after it */
} Desk;

/* Returns NULL when memory runs out. */
Desk *wm_desk_new(Memory *memory);
void wm_desk_free(Desk *desk, Memory *memory);

/* Makes the tables that do not depend on the part's children. Returns false when memory runs out.
 */
bool wm_desk_lay(Desk *desk, const Part *part, Memory *memory);

/* With its desk laid, solves from the part's frontier up to row `end`, where its children must have
 * their rows. Returns false when memory runs out. */
bool wm_rows_solve(Desk *desk, Part *part, uint32_t end, Memory *memory);

#endif
