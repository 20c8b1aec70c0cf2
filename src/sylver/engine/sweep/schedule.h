/* The way into this folder: answers a problem by one sweep or several. */
#ifndef SYLVER_ENGINE_SWEEP_SCHEDULE_H
#define SYLVER_ENGINE_SWEEP_SCHEDULE_H

#include "sylver/engine/sweep/sweep.h"

/* The way down a sweep's tree to one position: reopen its open numbers in ascending order. */
typedef struct {
    uint8_t kunz[MAX_MODULUS]; /* of the position */
    size_t length;             /* the position's level */
    uint32_t node;             /* where the trail has come to */
    unsigned lane;             /* of the last number reopened */
    unsigned row;              /* how many numbers of that lane are below it */
} Trail;

/* Start it as all zero, and call wm_sweep_create on its sweep. */
typedef struct {
    Sweep sweep;
    Problem problem;         /* in hand */
    Trail trails[MAX_MOVES]; /* one for each of its moves */
} Schedule;

/* Solves the problem that has been posed. After a failure, what is settled is still true. */
wm_sylver_status wm_sweep_solve(Schedule *schedule);

#endif
