#include "sylver/engine/sweep/pool.h"

#include <assert.h>

static Block *pop(Block **list)
{
    Block *block = *list;
    *list = block->next;
    return block;
}

Block *wm_pool_take(BlockPool *pool)
{
    if (pool->unused)
        return pop(&pool->unused);
    Block *block = wm_memory_take(pool->memory, 1, sizeof(Block) + pool->capacity);
    pool->count += block != NULL;
    if (block || !pool->kept)
        return block;
    pool->lost_kept = true;
    return pop(&pool->kept);
}

void wm_pool_give(BlockPool *pool, Block *block)
{
    block->next = pool->unused;
    pool->unused = block;
}

void wm_pool_give_all(BlockPool *pool, Block **list)
{
    while (*list)
        wm_pool_give(pool, pop(list));
}

void wm_pool_keep(BlockPool *pool, Block *block)
{
    block->next = pool->kept;
    pool->kept = block;
}

void wm_pool_drop_kept(BlockPool *pool)
{
    wm_pool_give_all(pool, &pool->kept);
    pool->lost_kept = false;
}

void wm_pool_free(BlockPool *pool)
{
    for (; pool->unused; pool->count--)
        wm_memory_give(pool->memory, pop(&pool->unused));
    assert(pool->count == 0);
}
