/* All that is known without computing. theorems.c has the proofs. */
#ifndef SYLVER_DECIDE_THEOREMS_H
#define SYLVER_DECIDE_THEOREMS_H

#include "sylver/decide/state.h"

static inline bool is_coprime(const State *state, long move)
{
    return wm_gcd(move, state->gcd) == 1;
}

/* S is symmetric: of the numbers from 0 to its largest gap, exactly half are gaps. */
static inline bool is_short(const State *state)
{
    return 2 * state->genus == state->frobenius + 1;
}

/* For a new state. Returns false when memory runs out. */
bool wm_apply_hutchings(Atlas *atlas, State *state);

/* Whether Quiet End refutes this coprime move. `position` is the state's. */
bool wm_is_quiet(const State *state, const Semigroup *position, long move);

/* The least known winning move that also answers `move`, or none. */
Blow wm_answering_winner(const State *state, const Semigroup *position, long move);

/* Every move of that kind above the bound is refuted by the last two. It is ALL_MOVES if they leave
 * endlessly many. */
long wm_coprime_bound(const State *state);
long wm_sharing_bound(const State *state);

/* Draws what follows from what is known of the state and its children. Returns false when memory
 * runs out. */
bool wm_conclude(Atlas *atlas, State *state);

#endif
