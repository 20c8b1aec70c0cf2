/* Holds a part's rows: open, or packed on a shelf. A shelf is in the store if there is one, and
 * otherwise in memory. */
#ifndef SYLVER_ENGINE_SCAN_WINDOW_H
#define SYLVER_ENGINE_SCAN_WINDOW_H

#include "sylver/engine/scan/part.h"

/* How a piece of the scan's work has ended. Of two failures, the later in this list counts. */
typedef enum {
    SCAN_DONE,
    SCAN_OUT_OF_MEMORY,
    SCAN_MET_DAMAGE, /* the store has lost or changed a block of the shelver's `damaged` part */
    SCAN_CANCELLED,
    SCAN_STORE_FAILED
} ScanStatus;

/* One worker's way to the shelves. */
typedef struct {
    Memory *memory;
    const wm_sylver_store *store; /* or NULL */
    uint8_t *buffer;              /* give it back to `memory` */
    const Part *damaged;
} Shelver;

static inline uint64_t *window_block(const Window *window, const Part *part, uint32_t row)
{
    assert(window->words && row >= window->first && row < window->end && row % BLOCK_ROWS == 0);
    return window->words + (size_t)(row - window->first) / BLOCK_ROWS * part->facts.shape_count;
}

/* The window from which solving would go on. */
static inline WindowKind newest_window(const Part *part)
{
    return part->windows[LATE].end ? LATE : EARLY;
}

/* The row from which solving would go on. */
static inline uint32_t frontier_of(const Part *part)
{
    return part->windows[newest_window(part)].end;
}

/* Makes `window` an open one of the rows from `first` to `end`, taking those that the part's
 * `source` has. The two may be the same. After a failure nothing has changed. */
ScanStatus wm_window_cut(Shelver *shelver, const Part *part, Window *window, WindowKind source,
                         uint32_t first, uint32_t end);

/* Frees the rows of `window`, which takes over those of `other`. */
void wm_window_replace(Memory *memory, Window *window, Window other);
void wm_window_drop(Memory *memory, Window *window);
void wm_part_drop_rows(Part *part, Memory *memory);

/* Makes a shelf of the `open` rows the part's window of that kind, which may be `open` itself. A
 * loop stays open too, since it is read from any row. After a failure nothing has changed. */
ScanStatus wm_window_shelve(Shelver *shelver, Part *part, WindowKind kind, const Window *open);

/* Gives the part that window, if the store has a shelf for it with a sound head and directory. */
bool wm_window_find(const Shelver *shelver, Part *part, WindowKind kind);

/* The first row from `row` on that cannot be read now, or NEVER. */
uint32_t wm_part_first_missing(const Part *part, uint32_t row);

/* Copies the block that starts at `row`, a word for each shape. */
ScanStatus wm_part_read(Shelver *shelver, const Part *part, uint32_t row, uint64_t *words);

#endif
