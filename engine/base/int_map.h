// A hash table from 64-bit keys to positive ints, on the heap.
// Start with a zeroed IntMap, and free it with int_map_free. Keys cannot be removed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct IntMapSlot {
    uint64_t key;
    int value;
} IntMapSlot;

typedef struct IntMap {
    IntMapSlot *slots;
    int count, capacity;
} IntMap;

// 0 if the key is absent.
int int_map_get(const IntMap *map, uint64_t key);
// Returns false when memory runs out.
bool int_map_set(IntMap *map, uint64_t key, int value);
void int_map_free(IntMap *map);

static inline uint64_t int_map_pair(int x, int y) {
    return (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
}
