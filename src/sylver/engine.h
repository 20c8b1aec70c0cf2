/* What lies behind a wm_sylver. Only this folder, the tests and the benchmarks see it. */
#ifndef SYLVER_ENGINE_H
#define SYLVER_ENGINE_H

#include "sylver/decide/decision.h"
#include "sylver/sweep/size.h"
#include "sylver/sweep/trail.h"

/* The budget of an analysis with a gcd above 1 and no bound. */
enum { QUICK_POSITIONS = 20000000 };

#define NO_BUDGET UINT64_MAX

/* The options that cannot change in the middle of an analysis. */
typedef struct {
    bool first;   /* WM_SYLVER_FIRST */
    bool any;     /* WM_SYLVER_ANY */
    bool keep;    /* WM_SYLVER_KEEP */
    size_t up_to; /* WM_SYLVER_UP_TO */
} Options;

struct wm_sylver {
    Options asked;   /* for the next analysis */
    Options options; /* of this one */
    wm_sylver_progress progress;
    void *context;      /* for `progress` */
    bool busy;          /* in an analysis, so any call comes from the progress callback */
    bool doomed;        /* freed from there */
    bool searching;     /* that analysis is a search, and not a single problem */
    int stop;           /* what the callback returned last */
    bool wrapping_up;   /* it has returned WM_SYLVER_WRAP_UP, which now counts as 0 */
    uint64_t shown;     /* the search's count of changes when the decision was last made */
    uint64_t citations; /* counts the walks for claims */
    ThreadPool thread_pool;
    Memory memory; /* all but the sweep's levels, which have what it leaves of the cap */

    Problem problem;
    Trail trails[MAX_MOVES]; /* one for each move of the problem */
    Census census;           /* of the problem, once its result has estimates */
    Sweep sweep;
    Search search;
    Decision decision;
};

/* Every analysis runs between these two. The second returns whether the engine is still there. */
void wm_engine_begin(wm_sylver *engine, bool searching);
bool wm_engine_end(wm_sylver *engine);

/* Brings the decision up to date with the search. */
void wm_engine_update_decision(wm_sylver *engine);

/* Tells the callback how far we are, and returns whether to stop. */
bool wm_engine_cancelled(void *engine);

/* Takes the sweep's levels into the account of the peak. */
void wm_engine_note_memory(wm_sylver *engine);

/* Brings the summary of the engine's problem up to date with its moves. */
void wm_summarise(wm_sylver *engine);

/* Settles the moves of the engine's problem with the sweep: all, or with `first`, those up to the
 * least that wins. Past `budget` positions it stops, and drops the moves that are left. */
wm_sylver_status wm_settle(wm_sylver *engine, bool first, uint64_t budget);

#endif
