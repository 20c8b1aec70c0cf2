/* All that is known without computing. theorems.c has the proofs. */
#ifndef SYLVER_ENGINE_FACTS_THEOREMS_H
#define SYLVER_ENGINE_FACTS_THEOREMS_H

#include "sylver/engine/facts/position.h"

/* S is symmetric: of the numbers from 0 to its Frobenius number, exactly half are gaps. */
static inline bool is_short(const Position *position)
{
    return 2 * position->genus == position->frobenius + 1;
}

/* The prime, if the numbers are one from 5 up and multiples of it; else 0. Hutchings shows that
 * such a position is lost. */
long wm_lone_prime(const long *chosen, size_t count);

/* For a new position. Returns false when memory runs out. */
bool wm_apply_hutchings(Memory *memory, Position *position);

/* Whether the position is lost by pairing. */
bool wm_is_paired(const Position *position);

/* Whether Quiet End refutes this coprime move. Here and below, `semigroup` is the position's. */
bool wm_is_quiet(const Position *position, const Semigroup *semigroup, long move);

/* The least known winning move that also answers `move`, or none. */
WinningMove wm_answering_winner(const Position *position, const Semigroup *semigroup, long move);

/* Every move of that kind above the bound is refuted by a theorem or a winner. The bound is
 * ALL_MOVES if those leave endlessly many. */
long wm_coprime_bound(const Position *position);
long wm_sharing_bound(const Position *position);

/* Whether a proof of the position's loss must answer this number: it is a move, and neither Quiet
 * End nor, in a long position, the cycle covers it. */
bool wm_needs_answer(const Position *position, const Semigroup *semigroup, long move);

#endif
