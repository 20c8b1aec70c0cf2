/* A position that the search has met, and what is known of it. Most have a gcd g above 1, and are
 * written g * S for a semigroup S. Their moves are of two kinds. A coprime move leaves a finite
 * position, and is settled by the sweep or the scan. Any other leads to another state, its child.
 */
#ifndef SYLVER_DECIDE_STATE_H
#define SYLVER_DECIDE_STATE_H

#include "sylver/base/semigroup.h"
#include "sylver/scan/part.h"

#include <winmove/proof.h>

/* As a bound on moves: there is none. */
#define ALL_MOVES WM_SYLVER_MAX_CHOSEN

/* A move to a lost position. */
typedef struct {
    int32_t number; /* 0 if there is none */
    bool by_scan;   /* the position is finite, and it is the scan that found it lost */
    bool is_told;   /* by wm_sylver_tell */
} Blow;

typedef struct {
    long move;
    struct State *state;
} Child;

typedef struct State {
    struct State *next; /* in its bucket of the atlas */
    int gcd;
    int64_t frobenius; /* the largest gap of S, or -1 */
    int64_t genus; /* the number of its gaps */

    wm_sylver_outcome outcome;
    Blow *winners; /* those that are known, ascending */
    size_t winner_count;
    Blow *replies;      /* by coprime move: its answer */
    size_t reply_count; /* the moves below this have a place there */
    long examined;      /* every coprime move up to this is settled */
    Child *children;    /* ascending */
    size_t child_count;
    long listed;       /* every move up to this that shares a factor with g has its child there */
    long cycle_start;  /* an odd move from which the rows repeat */
    long cycle_period; /* as a difference of moves; 0 if no cycle is known */
    Part *part;        /* NULL until the scan needs it */

    bool has_scan_replies; /* they have been taken from its part */

    bool is_told;             /* its loss, by wm_sylver_tell */
    wm_claim_kind told_basis; /* why it is lost, if it is told */
    bool cycle_is_told;
    uint64_t cited; /* the last walk for claims that gave its loss */

    /* What the current search has tried. */
    struct Effort {
        uint64_t search;       /* the search that this is about */
        uint64_t round;        /* the last one that came here */
        uint64_t visit;        /* the last walk that came here */
        uint64_t sweep_budget; /* of the last sweep */
        bool sweep_stuck;      /* no larger budget would help it */
        bool scan_failed;      /* has run out of memory once */
        bool scan_stuck;       /* has run out of memory with nothing left to drop */
        bool polished;         /* a smaller winning move has been looked for */
        bool stuck;            /* nothing more can be done for it */
    } effort;

    size_t chosen_count;
    long chosen[]; /* the minimal form */
} State;

/* All states, by their numbers. Start it as all zero but for its memory. */
typedef struct {
    Memory *memory;
    State **buckets;
    size_t bucket_count; /* a power of two */
    size_t count;
} Atlas;

/* Those that return a pointer or a bool fail only when memory runs out. The numbers must be moves,
 * and the least within WM_SYLVER_MAX_SMALLEST. */
State *wm_state_of(Atlas *atlas, const long *numbers, size_t number_count);
State *wm_state_after(Atlas *atlas, const State *state, long move);

/* NULL if it has not been met. `chosen` is a minimal form. */
State *wm_state_find(const Atlas *atlas, const long *chosen, size_t count);

void wm_atlas_free(Atlas *atlas);

bool wm_state_add_winner(Atlas *atlas, State *state, Blow winner);
bool wm_state_add_reply(Atlas *atlas, State *state, long move, Blow reply);

/* Lists the children of the moves up to `last`. */
bool wm_state_list(Atlas *atlas, State *state, long last);

static inline Semigroup position_of(const State *state)
{
    return wm_semigroup_make((int)state->chosen[0], state->chosen, state->chosen_count);
}

static inline Blow reply_to(const State *state, long move)
{
    return (size_t)move < state->reply_count ? state->replies[move] : (Blow){0};
}

#endif
