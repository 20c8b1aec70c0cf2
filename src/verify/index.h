/* Finds the claims about a position. */
#ifndef VERIFY_INDEX_H
#define VERIFY_INDEX_H

#include "verify/semigroup.h"
#include "verify/verify.h"

typedef struct {
    Semigroup position;
    const wm_claim *claim;
} Entry;

typedef struct {
    size_t count;
    Entry *entries;       /* in the order of the claims */
    const Entry **sorted; /* by position */
} Index;

/* Returns false when memory runs out. Free it either way. */
bool index_make(Index *index, const wm_claim *claims, size_t count);
void index_free(Index *index);

/* Points at the entries for a position, and returns how many there are. */
size_t index_find(const Index *index, const Semigroup *position, const Entry *const **found);

static inline bool is_loss(const wm_claim *claim)
{
    return claim->kind >= WM_CLAIM_LOST_BY_SWEEP;
}

/* Records why a claim fails, and returns false. */
bool refute(Finding *finding, const char *format, ...);

#endif
