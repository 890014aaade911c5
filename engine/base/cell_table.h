// A sparse table in the arena, from a cell (a plane, a column and a row) to a 32-bit value. Start
// with a zeroed CellTable, and free it with cell_table_free. Cells cannot be removed.
#pragma once

#include "base/arena.h"

#include <stdint.h>

typedef struct CellKey {
    int plane, column, row;
} CellKey;

typedef struct CellSlot {
    CellKey key;
    uint32_t value;
    bool used;
} CellSlot;

typedef struct CellTable {
    CellSlot *slots;
    int count, capacity;
} CellTable;

// NULL if the cell is absent. The pointer is valid until the next cell is added.
const uint32_t *cell_table_find(const CellTable *table, CellKey key);
// Returns false, with nothing changed, when the arena is full.
bool cell_table_set(CellTable *table, Arena *arena, CellKey key, uint32_t value);
void cell_table_free(CellTable *table, Arena *arena);

// 0 if the cell is absent.
static inline uint32_t cell_table_get(const CellTable *table, CellKey key) {
    const uint32_t *value = cell_table_find(table, key);
    return value ? *value : 0;
}
