/* All tables are made of blocks of one size, so the memory cap is exact and nothing fragments.
 * The pool has no lock of its own. */
#ifndef SYLVER_ENGINE_SWEEP_POOL_H
#define SYLVER_ENGINE_SWEEP_POOL_H

#include "sylver/engine/base/memory.h"

typedef struct Block {
    struct Block *next;
    size_t used; /* of the bytes, in a block of records */
    unsigned char bytes[];
} Block;

typedef struct {
    Memory *memory;
    size_t capacity; /* of one block's bytes */
    size_t count;    /* of all its blocks */
    Block *unused;   /* free for the taking */
    Block *kept;     /* still read by their owner, but taken back when nothing else is left */
    bool lost_kept;  /* some kept block has been taken back */
} BlockPool;

/* The bytes that the pool's blocks take of the account. A new sweep can reuse them all. */
static inline size_t pool_bytes(const BlockPool *pool)
{
    return pool->count * memory_cost(sizeof(Block) + pool->capacity);
}

/* Returns NULL when memory runs out. */
Block *wm_pool_take(BlockPool *pool);
void wm_pool_give(BlockPool *pool, Block *block);
void wm_pool_give_all(BlockPool *pool, Block **list);
void wm_pool_keep(BlockPool *pool, Block *block);

/* Makes all kept blocks unused. */
void wm_pool_drop_kept(BlockPool *pool);

/* Frees all blocks, which must have been given back. */
void wm_pool_free(BlockPool *pool);

#endif
