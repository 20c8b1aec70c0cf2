/* The positions that one sweep solves: all that can come from a root once one of its least few
 * moves is made. Also the facts about each number that the kernel looks up.
 *
 * A lane is a residue class. A vector has a byte for each lane, which counts its numbers from the
 * least up: with modulus 4, a 3 in lane 1 means 9, or the three numbers 1, 5 and 9. */
#ifndef SYLVER_FAMILY_H
#define SYLVER_FAMILY_H

#include "sylver/problem.h"

/* The vectors that describe a number h. */
enum {
    FACT_SELF,       /* h alone */
    FACT_UP_TO,      /* how many numbers are at most h */
    FACT_DIFFERENCE, /* the lane of h - x, for x in each lane */
    FACT_DIVISOR,    /* the largest divisor of h */
    FACTS
};

typedef struct {
    unsigned modulus;
    uint8_t root[MAX_MODULUS];          /* its open numbers */
    uint8_t first_moves[MAX_MODULUS];   /* one of which every position must forbid */
    uint8_t earlier_moves[MAX_MODULUS]; /* the same without the largest, */
    unsigned last_lane;                 /* which is in this lane */
    uint8_t to_forbidden[MAX_MODULUS]; /* added to gaps, gives the least forbidden number above 0 */
    uint8_t facts[(MAX_MOVES + MAX_MODULUS + 1) * FACTS * MAX_MODULUS];
} Family;

/* For the problem's least `count` moves, and vectors of `lanes` bytes. */
void wm_family_describe(Family *family, const Problem *problem, size_t count, size_t lanes);

bool wm_family_includes(const Family *family, const uint8_t gaps[MAX_MODULUS]);

#endif
