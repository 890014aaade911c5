// Memory for the history's packed snapshots, in blocks of one size that are chained together. So it
// cannot fragment, it asks the C heap for nothing in steady play, and what it holds is exactly
// what it costs: a freed block goes back to the system.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { BLOCK_SIZE = 4096 };

// Starts zeroed. Blocks count from 1, and 0 is none.
typedef struct BlockPool {
    unsigned char *bytes;
    int *next; // by block: the one after it in its chain, or in the list of free ones
    int capacity, made, first_free, in_use;
} BlockPool;

// Reserves address space for `size` bytes, or for as much as the system allows.
bool block_pool_open(BlockPool *pool, size_t size);
void block_pool_close(BlockPool *pool);

// Adds a block to the chain that ends in `last`, or starts a chain if that is 0. Returns 0 when
// memory runs out.
int block_pool_take(BlockPool *pool, int last);
void block_pool_free_chain(BlockPool *pool, int first);
size_t block_pool_bytes_held(const BlockPool *pool);

static inline unsigned char *block_pool_bytes(const BlockPool *pool, int block) {
    return pool->bytes + (size_t)block * BLOCK_SIZE;
}
