#include "base/cell_table.h"

#include "base/hash.h"
#include "base/int_map.h"

enum { FIRST_CAPACITY = 64 };

// The slot that holds the key, or else the empty one where it belongs.
static CellSlot *slot_for(const CellTable *table, CellKey key) {
    uint64_t probe = hash_int((uint64_t)key.plane, (int64_t)int_map_pair(key.column, key.row));
    for (;; probe++) {
        CellSlot *slot = &table->slots[probe & (uint64_t)(table->capacity - 1)];
        if (!slot->used || (slot->key.column == key.column && slot->key.row == key.row &&
                            slot->key.plane == key.plane)) {
            return slot;
        }
    }
}

const uint32_t *cell_table_find(const CellTable *table, CellKey key) {
    const CellSlot *slot = table->count > 0 ? slot_for(table, key) : NULL;
    return slot && slot->used ? &slot->value : NULL;
}

static bool grow(CellTable *table, Arena *arena) {
    CellTable larger = {NULL, table->count, table->capacity ? 2 * table->capacity : FIRST_CAPACITY};
    larger.slots = arena_alloc(arena, (size_t)larger.capacity * sizeof(CellSlot));
    if (!larger.slots) {
        return false;
    }
    for (int i = 0; i < table->capacity; i++) {
        if (table->slots[i].used) {
            *slot_for(&larger, table->slots[i].key) = table->slots[i];
        }
    }
    cell_table_free(table, arena);
    *table = larger;
    return true;
}

bool cell_table_set(CellTable *table, Arena *arena, CellKey key, uint32_t value) {
    if (2 * table->count >= table->capacity && !grow(table, arena)) {
        return false;
    }
    CellSlot *slot = slot_for(table, key);
    table->count += !slot->used;
    *slot = (CellSlot){key, value, true};
    return true;
}

void cell_table_free(CellTable *table, Arena *arena) {
    arena_free(arena, table->slots, (size_t)table->capacity * sizeof(CellSlot));
    *table = (CellTable){0};
}
