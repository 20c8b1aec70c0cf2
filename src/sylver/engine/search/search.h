/* The way into this folder: decides what to try next for a position with a gcd above 1. */
#ifndef SYLVER_ENGINE_SEARCH_SEARCH_H
#define SYLVER_ENGINE_SEARCH_SEARCH_H

#include "sylver/engine/search/progress.h"

/* Works until the root is settled as far as is wanted, nothing more can be done, or it is
 * cancelled. Returns WM_SYLVER_REFUSED if the table has a conflict. A Search runs once, and its
 * records of effort end with the run. */
wm_sylver_status wm_search_run(Search *search);

/* Its two ways to work on a position. Each returns whether a larger share might do more. */

/* Sweeps while the position's sweeps of all rounds together are expected to stay within
 * `allowance`. */
bool wm_try_sweep(Search *search, Position *position, uint64_t allowance);

/* Spends about `budget`. */
bool wm_try_scan(Search *search, Position *position, uint64_t budget);

#endif
