// A pool of fixed-size items in the arena, and handles that refer to them safely. Add an item with
// pool_add, keep its handle, and look it up with pool_get each time: once the item is removed, the
// lookup gives NULL, even if its slot has been reused. The pool's memory is freed with its arena.
#pragma once

#include "base/arena.h"

#include <assert.h>
#include <stdint.h>

// The generation in the high half and the slot in the low half. 0 is never a live handle.
typedef uint64_t Handle;

typedef struct PoolSlot {
    uint32_t generation; // odd while the slot is live
    int next_free;
} PoolSlot;

// Items move when the pool grows, so a pointer to one is valid only until the next pool_add.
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

// For looping over slots 0 to slot_count - 1. Returns NULL if the slot is free.
static inline void *pool_at(const Pool *pool, int slot) {
    assert(slot >= 0 && slot < pool->slot_count);
    return pool->slots[slot].generation & 1 ? pool->items + (size_t)slot * pool->item_size : NULL;
}

static inline Handle pool_handle_at(const Pool *pool, int slot) {
    assert(slot >= 0 && slot < pool->slot_count);
    return (Handle)pool->slots[slot].generation << 32 | (uint32_t)slot;
}

// Returns NULL if the item has been removed, or if the handle was never valid.
static inline void *pool_get(const Pool *pool, Handle handle) {
    int slot = handle_slot(handle);
    bool current = slot < pool->slot_count && pool_handle_at(pool, slot) == handle;
    return current ? pool_at(pool, slot) : NULL;
}
