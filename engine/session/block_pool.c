#include "session/block_pool.h"

#include "os/pages.h"

#include <stdlib.h>

enum { BLOCKS_PER_COMMIT = 256 };

bool block_pool_open(BlockPool *pool, size_t size) {
    size_t allowed = pages_reserve_limit() / 2;
    size_t commits = (size < allowed ? size : allowed) / BLOCK_SIZE / BLOCKS_PER_COMMIT;
    pool->capacity = (int)commits * BLOCKS_PER_COMMIT;
    pool->bytes = pages_reserve((size_t)pool->capacity * BLOCK_SIZE);
    pool->next = calloc((size_t)pool->capacity + 1, sizeof *pool->next);
    return pool->bytes && pool->next;
}

void block_pool_close(BlockPool *pool) {
    pages_release(pool->bytes, (size_t)pool->capacity * BLOCK_SIZE);
    free(pool->next);
    *pool = (BlockPool){0};
}

static int make_block(BlockPool *pool) {
    int block = pool->made + 1;
    if (block >= pool->capacity) {
        return 0;
    }
    if ((block == 1 || block % BLOCKS_PER_COMMIT == 0) &&
        !pages_commit(pool->bytes,
                      (size_t)(block / BLOCKS_PER_COMMIT + 1) * BLOCKS_PER_COMMIT * BLOCK_SIZE)) {
        return 0;
    }
    pool->made = block;
    return block;
}

int block_pool_take(BlockPool *pool, int last) {
    int block = pool->first_free;
    if (block) {
        pool->first_free = pool->next[block];
    } else {
        block = make_block(pool);
    }
    if (block) {
        pool->next[block] = 0;
        pool->in_use++;
    }
    if (last) {
        pool->next[last] = block;
    }
    return block;
}

void block_pool_free_chain(BlockPool *pool, int first) {
    while (first) {
        // Neighbours go back in one call, and are taken again in the same order.
        int last = first;
        while (pool->next[last] == last + 1) {
            last++;
        }
        int rest = pool->next[last];
        pages_discard(block_pool_bytes(pool, first), (size_t)(last - first + 1) * BLOCK_SIZE);
        pool->next[last] = pool->first_free;
        pool->first_free = first;
        pool->in_use -= last - first + 1;
        first = rest;
    }
}

size_t block_pool_bytes_held(const BlockPool *pool) {
    return (size_t)pool->in_use * BLOCK_SIZE + (size_t)pool->made * sizeof *pool->next;
}
