/* The two ways to work on a position. Each returns whether a larger share might do more. */
#ifndef SYLVER_ENGINE_SEARCH_ATTEMPTS_H
#define SYLVER_ENGINE_SEARCH_ATTEMPTS_H

#include "sylver/engine/search/progress.h"

/* Sweeps while the position's sweeps of all rounds together are expected to stay within
 * `allowance`. */
bool wm_try_sweep(Search *search, Position *position, uint64_t allowance);

/* Spends about `budget`. */
bool wm_try_scan(Search *search, Position *position, uint64_t budget);

#endif
