#include "base/int_map.h"

#include "base/hash.h"

#include <stdlib.h>

static IntMapSlot *find_slot(const IntMap *map, uint64_t key) {
    uint64_t mask = (uint64_t)map->capacity - 1;
    uint64_t at = hash_scramble(key) & mask;
    while (map->slots[at].value && map->slots[at].key != key) {
        at = (at + 1) & mask;
    }
    return &map->slots[at];
}

static bool grow(IntMap *map) {
    IntMap grown = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
    grown.slots = calloc((size_t)grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (int i = 0; i < map->capacity; i++) {
        if (map->slots[i].value) {
            *find_slot(&grown, map->slots[i].key) = map->slots[i];
        }
    }
    free(map->slots);
    *map = grown;
    return true;
}

int int_map_get(const IntMap *map, uint64_t key) {
    return map->count ? find_slot(map, key)->value : 0;
}

bool int_map_set(IntMap *map, uint64_t key, int value) {
    if (2 * map->count >= map->capacity && !grow(map)) {
        return false;
    }
    IntMapSlot *slot = find_slot(map, key);
    map->count += !slot->value;
    *slot = (IntMapSlot){key, value};
    return true;
}

void int_map_free(IntMap *map) {
    free(map->slots);
    *map = (IntMap){0};
}
