/* The shapes of one part, and which of them differ by one number.
 *
 * A shape's generators are 0 and its other numbers that are not one of its numbers plus some of B.
 * Taking out a generator other than 0 leaves a shape again. Taking out the least of them leaves the
 * shape's predecessor, so the shapes form a tree below the lone one.
 *
 *     B = 0 3 5 6 7 ...     shape   gaps of B in it   generators   predecessor
 *                             0                       0
 *                             1     2                 0 2          0
 *                             2     4                 0 4          0
 *                             3     1 4               0 1          2
 *                             4     2 4               0 2 4        2
 *                             5     1 2 4             0 1 2        4
 *
 * Shapes are numbered by size, and within a size by the largest number in which they differ. That
 * order does not depend on B, so a child part's shapes come in the same order here. */
#ifndef SYLVER_SCAN_SHAPES_H
#define SYLVER_SCAN_SHAPES_H

#include "sylver/scan/part.h"

/* No sum of two numbers that the scan looks at is as large. */
enum { MAX_NUMBER = 2 * MAX_FROBENIUS + 2 * MAX_LANES };

typedef struct {
    uint32_t shape; /* what is left without the generator */
    uint8_t generator;
} Link;

typedef struct {
    uint32_t count;
    uint32_t *first_link; /* by shape; one more at the end */
    Link *links; /* of each shape but for 0, by ascending generator: first the predecessor's */
    bool in_part[MAX_NUMBER];

    /* A lane is a residue class of B's least number above 0. Lane 0 has no gap. */
    unsigned lanes;
    uint8_t lane_of[MAX_NUMBER];
    uint16_t *least; /* [shape][lane]: its least number there */

    /* [shape][lane]: the shape with one more number in that lane, if there is one. In lane 0 it is
     * the shape itself. */
    uint32_t *larger;
} Shapes;

/* Reuses the arrays of an earlier part. Start them as all zero. */
bool wm_shapes_list(Shapes *shapes, const Part *part, Memory *memory);
void wm_shapes_free(Shapes *shapes, Memory *memory);

/* The shape that 0 and `number` generate. */
uint32_t wm_shapes_pair(const Shapes *shapes, int number);

static inline const Link *links_of(const Shapes *shapes, uint32_t shape)
{
    return shapes->links + shapes->first_link[shape];
}

static inline const Link *links_end(const Shapes *shapes, uint32_t shape)
{
    return links_of(shapes, shape + 1);
}

#endif
