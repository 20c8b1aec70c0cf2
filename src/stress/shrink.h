/* Finds the smallest test that a solution fails in the same way. Each game has its own search. */
#ifndef STRESS_SHRINK_H
#define STRESS_SHRINK_H

#include "stress/campaign.h"

typedef struct {
    Solution solution;
    TrialKind kind; /* that a smaller test must show too */
    Outcome best;   /* the smallest so far */
    bool has_shrunk;
    int time_limits; /* that runs have reached */
    double deadline;
    double patience; /* seconds for a search that tries one candidate after another */
    bool stopped;
    bool is_unfinished; /* a smaller test may fail, which there was no time to try */
} Shrinking;

/* These two searches look for the failing position with the fewest open numbers, and for the
 * failing deck with the fewest cards and small values. */
void shrink_cases(Shrinking *state);
void shrink_deck(Shrinking *state);

/* The searches' tools follow. Each frees a test that it is given by value. */

/* Fewer items, and then fewer open numbers or smaller values. */
bool is_smaller(const Test *test, const Test *other);

/* Runs the solution, and returns how that ended. The test becomes the best if it fails and is no
 * larger. */
TrialKind probe(Shrinking *state, Test test, uint64_t seed);

/* Probes with the best test's seed. */
bool still_fails(Shrinking *state, Test test);

/* Cuts all that it can from a test that fails. */
void cut_down(Shrinking *state, Test test);

#endif
