/* The textbook solver for a finite position: try every move, and remember the results. */
#ifndef VERIFY_SEARCH_H
#define VERIFY_SEARCH_H

#include "verify/semigroup.h"
#include "verify/table.h"

enum { SEARCH_WORDS = WM_SYLVER_MAX_OPEN / 64 + 1, SEARCH_OUT_OF_MEMORY = -1 };

/* Start it as all zero. */
typedef struct {
    Table won, lost; /* positions, each as its set of forbidden numbers */
} Memo;

/* A winning move, 0 if there is none, or SEARCH_OUT_OF_MEMORY. No number above WM_SYLVER_MAX_OPEN
 * may be open. */
long search_winning_move(Memo *memo, const Semigroup *position);

void memo_free(Memo *memo);

#endif
