// A pool of fixed-size items, and handles that refer to them. A handle becomes stale when its item
// is removed, even if the slot is used again, so a script that keeps one can never reach the wrong
// item. Add with pool_add, and look the item up with pool_get each time that it is needed.
#pragma once

#include "base/arena.h"

#include <stdint.h>

// The generation in the high half and the slot in the low half. 0 is never a live handle.
typedef uint64_t Handle;

typedef struct PoolSlot {
    uint32_t generation; // odd while the slot is live
    int next_free;
} PoolSlot;

// Lives in the arena. Items move when the pool grows, so keep handles and not pointers.
typedef struct Pool {
    Arena *arena;
    char *items;
    PoolSlot *slots;
    size_t item_size;
    int slot_count, live_count, first_free, item_capacity, slot_capacity;
} Pool;

Pool pool_make(Arena *arena, size_t item_size);
// The new item is zeroed. Returns 0 when the arena is full.
Handle pool_add(Pool *pool);
// A stale handle is ignored.
void pool_remove(Pool *pool, Handle handle);

static inline int handle_slot(Handle handle) {
    return (int)(handle & INT32_MAX);
}

// For iterating over slots 0 to slot_count - 1. Returns NULL for a free slot.
static inline void *pool_at(const Pool *pool, int slot) {
    return pool->slots[slot].generation & 1 ? pool->items + (size_t)slot * pool->item_size : NULL;
}

static inline Handle pool_handle_at(const Pool *pool, int slot) {
    return (Handle)pool->slots[slot].generation << 32 | (uint32_t)slot;
}

// Returns NULL for a stale or invalid handle.
static inline void *pool_get(const Pool *pool, Handle handle) {
    int slot = handle_slot(handle);
    bool current = slot < pool->slot_count && pool_handle_at(pool, slot) == handle;
    return current ? pool_at(pool, slot) : NULL;
}
