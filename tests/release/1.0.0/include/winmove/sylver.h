/* Sylver Coinage: the Number Game with no upper bound. Every result is exact. */
#ifndef WINMOVE_SYLVER_H
#define WINMOVE_SYLVER_H

#include <winmove/export.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The limits on any chosen number, the smallest chosen number and the largest open one. */
#define WM_SYLVER_MAX_CHOSEN 1000000000L
#define WM_SYLVER_MAX_SMALLEST 64
#define WM_SYLVER_MAX_OPEN 4000

typedef enum {
    WM_SYLVER_DONE,
    WM_SYLVER_REFUSED,       /* not a position, or past the limits; there is no result */
    WM_SYLVER_OUT_OF_MEMORY, /* the result holds what was proved until then */
    WM_SYLVER_CANCELLED      /* likewise */
} wm_sylver_status;

typedef enum { WM_SYLVER_UNKNOWN, WM_SYLVER_WIN, WM_SYLVER_LOSS } wm_sylver_outcome;

typedef struct {
    int number;
    wm_sylver_outcome outcome; /* for the player who makes the move */
    int reply;                 /* if the move loses, the least reply that wins */
    int reply_count;           /* and how many replies win */
} wm_sylver_move;

/* The engine owns this, so that a later release can add fields at the end. */
typedef struct {
    const long *chosen; /* the minimal form, ascending */
    size_t chosen_count;
    int gcd;          /* above 1, infinitely many numbers are open */
    int open_count;   /* 1 is not counted; 0 if gcd is above 1 */
    int largest_open; /* 0 if there is none, or gcd is above 1 */

    wm_sylver_outcome outcome; /* for the player to move */
    int complete;              /* every winning move is known */

    /* Ascending: every open number, or if gcd is above 1, those coprime to it that were tried. */
    const wm_sylver_move *moves;
    size_t move_count, settled_count;

    uint64_t positions;         /* solved for this analysis */
    size_t memory, peak_memory; /* bytes in the tables */
} wm_sylver_result;

typedef enum {
    WM_SYLVER_THREADS, /* default 1; ignored where there are no C11 threads */
    WM_SYLVER_MEMORY,  /* the most bytes for tables; default 1 GiB */
    WM_SYLVER_FIRST,   /* 1: stop at the least winning move */
    WM_SYLVER_UP_TO, /* with gcd above 1, the largest move to try; default 0: as far as is quick */
    WM_SYLVER_KEEP   /* 1: keep the tables, while they fit, to answer later positions of a game */
} wm_sylver_option;

/* Called often, always on the thread that analyses. A non-zero return cancels. */
typedef int (*wm_sylver_progress)(const wm_sylver_result *so_far, void *context);

typedef struct wm_sylver wm_sylver;

/* Returns NULL when memory runs out. */
WM_API wm_sylver *wm_sylver_new(void);
WM_API void wm_sylver_free(wm_sylver *engine);

WM_API void wm_sylver_set(wm_sylver *engine, wm_sylver_option option, size_t value);
WM_API void wm_sylver_watch(wm_sylver *engine, wm_sylver_progress progress, void *context);

/* Solves the position after the `chosen` numbers, given in any order. The result lasts until the
 * engine's next analysis, and is NULL if the position is refused. */
WM_API wm_sylver_status wm_sylver_analyze(wm_sylver *engine, const long *chosen, size_t count,
                                          const wm_sylver_result **result);

/* Why the last analysis was refused. */
WM_API const char *wm_sylver_refusal(const wm_sylver *engine);

#ifdef __cplusplus
}
#endif

#endif
