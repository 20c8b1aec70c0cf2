/* All positions that have been met, each once. None moves until the table is freed. */
#ifndef SYLVER_ENGINE_FACTS_TABLE_H
#define SYLVER_ENGINE_FACTS_TABLE_H

#include "sylver/engine/facts/position.h"

/* Two facts say opposite things of this move. */
typedef struct {
    Position *position; /* NULL if none has been found */
    long move;
} Conflict;

typedef struct SharedLoss SharedLoss;

/* Start it as all zero but for its memory. */
typedef struct {
    Memory *memory;
    Set positions;
    uint64_t walks;       /* counts them */
    bool has_imports;     /* without which no facts can conflict */
    bool has_assumptions; /* among the imports */
    Conflict conflict;
    SharedLoss *losses; /* see inference.h */
    size_t loss_count;
} PositionTable;

/* Writes the minimal generators of the position after a move, and returns their count. */
size_t wm_generators_after(const Position *position, long move, long chosen[MAX_MODULUS]);

/* These add a position that is new, and return NULL when memory runs out. The numbers must be
 * moves, and the least within WM_SYLVER_MAX_SMALLEST. */
Position *wm_table_add(PositionTable *table, const long *numbers, size_t count);
Position *wm_table_add_after(PositionTable *table, const Position *position, long move);

/* These return NULL for a position that has not been met. `chosen` are minimal generators. */
Position *wm_table_find(const PositionTable *table, const long *chosen, size_t count);
Position *wm_table_find_after(const PositionTable *table, const Position *position, long move);

/* Lists the children of the moves up to `last`. Returns false when memory runs out. */
bool wm_list_children(PositionTable *table, Position *position, long last);

void wm_table_free(PositionTable *table);

#endif
