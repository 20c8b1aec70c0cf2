/* What lies behind a wm_sylver. Only this folder, the tests and the benchmarks see it. */
#ifndef SYLVER_ENGINE_API_ENGINE_H
#define SYLVER_ENGINE_API_ENGINE_H

#include "sylver/engine/api/result.h"
#include "sylver/engine/search/search.h"

enum { OPTION_COUNT = WM_SYLVER_WORK + 1 };

struct wm_sylver {
    size_t options[OPTION_COUNT]; /* by wm_sylver_option; the runtime has the threads and memory */
    wm_sylver_progress progress;
    void *context;       /* for `progress` */
    bool is_busy;        /* in an analysis, so any call comes from `progress` */
    bool free_requested; /* by `progress` */
    char refusal[400];
    Runtime runtime;

    /* These three last from one question to the next, as far as memory allows. */
    Schedule sweeps;
    Scan scan;
    PositionTable table;
    bool has_new_imports;

    /* A gcd above 1 makes the question a search; a finite position is a problem for the sweep. */
    bool is_search;
    Search search;
    uint64_t shown_changes; /* the search's count when the result was last made */
    Result result;
    bool can_export; /* there is a result, and the facts behind it are still there */
};

/* Every analysis runs between these two. wm_engine_end returns whether the engine is still there.
 */
void wm_engine_begin(wm_sylver *engine, bool is_search);
bool wm_engine_end(wm_sylver *engine);

/* Brings the result up to date. `known` is as for wm_result_from_problem. */
void wm_engine_update_result(wm_sylver *engine, Position *known);

#endif
