/* Every position of the Number Game, from the fewest open numbers to the most. A position comes
 * after all that a move can lead to, so the first one that a solution fails has its bug in plain
 * sight. */
#ifndef STRESS_LADDER_H
#define STRESS_LADDER_H

#include "kit/generate.h"
#include "kit/test.h"

typedef struct {
    Format format;
    Positions rungs;
} Ladder;

/* Some bugs show only if a position comes twice in a row, or if its numbers are not ascending. */
typedef enum { LADDER_PLAIN, LADDER_TWICE, LADDER_DESCENDING } LadderStyle;

Ladder make_ladder(Format format);

/* The positions from `from` up to `to`. */
Test ladder_test(const Ladder *ladder, size_t from, size_t to, LadderStyle style);
Listing ladder_case(const Ladder *ladder, size_t rung, LadderStyle style);

#endif
