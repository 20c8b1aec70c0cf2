/* What lies behind a wm_sylver. Only this folder, the tests and the benchmarks see it. */
#ifndef SYLVER_ENGINE_H
#define SYLVER_ENGINE_H

#include "sylver/problem.h"
#include "sylver/sweep/trail.h"

/* The options that cannot change in the middle of an analysis. */
typedef struct {
    bool first;   /* WM_SYLVER_FIRST */
    bool keep;    /* WM_SYLVER_KEEP */
    size_t up_to; /* WM_SYLVER_UP_TO */
} Options;

struct wm_sylver {
    Options asked;   /* for the next analysis */
    Options options; /* of this one */
    bool busy;       /* in an analysis, so any call comes from the progress callback */
    bool doomed;     /* freed from there */
    wm_sylver_progress progress;
    void *context; /* for `progress` */
    Crew crew;
    Problem problem;
    Trail trails[MAX_MOVES]; /* one for each move of the problem */
    Sweep sweep;
};

#endif
