/* Finds the claim on a topic about a position. */
#ifndef SYLVER_VERIFY_INDEX_H
#define SYLVER_VERIFY_INDEX_H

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
    bool is_taken;  /* see checker.h */
    uint8_t basis;  /* a Basis */
    bool is_solved; /* it holds, and so does all that it rests on */
} Entry;

typedef struct {
    size_t count;
    Entry *entries; /* in the order of the claims */
    long *numbers;  /* what their generators point into */
    Entry **slots;  /* a hash table of the main ones */
    size_t slot_count;
} Index;

/* Returns false when memory runs out. Free it either way. */
bool index_make(Index *index, Budget *budget, const wm_claim *claims, size_t count);
void index_free(Index *index, Budget *budget);

/* The main claim, or NULL. */
Entry *index_find(const Index *index, const Semigroup *position, long topic);

long topic_of(const wm_claim *claim);

static inline Semigroup position_of(const Entry *entry)
{
    return semigroup_of(entry->generators, entry->count, 0);
}

static inline bool is_main_loss(const Entry *entry)
{
    return entry->is_main && topic_of(entry->claim) == TOPIC_LOSS;
}

/* For a hash. Any large odd number mixes well. */
static inline uint64_t mix(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

#endif
