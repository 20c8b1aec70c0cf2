/* A fair sample of the positions that can follow a finite one, and an estimate of their count. */
#ifndef SYLVER_ENGINE_BASE_SAMPLE_H
#define SYLVER_ENGINE_BASE_SAMPLE_H

#include "sylver/engine/base/semigroup.h"

/* Every number fits, and every sum of two. */
typedef int32_t Number;

typedef struct {
    size_t lanes; /* the root's modulus */
    size_t count;
    Number *apery; /* [position][lane]; free it */
    double total;  /* positions that these stand for */
} Sample;

/* Takes about that long, and is the more exact for it. It counts only the positions that forbid no
 * odd number below `least_odd`. Returns false when memory runs out. */
bool wm_sample(Sample *sample, const Semigroup *root, Number least_odd, double milliseconds);

#endif
