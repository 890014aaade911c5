// Handles that go stale when their item is removed, and the pool of fixed-size items behind them.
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

// For walking slots 0 to slot_count - 1: NULL where the slot is free.
static inline void *pool_at(const Pool *pool, int slot) {
    return pool->slots[slot].generation & 1 ? pool->items + (size_t)slot * pool->item_size : NULL;
}

static inline Handle pool_handle_at(const Pool *pool, int slot) {
    return (Handle)pool->slots[slot].generation << 32 | (uint32_t)slot;
}

// NULL for a stale or made-up handle.
static inline void *pool_get(const Pool *pool, Handle handle) {
    int slot = handle_slot(handle);
    bool current = slot < pool->slot_count && pool_handle_at(pool, slot) == handle;
    return current ? pool_at(pool, slot) : NULL;
}
