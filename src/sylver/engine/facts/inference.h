/* Derives facts from facts, with what they rest on, and finds those that contradict each other. */
#ifndef SYLVER_ENGINE_FACTS_INFERENCE_H
#define SYLVER_ENGINE_FACTS_INFERENCE_H

#include "sylver/engine/facts/table.h"
#include "sylver/engine/facts/theorems.h"

/* wm_add_loss and wm_add_winner, for a fact that other positions can use. These two and
 * wm_use_losses return false when memory runs out. */
bool wm_share_loss(PositionTable *table, Position *position, Loss loss);
bool wm_share_winner(PositionTable *table, Position *position, WinningMove winner);

/* Gives the position a winner for each shared loss that is one move away. That move need not be one
 * that anybody has tried: {16,28,58} is lost, so 28 wins {16,58} and {16,44,58}, and 58 wins
 * {16,28}. It may set the table's conflict. */
bool wm_use_losses(PositionTable *table, Position *position);

/* Draws what follows from what is known of a position with a gcd above 1, and of its children. It
 * may set the table's conflict. Returns false when memory runs out. */
bool wm_conclude(PositionTable *table, Position *position);

/* Sets the table's conflict if some winner of the position is also known to lose. */
void wm_find_conflict(PositionTable *table, Position *position);

/* The best known answer to a move: one that rests on no assumption, and then the least. `after` is
 * the position that the move leaves, or NULL. */
WinningMove wm_best_answer(const Position *position, const Semigroup *semigroup, long move,
                           const Position *after);

/* As wm_best_answer, but it looks up the position after the move. */
WinningMove wm_known_answer(const PositionTable *table, const Position *position,
                            const Semigroup *semigroup, long move);

/* Works out which imported facts rest on an assumption. Claims come in any order, so call it when
 * all are there. */
void wm_trace_assumptions(PositionTable *table);

#endif
