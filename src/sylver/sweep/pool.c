#include "sylver/sweep/pool.h"

#include <assert.h>
#include <stdlib.h>

/* What a block costs beyond its size: malloc's own header, and the block's entry in a page table.
 */
enum { OVERHEAD = 32 };

static size_t cost(const Pool *pool)
{
    return sizeof(Block) + pool->capacity + OVERHEAD;
}

static Block *pop(Block **list)
{
    Block *block = *list;
    *list = block->next;
    return block;
}

Block *wm_pool_take(Pool *pool)
{
    if (pool->unused)
        return pop(&pool->unused);
    const bool may_grow = pool->allocated + cost(pool) <= pool->limit;
    if (may_grow) {
        Block *block = malloc(sizeof(Block) + pool->capacity);
        if (block) {
            pool->allocated += cost(pool);
            return block;
        }
    }
    if (!pool->kept) {
        pool->refused = may_grow;
        return NULL;
    }
    pool->lost_kept = true;
    return pop(&pool->kept);
}

void wm_pool_give(Pool *pool, Block *block)
{
    block->next = pool->unused;
    pool->unused = block;
}

void wm_pool_give_all(Pool *pool, Block **list)
{
    while (*list)
        wm_pool_give(pool, pop(list));
}

void wm_pool_keep(Pool *pool, Block *block)
{
    block->next = pool->kept;
    pool->kept = block;
}

void wm_pool_drop_kept(Pool *pool)
{
    wm_pool_give_all(pool, &pool->kept);
    pool->lost_kept = false;
}

void wm_pool_free(Pool *pool)
{
    wm_pool_drop_kept(pool);
    while (pool->unused) {
        free(pop(&pool->unused));
        pool->allocated -= cost(pool);
    }
    assert(pool->allocated == 0);
}
