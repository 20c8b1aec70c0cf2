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

    Search search; /* all zero if the position is finite, and so a problem for the sweep */
    Result result;
    bool can_export; /* there is a result, and the facts behind it are still there */
};

/* Makes room for an analysis, and marks the engine as busy. A gcd above 1 makes it a search. */
void wm_engine_begin(wm_sylver *engine, bool is_search);

/* Brings the result up to date. `known` is as for wm_result_from_problem. */
void wm_engine_update_result(wm_sylver *engine, Position *known);

#endif
