/* The shapes of one part, and where the largest odd move of each lane leads.
 *
 * A shape with its largest gap filled in is a shape again, its predecessor. So the shapes form a
 * tree below the full one, which has no gap. They are numbered depth first:
 *
 *     B = 0 3 5 6 7 ...     shape   its gaps   predecessor
 *                             0
 *                             1     2          0
 *                             2     1          0
 *                             3     1 4        2
 *                             4     1 2        2
 *                             5     1 2 4      4           the lone shape
 *
 * Of two shapes, the first has the least number in which they differ. So a shape comes after all
 * that contain it, and a child part's shapes come in the same order here. And neighbours differ in
 * large numbers, which most moves forbid anyway, so that a move takes many of them to one place. */
#ifndef SYLVER_ENGINE_SCAN_SHAPES_H
#define SYLVER_ENGINE_SCAN_SHAPES_H

#include "sylver/engine/scan/part.h"

enum {
    MAX_NUMBER = MAX_FROBENIUS + MAX_LANES + 1, /* above any that the scan looks at */
    MAX_LANE_GAPS = MAX_FROBENIUS / 2,          /* a part with a gap has two lanes or more */
    WORD_SHAPES = 64
};

typedef struct {
    uint32_t count;
    size_t stride; /* the count, rounded up to whole words of shapes */
    bool in_part[MAX_NUMBER];

    /* A lane is a residue class of B's least number above 0. Lane 0 has no gap. */
    unsigned lanes;
    uint8_t lane_of[MAX_NUMBER];

    /* [lane][shape], with that stride. The counts are a shape's Kunz coordinates. */
    uint8_t *gap_counts;
    uint32_t *after; /* the shape that largest_move leaves */

    /* The tree, from which the tables above are made. */
    uint32_t *predecessors;
    uint8_t *largest_gaps;
    uint32_t *successors; /* [shape][lane of the new gap]; in lane 0, the shape itself */
} Shapes;

/* Reuses the arrays of an earlier part. Start them as all zero. */
bool wm_shapes_list(Shapes *shapes, const Part *part, Memory *memory);
void wm_shapes_free(const Shapes *shapes, Memory *memory);

/* An odd move is a number x, counted in halves from a position's least odd number. A gap x of the
 * shape adds x + B and stays in the row. A negative x leads to the row -x before, where the shape
 * is B with the old one moved up by -x. So a lane that has no gap still has a largest move. */
static inline int largest_move(const Shapes *shapes, unsigned lane, int gap_count)
{
    return (int)lane + (gap_count - 1) * (int)shapes->lanes;
}

static inline uint8_t *gap_counts_in(const Shapes *shapes, unsigned lane)
{
    assert(lane < shapes->lanes);
    return shapes->gap_counts + lane * shapes->stride;
}

static inline uint32_t *after_in(const Shapes *shapes, unsigned lane)
{
    assert(lane < shapes->lanes);
    return shapes->after + lane * shapes->stride;
}

#endif
