/* A position, and what is proved of it. Most have a gcd g above 1, and are written g * S for a
 * semigroup S. Their moves are of two kinds. A coprime move leaves a finite position. Any other
 * leads to a child, whose gcd is above 1 again. This is {8,14} = 2 * {4,7}, partly proved:
 *
 *     move        2     3     4     5     6     7     9     10    11 ...
 *     children    {2}         {4,14}      {6,8}             {8,10,14}      listed = 10
 *     replies           2           7           .     .           .        examined = 7
 *     winners     none
 *     loss        not known
 *
 * The move 7 needs no reply, since Quiet End covers it. A child's own winners answer the move that
 * leads to it. Each winner, reply and loss has a source, and says whether it rests on an
 * assumption.
 *
 * Facts are only added, or replaced by the same fact without an assumption. False assumptions can
 * make them contradict each other, which inference.c finds. */
#ifndef SYLVER_ENGINE_FACTS_POSITION_H
#define SYLVER_ENGINE_FACTS_POSITION_H

#include "sylver/engine/base/semigroup.h"
#include "sylver/engine/base/set.h"

#include <winmove/proof.h>

/* As a bound on moves: there is none. */
#define ALL_MOVES WM_SYLVER_MAX_CHOSEN

typedef enum { FROM_OTHER_FACTS, FROM_SWEEP, FROM_SCAN, FROM_IMPORT } Source;

/* A move to a lost position. */
typedef struct {
    int32_t number; /* 0 if there is none */
    uint8_t source; /* a Source */
    bool rests_on_assumption;
} WinningMove;

typedef struct {
    wm_claim_kind kind; /* 0, which is no kind of loss, until the loss is known */
    Source source;
    bool rests_on_assumption;
} Loss;

/* With gcd 2: no odd move wins, and the rows repeat. It never rests on an assumption. */
typedef struct {
    long start;  /* an odd move */
    long period; /* as a difference of moves; 0 if no cycle is known */
    Source source;
} Cycle;

typedef struct {
    long move;
    struct Position *position;
} Child;

typedef struct Position {
    SetEntry entry;
    size_t index;  /* its place in the table, by which others keep records of their own */
    uint64_t walk; /* the last walk through the table that came here */
    int gcd;
    int64_t frobenius; /* of S, or -1 if S has no gap */
    int64_t genus;     /* the number of its gaps */

    Loss loss;
    WinningMove *winners; /* those that are known, ascending */
    size_t winner_count;
    WinningMove *replies; /* by coprime move */
    size_t reply_count;   /* the moves below this have a place there */
    long examined;        /* every coprime move up to this is a known winner, or loses */
    Child *children;      /* ascending */
    size_t child_count;
    long listed; /* every move up to this that shares a factor with g has its child there */
    Cycle cycle;
    size_t losses_used; /* so many of the table's have been compared with it */

    size_t chosen_count;
    long chosen[]; /* the minimal generators */
} Position;

/* The first two return false when memory runs out. */
bool wm_add_winner(Memory *memory, Position *position, WinningMove winner);
bool wm_add_reply(Memory *memory, Position *position, long move, WinningMove reply);
void wm_add_loss(Position *position, Loss loss);

/* That move, if it is a known winner; else none. */
WinningMove wm_winner(const Position *position, long move);

static inline WinningMove reply_to(const Position *position, long move)
{
    return (size_t)move < position->reply_count ? position->replies[move] : (WinningMove){0};
}

static inline bool is_lost(const Position *position)
{
    return position->loss.kind >= WM_CLAIM_LOST_BY_SWEEP;
}

static inline bool is_won(const Position *position)
{
    return position->winner_count > 0;
}

static inline bool is_undecided(const Position *position)
{
    return !is_lost(position) && !is_won(position);
}

static inline bool is_assumed(const Position *position)
{
    return position->loss.kind == WM_CLAIM_LOST_BY_ASSUMPTION;
}

static inline bool rests_on_answers(wm_claim_kind kind)
{
    return kind == WM_CLAIM_LOST_BY_QUIET_END || kind == WM_CLAIM_LOST_BY_CYCLE;
}

static inline long least_of(int64_t first, long second)
{
    return first < second ? (long)first : second;
}

static inline bool is_coprime(const Position *position, long move)
{
    return wm_gcd(move, position->gcd) == 1;
}

static inline Semigroup semigroup_of(const Position *position)
{
    return wm_semigroup_make((int)position->chosen[0], position->chosen, position->chosen_count);
}

#endif
