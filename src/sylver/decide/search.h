/* What to try next for a position with a gcd above 1.
 *
 * Nobody knows in advance which move is cheap to settle, and some never can be. So the search goes
 * in rounds, each with twice the work of the last, and shares that among all that is still open.
 * Work is counted and not timed, so the same question gets the same answer on any machine. */
#ifndef SYLVER_DECIDE_SEARCH_H
#define SYLVER_DECIDE_SEARCH_H

#include "sylver/decide/theorems.h"
#include "sylver/scan/scan.h"

typedef enum { WANT_ALL, WANT_LEAST, WANT_ANY } Want;

typedef struct {
    wm_sylver *engine;
    Atlas atlas;
    Scan scan;

    State *root;
    const State *polished;   /* a child of the root whose least winning move is wanted just now */
    Want want;               /* of the root's winning moves; of any other state, one is enough */
    long up_to;              /* if not 0, only the root's coprime moves up to this are wanted */
    uint64_t number;         /* counts the searches */
    uint64_t round;          /* counts the rounds of all searches */
    uint64_t visit;          /* counts the walks through the states */
    uint64_t swept;          /* positions */
    uint64_t changes;        /* grows whenever something may have been settled */
    wm_sylver_status status; /* anything but WM_SYLVER_DONE ends the round */
    wm_sylver_shortage shortage; /* the last one that held something up */

    State **goals; /* whose rows are wanted next */
    Part **goal_parts;
    size_t goal_count;
} Search;

/* Works until the root is settled as far as is wanted, nothing more can be done, or it is
 * cancelled. */
wm_sylver_status wm_search_run(Search *search);

void wm_search_free(Search *search);

/* Whether the scan can take the state's odd moves. */
static inline bool is_scannable(const State *state)
{
    return state->gcd == 2 && state->frobenius <= MAX_FROBENIUS;
}

/* The rest is shared by the files of this folder. */

static inline bool goes_on(const Search *search)
{
    return search->status == WM_SYLVER_DONE;
}

/* Ends the round unless an allocation `worked`, which it returns. */
bool wm_search_check(Search *search, bool worked);

struct Effort *wm_effort_of(const Search *search, State *state);

/* No larger move of the state is of any interest. It is 0 once nothing more is wanted of it. */
long wm_last_wanted(const Search *search, const State *state);

bool wm_wants_coprime(const Search *search, const State *state);
bool wm_wants_child(const Search *search, const State *state, Child child);
bool wm_wants_more(const Search *search, const State *state);

/* These spend about `budget` on a state, and return whether a larger one might do more. */
bool wm_try_sweep(Search *search, State *state, uint64_t budget);
bool wm_try_scan(Search *search, State *state, uint64_t budget);

/* Settles the root's moves that wm_sylver_analyze would by default. */
void wm_sweep_as_analysis(Search *search);

#endif
