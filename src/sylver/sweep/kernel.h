/* What the inner loop, kernel.c, shares with the sweep that drives it. */
#ifndef SYLVER_KERNEL_H
#define SYLVER_KERNEL_H

#include "sylver/sweep/family.h"
#include "sylver/sweep/pool.h"

enum {
    PAGE_NODES = 2048, /* a level's nodes are numbered, and stored a page to a block */
    NO_NODE = 0,       /* all zero in every level: not lost, no winning move, no child */
    TOP_NODE = 1,      /* the one position of level 0 */
    LOST = 255
};

/* One thread's part in building a level. */
typedef struct Worker {
    const Family *family;
    Block *const *old_pages, *const *new_pages;
    uint64_t solved;

    /* Where the kernel writes the records from which the next level will grow, and the numbers that
     * it may give to that level's nodes. When either runs short it calls `resupply`, and gives up
     * if that fails. */
    unsigned char *out, *out_end;
    uint32_t next_node, end_node;
    bool (*resupply)(struct Worker *worker);
} Worker;

/* No record is longer. */
#define MAX_RECORD(lanes) ((lanes) + 8 + (lanes) * (6 + (lanes) / 8))

typedef struct {
    size_t lanes, node_size;

    /* Makes level 0: its node, whose child is number 1, and its record. */
    void (*plant)(Block *page, Block *records);

    /* Solves the children of every record in the block. */
    bool (*grow)(Worker *worker, const Block *records);

    /* The number of a node's child that has one more open number in `lane`. */
    uint32_t (*child)(const unsigned char *node, unsigned lane);
} Kernel;

/* A node starts with its winning moves: in each lane 0, or n for that lane's nth number. A lost
 * node has LOST in every lane. */
static inline unsigned char *node_at(Block *const *pages, uint32_t number, size_t node_size)
{
    return pages[number / PAGE_NODES]->bytes + number % PAGE_NODES * node_size;
}

extern const Kernel wm_kernel_portable_16, wm_kernel_portable_32, wm_kernel_portable_64;
extern const Kernel wm_kernel_avx2_16, wm_kernel_avx2_32, wm_kernel_avx2_64;

#endif
