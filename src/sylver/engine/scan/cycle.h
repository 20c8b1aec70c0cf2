/* Proves that a part's rows repeat for ever, and so that no odd move is ever going to win. */
#ifndef SYLVER_ENGINE_SCAN_CYCLE_H
#define SYLVER_ENGINE_SCAN_CYCLE_H

#include "sylver/engine/scan/window.h"

/* The start of the blocks that hold the `frobenius` rows before `row`, which it depends on. */
static inline uint32_t rows_before(const Part *part, uint32_t row)
{
    return row < (uint32_t)part->frobenius
               ? 0
               : (row - (uint32_t)part->frobenius) / BLOCK_ROWS * BLOCK_ROWS;
}

static inline uint32_t loop_rows(const Part *part)
{
    return (part->cycle.period + 2 * BLOCK_ROWS - 1) / BLOCK_ROWS * BLOCK_ROWS;
}

/* A cycle from row `start` on needs this of every child. */
static inline bool is_dead_or_repeats(const Part *child, uint32_t start)
{
    return child->facts.end <= start || (child->cycle.period && child->cycle.start <= start);
}

/* Where the window must start in which the part goes on from row `from`. */
uint32_t wm_cycle_first_kept(const Part *part, uint32_t from);

/* Call it when a part is about to go on from its newest window. */
ScanStatus wm_cycle_take_snapshot(Part *part, Shelver *shelver);

/* Looks at a living part's new rows, from `from` to the end of its late window. */
ScanStatus wm_cycle_watch(Part *part, uint32_t from, Shelver *shelver);

#endif
