/* All tables are made of blocks of one size, so the memory cap is exact and nothing fragments.
 * The pool has no lock of its own. */
#ifndef SYLVER_SWEEP_POOL_H
#define SYLVER_SWEEP_POOL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Block {
    struct Block *next;
    size_t used; /* of the bytes, in a block of records */
    unsigned char bytes[];
} Block;

typedef struct {
    size_t capacity;  /* of one block's bytes */
    size_t limit;     /* on `allocated` */
    size_t allocated; /* bytes, overheads included */
    Block *unused;    /* free for the taking */
    Block *kept;      /* still read by their owner, but taken back when nothing else is left */
    bool lost_kept;   /* some kept block has been taken back */
    bool refused;     /* the last failure was the system's, and not the limit's */
} Pool;

/* Returns NULL at the limit, or when memory runs out. */
Block *wm_pool_take(Pool *pool);
void wm_pool_give(Pool *pool, Block *block);
void wm_pool_give_all(Pool *pool, Block **list);
void wm_pool_keep(Pool *pool, Block *block);

/* Makes all kept blocks unused. */
void wm_pool_drop_kept(Pool *pool);

/* Frees all blocks, which must have been given back or kept. */
void wm_pool_free(Pool *pool);

#endif
