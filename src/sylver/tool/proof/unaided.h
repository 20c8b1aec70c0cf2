/* A proof file must not spoil an answer that is cheap to find without it. With --any it makes its
 * own winning move the first to be proved, and its doubted claims turn proofs into assumptions. In
 * those cases the position is also tried by an engine that was told nothing. */
#ifndef SYLVER_TOOL_PROOF_UNAIDED_H
#define SYLVER_TOOL_PROOF_UNAIDED_H

#include "position/board.h"

#include <winmove/sylver.h>

#include <stdbool.h>

/* `engine` has the run's options. Returns NULL unless it finishes quickly. */
const wm_sylver_result *analyze_unaided(wm_sylver *engine, const Chosen *chosen);

bool have_same_winners(const wm_sylver_result *first, const wm_sylver_result *second);

#endif
