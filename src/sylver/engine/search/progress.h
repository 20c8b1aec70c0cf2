/* A search in progress: its question, what it wants of each position, and what it has tried. */
#ifndef SYLVER_ENGINE_SEARCH_PROGRESS_H
#define SYLVER_ENGINE_SEARCH_PROGRESS_H

#include "sylver/engine/facts/inference.h"
#include "sylver/engine/scan/scan.h"
#include "sylver/engine/sweep/schedule.h"

typedef enum { WANT_ALL, WANT_LEAST, WANT_ANY } Want;

/* What this search has tried for one position. None of it is a fact. */
typedef struct {
    Part *part;          /* NULL until the scan needs it */
    uint64_t round;      /* the last round that came here */
    uint64_t review;     /* the last review that came here */
    uint64_t shapes;     /* an estimate for its scan; 0 until it is made */
    uint64_t swept;      /* the work of all the position's sweeps */
    uint64_t last_sweep; /* the work of the last sweep */
    long stride;         /* how many moves that sweep went beyond the sweep before */
    long next_last;      /* the last move of the sweep that is planned, or 0 */
    uint64_t next_work;  /* what that sweep should cost */
    ScanOrder order;     /* of its scan */
    bool is_met;
    bool has_scan_replies; /* the part's replies have been made facts */
    bool sweep_stuck;      /* no larger budget would help it */
    bool scan_stuck;       /* has run out of memory with nothing left to drop */
    bool is_too_large;     /* its scan did not fit alone; this outlasts a fresh start */
    bool tried_smaller;    /* a smaller winning move has been looked for */
    bool stuck;            /* nothing more can be done for it */
} Effort;

typedef struct {
    /* The search borrows these four. */
    Runtime *runtime;
    PositionTable *table;
    Schedule *sweeps;
    Scan *scan;

    /* The question. Every later field starts as zero. */
    Position *root;
    Want want;          /* of the root's winning moves; of any other position, one is enough */
    long up_to;         /* if not 0, only the root's coprime moves up to this one are asked for */
    uint64_t most_work; /* after which no round starts */

    wm_sylver_status status;     /* anything but WM_SYLVER_DONE ends the round */
    wm_sylver_shortage shortage; /* the last shortage that held something up */
    bool has_news;      /* something may have been settled; whoever shows the result clears it */
    uint64_t swept;     /* the work of the sweeps that have ended */
    double scan_shapes; /* an estimate for the root; 0 until it is made */
    uint64_t met;       /* how many positions the search has come to */
    uint64_t round, review;      /* how many of each have started */
    const Position *wants_least; /* a child of the root whose least winner is sought */
    Effort *efforts;             /* by a position's index */
    size_t effort_count;
    Part **goals; /* whose rows are wanted next */
    size_t goal_count;
    const Position *largest_goal; /* by genus, if there is any goal */
} Search;

static inline bool goes_on(const Search *search)
{
    return search->status == WM_SYLVER_DONE;
}

/* The pointer lasts until more children are listed. */
static inline Effort *effort_of(const Search *search, const Position *position)
{
    assert(position->index < search->effort_count);
    return &search->efforts[position->index];
}

static inline bool is_scannable(const Position *position)
{
    return can_scan(position->gcd, position->gcd * position->frobenius);
}

/* Each of these three returns whether it worked, and ends the round if not. wm_search_check takes
 * the result of an allocation. The other two wrap wm_list_children and wm_conclude, and count a
 * conflict as a failure. */
bool wm_search_check(Search *search, bool worked);
bool wm_search_list(Search *search, Position *position, long last);
bool wm_search_conclude(Search *search, Position *position);

/* Whether the theorems and the scan could ever show that the position is lost. */
bool wm_can_be_proved_lost(const Position *position);

/* Whether the move is within the question, which a bound on the root's moves may narrow. */
bool wm_is_asked(const Search *search, const Position *position, long move);

/* The least known winning move that is within the question, or 0. */
long wm_least_winner(const Search *search, const Position *position);

/* Whether the answer could still depend on that move, if it is not settled. */
bool wm_wants_move(const Search *search, const Position *position, long move);

/* Whether the search still has to settle a coprime move of the position. */
bool wm_wants_coprime(const Search *search, const Position *position);

/* Whether it still has to settle this child, and any child that is not listed yet. */
bool wm_wants_child(const Search *search, const Position *position, Child child);
bool wm_wants_unlisted(const Search *search, const Position *position);

/* Whether it still has to settle any move of the position. */
bool wm_wants_more(const Search *search, const Position *position);

#endif
