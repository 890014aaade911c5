#include "base/handle.h"

#include <assert.h>
#include <string.h>

Pool pool_make(Arena *arena, size_t item_size) {
    assert(arena && item_size > 0);
    return (Pool){.arena = arena, .item_size = item_size, .first_free = -1};
}

Handle pool_add(Pool *pool) {
    int slot = pool->first_free;
    if (slot >= 0) {
        pool->first_free = pool->slots[slot].next_free;
    } else {
        int wanted = pool->slot_count + 1;
        if (!arena_reserve(pool->arena, &pool->items, &pool->item_capacity, wanted,
                           pool->item_size) ||
            !arena_reserve(pool->arena, &pool->slots, &pool->slot_capacity, wanted,
                           sizeof(PoolSlot))) {
            return 0;
        }
        slot = pool->slot_count++;
    }
    assert(!pool_at(pool, slot) && "a live slot was on the free list");
    assert(pool->live_count < pool->slot_count);
    pool->slots[slot].generation++;
    pool->live_count++;
    memset(pool->items + (size_t)slot * pool->item_size, 0, pool->item_size);
    return pool_handle_at(pool, slot);
}

void pool_remove(Pool *pool, Handle handle) {
    if (!pool_get(pool, handle)) {
        return;
    }
    assert(pool->live_count > 0);
    int slot = handle_slot(handle);
    pool->slots[slot].generation++;
    pool->slots[slot].next_free = pool->first_free;
    pool->first_free = slot;
    pool->live_count--;
}
