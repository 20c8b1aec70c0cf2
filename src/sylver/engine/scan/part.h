/* An even part, and what is known of its rows. docs/sylver/scan.md explains the words.
 *
 * The scan works in halves. A part is a semigroup B, a shape is an ideal I of B that holds 0, and
 * their position in row r forbids 2B and 2r + 1 + 2I. The lone shape is B itself: one odd number
 * has been chosen. So that number wins in the position 2B exactly when its row's lone shape is
 * lost. */
#ifndef SYLVER_ENGINE_SCAN_PART_H
#define SYLVER_ENGINE_SCAN_PART_H

#include "sylver/engine/base/bits.h"
#include "sylver/engine/base/set.h"
#include "sylver/engine/scan/shelf.h"

enum {
    MAX_FROBENIUS = WM_SYLVER_MAX_EVEN / 2, /* the largest gap of any part */
    MAX_LANES = WM_SYLVER_MAX_SMALLEST / 2, /* its least number above 0 */
    EARLY_ROWS = 128, /* are solved first; every odd gap's row is among them */
    EARLY_BLOCKS = EARLY_ROWS / BLOCK_ROWS
};

#define NEVER UINT32_MAX

/* Bit k is set if k is not in the semigroup. */
typedef struct {
    uint64_t word[MAX_FROBENIUS / 64 + 1];
} Gaps;

/* Whole blocks of rows, which are either open or on a shelf. In an open window, bit r % 64 of
 * words[(r - first) / 64 * shapes + shape] is set if that shape is lost in row r. */
typedef struct {
    uint64_t *words; /* NULL unless it is open */
    uint32_t first;  /* row */
    uint32_t end;    /* the row after the last; 0 if there is no window */
    Shelf shelf;
} Window;

/* What a store has of a part. */
typedef enum { RECORD_EARLY, RECORD_LATE, RECORD_SNAPSHOT, RECORD_LOOP, RECORD_FACTS } RecordKind;

typedef struct {
    char text[(MAX_FROBENIUS + 4) / 4 + sizeof ".snapshot"];
} RecordName;

/* Where a living part's rows are, here on its way to row 2048:
 *
 *     row    0      128                   1024                2048
 *            | early |     dropped     |snapshot|              |
 *                                           |       late       |
 *
 * `late` starts `frobenius` rows before the epoch, since each row depends on that many. They are
 * compared with `snapshot` until they repeat. Then one `loop` stands for all rows from there on:
 *
 *     row    0      128               cycle_start
 *            | early |     dropped     | loop | loop | loop | ...
 *
 * A dead part has only rows of zeros from `end` on, and stores none of those. */
typedef struct Part {
    SetEntry entry;
    Gaps gaps;
    int frobenius;          /* the largest gap, or 0 */
    int genus;              /* the number of gaps */
    struct Part **children; /* after each even move, in ascending order; NULL until needed */

    /* What has been proved. It outlives the rows that showed it. */
    uint32_t shape_count;
    uint32_t rows;            /* the rows below this have been solved; NEVER once all are known */
    uint32_t end;             /* nothing is lost from this row on; NEVER while the part is alive */
    uint32_t wins[MAX_LANES]; /* the rows whose lone shape is lost; each is in a lane of its own */
    int win_count;
    uint32_t cycle_start;         /* a row that is in the cycle */
    uint32_t period;              /* 0 until the rows are known to repeat */
    uint16_t replies[EARLY_ROWS]; /* by row: the least answer to that odd move, or 0 */

    /* The rows themselves, which can be dropped and solved again. */
    Window early; /* always on a shelf; most of all memory, since most parts die there */
    Window late;  /* the newest rows after the early ones */
    Window
        loop; /* always open: one period and a block more, which stands for all rows of the cycle */
    Window snapshot; /* the rows just before a checkpoint, which is its end */

    bool is_restored; /* the store has been asked for it */
    unsigned damage;  /* how often the store has given back a damaged window */
    uint8_t records;  /* a bit for each RecordKind of window that the store has */

    uint64_t walk; /* the last wm_parts_visit_cycles that came here */

    /* For the planning of an epoch. */
    uint64_t visit;    /* the last plan that it is in */
    uint64_t needed;   /* the last visit that found its early rows needed */
    SharedInt pending; /* its rows of this epoch are not there yet */
} Part;

static inline bool is_gap(const Gaps *gaps, int number)
{
    assert(number >= 0);
    return number <= MAX_FROBENIUS && gaps->word[number / 64] >> number % 64 & 1;
}

static inline uint32_t lone_shape(const Part *part)
{
    return part->shape_count - 1;
}

static inline uint64_t *window_block(const Window *window, const Part *part, uint32_t row)
{
    assert(window->words && row >= window->first && row < window->end && row % BLOCK_ROWS == 0);
    return window->words + (size_t)(row - window->first) / BLOCK_ROWS * part->shape_count;
}

/* One shape's 64 rows from any `row` on. Those past the window's end are 0. */
uint64_t wm_window_read(const Window *window, const Part *part, uint32_t shape, uint32_t row);

/* The gaps in hexadecimal, and the kind. */
RecordName wm_record_name(const Part *part, RecordKind kind);
Window *wm_part_window(Part *part, RecordKind kind);

/* Makes `window` an open one of the rows from `first` to `end`, taking those that `source` has. The
 * two may be the same. After a failure nothing has changed. */
bool wm_window_cut(Shelver *shelver, const Part *part, Window *window, const Window *source,
                   uint32_t first, uint32_t end);

void wm_window_drop(Memory *memory, Window *window);

/* Puts the rows of an open window on the shelf of the part's window of that kind. The caller frees
 * the open rows. After a failure nothing has changed. */
bool wm_part_shelve(Shelver *shelver, Part *part, RecordKind kind, const Window *open);

void wm_part_drop_rows(Part *part, Memory *memory);

/* The row from which solving would go on. */
uint32_t wm_part_frontier(const Part *part);

/* The first row from `row` on that cannot be read now, or NEVER. */
uint32_t wm_part_first_missing(const Part *part, uint32_t row);

/* Copies the block that starts at `row`, a word for each shape. It fails as wm_shelf_read does. */
bool wm_part_read(Shelver *shelver, const Part *part, uint32_t row, uint64_t *words);

#endif
