/* An even part, and what is known of its rows. docs/sylver/scan.md explains the words.
 *
 * The scan works in halves. A part is a semigroup B, a shape is an ideal I of B that holds 0, and
 * their position in row r forbids 2B and 2r + 1 + 2I. The lone shape is B itself: one odd number
 * has been chosen. So that number wins in the position 2B exactly when its row's lone shape is
 * lost. */
#ifndef SYLVER_ENGINE_SCAN_PART_H
#define SYLVER_ENGINE_SCAN_PART_H

#include "sylver/engine/base/bits.h"
#include "sylver/engine/base/semigroup.h"
#include "sylver/engine/base/set.h"

enum {
    MAX_FROBENIUS = WM_SYLVER_MAX_EVEN / 2, /* the largest gap of any part */
    MAX_LANES = WM_SYLVER_MAX_SMALLEST / 2, /* its least number above 0 */
    BLOCK_ROWS = 64,                        /* rows are held a word to a shape */
    EARLY_ROWS = 128, /* are solved first; every odd gap's row is among them */
    EARLY_BLOCKS = EARLY_ROWS / BLOCK_ROWS
};

#define NEVER UINT32_MAX

/* Bit k is set if k is not in the semigroup. */
typedef struct {
    uint64_t word[MAX_FROBENIUS / 64 + 1];
} Gaps;

/* What a part's rows have proved. It outlives the rows that showed it. */
typedef struct {
    uint32_t shape_count;
    uint32_t rows;            /* the rows below this have been solved; NEVER once all are known */
    uint32_t end;             /* nothing is lost from this row on; NEVER while the part is alive */
    uint32_t wins[MAX_LANES]; /* the rows whose lone shape is lost; each is in a lane of its own */
    int win_count;
    uint16_t replies[EARLY_ROWS]; /* by row: the least answer to that odd move, or 0 */
} PartFacts;

typedef struct {
    uint32_t start;  /* a row that is in the cycle */
    uint32_t period; /* 0 until the rows are known to repeat */
} PartCycle;

/* Whole blocks of rows, which are either open or on a shelf. In an open window, bit r % 64 of
 * words[(r - first) / 64 * shapes + shape] is set if that shape is lost in row r. */
typedef struct {
    uint64_t *words; /* NULL unless it is open */
    uint32_t first;  /* row */
    uint32_t end;    /* the row after the last; 0 if there is no window */
    uint8_t *shelf;  /* NULL unless it is on one */
} Window;

/* Where a living part's rows are, here on its way to row 2048:
 *
 *     row    0      128                   1024                2048
 *            | early |     dropped     |snapshot|              |
 *                                           |       late       |
 *
 * `late` starts `frobenius` rows before the epoch, since each row depends on that many. They are
 * compared with `snapshot` until they repeat. Then one `loop` stands for all rows from there on:
 *
 *     row    0      128               cycle.start
 *            | early |     dropped     | loop | loop | loop | ...
 *
 * A dead part has only rows of zeros from `end` on, and stores none of those. */
typedef enum {
    EARLY,    /* always on a shelf; most of all memory, since most parts die there */
    LATE,     /* the newest rows after the early ones */
    SNAPSHOT, /* the rows just before a checkpoint, which is its end */
    LOOP,     /* always open: one period and a block more, which stands for all rows of the cycle */
    WINDOW_KINDS
} WindowKind;

/* What the store has of a part. */
typedef struct {
    bool is_restored; /* the store has been asked for it */
    uint8_t windows;  /* a bit for each WindowKind that has a record */
    unsigned damage;  /* how often the store has given back a damaged window */
} PartRecords;

/* Each group of fields is written by the one module that is named beside it. A part with no rows
 * may first get its facts and its cycle, whole, from the copy in a store. */
typedef struct Part {
    /* part.c */
    SetEntry entry;
    Gaps gaps;
    int frobenius;          /* the largest gap, or 0 */
    int genus;              /* the number of gaps */
    struct Part **children; /* after each even move, in ascending order; NULL until needed */
    uint64_t walk;          /* the last walk through the table that marked it */

    PartFacts facts;              /* rows.c */
    PartCycle cycle;              /* cycle.c */
    Window windows[WINDOW_KINDS]; /* window.c; they can be dropped and solved again */
    PartRecords records;          /* saved.c */
    SharedInt pending;            /* scan.c; its rows of this epoch are not there yet */
} Part;

/* All parts that have been met, each once, and where their rows are kept. */
typedef struct {
    Memory *memory;
    Set parts;
    uint64_t walks;           /* counts them; add 1 to start a walk with no part marked */
    wm_sylver_store store;    /* all zero if there is none */
    uint64_t restored_shapes; /* of the parts that came from the store */
} PartTable;

/* Whether the scan can take a position with that gcd, whose largest open multiple of it is this. */
static inline bool can_scan(int gcd, int64_t frobenius)
{
    return gcd == 2 && frobenius <= WM_SYLVER_MAX_EVEN;
}

static inline bool is_gap(const Gaps *gaps, int number)
{
    assert(number >= 0);
    return number <= MAX_FROBENIUS && gaps->word[number / 64] >> number % 64 & 1;
}

static inline uint32_t lone_shape(const Part *part)
{
    return part->facts.shape_count - 1;
}

static inline const wm_sylver_store *store_of(const PartTable *table)
{
    return table->store.save ? &table->store : NULL;
}

static inline void mark_part(const PartTable *table, Part *part)
{
    part->walk = table->walks;
}

static inline bool is_marked(const PartTable *table, const Part *part)
{
    return part->walk == table->walks;
}

/* These add a part that is new, and return NULL or false when memory runs out. */
Part *wm_part_of(PartTable *table, const Semigroup *position);
bool wm_part_find_children(PartTable *table, Part *part);

/* A store has a record for each kind of window, and one more. */
enum { FACTS_RECORD = WINDOW_KINDS };

typedef struct {
    char text[(MAX_FROBENIUS + 4) / 4 + sizeof ".snapshot"];
} RecordName;

/* The gaps in hexadecimal, and the kind. */
RecordName wm_record_name(const Part *part, unsigned kind);

#endif
