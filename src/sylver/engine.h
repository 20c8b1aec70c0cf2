/* What lies behind a wm_sylver. Only this folder, the tests and the benchmarks see it. */
#ifndef SYLVER_ENGINE_H
#define SYLVER_ENGINE_H

#include "sylver/problem.h"
#include "sylver/sweep/trail.h"

struct wm_sylver {
    bool first;   /* WM_SYLVER_FIRST */
    size_t up_to; /* WM_SYLVER_UP_TO */
    wm_sylver_progress progress;
    void *context; /* for `progress` */
    Crew crew;
    Problem problem;
    Trail trails[MAX_MOVES]; /* one for each move of the problem */
    Sweep sweep;
};

#endif
