/* The checker's state, with its index of claims. rivals.c, logic.c and solve.c build on it, in that
 * order. */
#ifndef SYLVER_VERIFY_CHECKER_H
#define SYLVER_VERIFY_CHECKER_H

#include "sylver/verify/budget.h"
#include "sylver/verify/semigroup.h"

/* A topic is one of these two constants, a move m for the answer to m, or -m for the win by m. */
enum { TOPIC_LOSS = 0, TOPIC_CYCLE = 1 };

/* Why a finite loss or a cycle is taken as true, if it is so far. */
typedef enum { BASIS_NONE, BASIS_SOLVED, BASIS_NOTES, BASIS_TRUST } Basis;

typedef struct {
    const wm_claim *claim;
    const long *generators; /* minimal, and ended by a 0 */
    uint8_t count;          /* of the generators */
    /* Of the claims on one topic, others rest on the main one: the first, unless a later one needs
     * no assumption, or has a cycle that starts sooner. */
    bool is_main;
    bool is_ground; /* another claim rests on it */
    bool is_taken;  /* by a walk */
    uint8_t basis;  /* a Basis */
    bool is_solved; /* it holds, and so does all that it rests on */
} Entry;

struct Checker {
    Budget budget;
    size_t count;
    Entry *entries; /* in the order of the claims */
    long *numbers;  /* what their generators point into */
    Entry **slots;  /* a hash table of the main entries */
    size_t slot_count;
    Finding finding;
    /* A walk takes a claim, and then each claim that a taken one rests on. None is taken twice. */
    Entry **taken;
    size_t taken_count;
    bool is_walking;
    wm_claim *results;
};

/* The main claim on a topic about a position, or NULL. */
Entry *find_claim(const Checker *checker, const Semigroup *position, long topic);

/* The claim of a cycle after that even move, if it starts no later than `cycle` does; else NULL. */
Entry *cycle_after(const Checker *checker, const Semigroup *position, long move,
                   const wm_claim *cycle);

long topic_of(const wm_claim *claim);

static inline Semigroup position_of(const Entry *entry)
{
    return semigroup_of(entry->generators, entry->count, 0);
}

static inline bool is_main_loss(const Entry *entry)
{
    return entry->is_main && topic_of(entry->claim) == TOPIC_LOSS;
}

/* These record why a claim fails, or was not finished, and return false. */
bool refute(Checker *checker, const char *format, ...);
bool give_up(Checker *checker);

static inline size_t number_of(const Checker *checker, const Entry *entry)
{
    return (size_t)(entry - checker->entries);
}

static inline bool is_result(const Entry *entry)
{
    return entry->is_main && !entry->is_ground && entry->claim->kind != WM_CLAIM_REPEATS;
}

#endif
