#include "physics/terrain_data.h"

#include <assert.h>

// Each lattice has this many planes of the table. In the first, a value has a bit for each replaced
// cell in a run of 32 columns. The others hold a cell's tiles, which end at the first 0.
enum { PLANES = 1 << 16 };

static Box lattice_of(Box cell) {
    return box_moved(cell, -floor_div(cell.x, cell.w) * cell.w,
                     -floor_div(cell.y, cell.h) * cell.h);
}

// The cell's key in its lattice's first plane. The plane is past the last if there is no such
// lattice yet.
static CellKey key_of(const TerrainPatch *patch, Box cell) {
    Box lattice = lattice_of(cell);
    int index = 0;
    while (index < patch->lattice_count &&
           memcmp(&patch->lattices[index], &lattice, sizeof lattice) != 0) {
        index++;
    }
    return (CellKey){index * PLANES, floor_div(cell.x, cell.w), floor_div(cell.y, cell.h)};
}

static CellKey run_of(CellKey key) {
    return (CellKey){key.plane, key.column >> CHUNK_BITS, key.row};
}

static void take_in(TerrainPatch *patch, Box cell, int overhang) {
    patch->overhang = max_int(patch->overhang, overhang);
    patch->bounds = box_union(patch->bounds, box_grown(cell, overhang, overhang));
}

bool terrain_patch_clear(TerrainPatch *patch, Arena *arena, const Terrain *terrain, Box cell) {
    assert(cell.w > 0 && cell.h > 0);
    CellKey key = key_of(patch, cell);
    if (key.plane == patch->lattice_count * PLANES) {
        if (!arena_reserve(arena, &patch->lattices, &patch->lattice_capacity,
                           patch->lattice_count + 1, sizeof(Box))) {
            return false;
        }
        patch->lattices[patch->lattice_count++] = lattice_of(cell);
    }
    take_in(patch, cell, 0);
    for (int i = 0; i < terrain->grid_count; i++) {
        take_in(patch, cell, terrain->grids[i].overhang);
    }
    uint32_t run = cell_table_get(&patch->cells, run_of(key)) | 1U << (key.column & CHUNK_MASK);
    CellKey first = {key.plane + 1, key.column, key.row};
    return cell_table_set(&patch->cells, arena, run_of(key), run) &&
           (!cell_table_get(&patch->cells, first) ||
            cell_table_set(&patch->cells, arena, first, 0));
}

bool terrain_patch_add(TerrainPatch *patch, Arena *arena, const Terrain *terrain, Box cell,
                       int tile) {
    assert(tile >= 0 && tile < terrain->tile_count);
    CellKey key = key_of(patch, cell);
    assert(key.plane < patch->lattice_count * PLANES);
    uint32_t held;
    do {
        key.plane++;
        held = cell_table_get(&patch->cells, key);
    } while (held != 0 && held != (uint32_t)tile);
    if (held == (uint32_t)tile) {
        return true;
    }
    patch->kinds |= terrain_tile_kinds(terrain, tile);
    take_in(patch, cell, terrain_tile_overhang(terrain, tile, cell.w, cell.h));
    CellKey next = {key.plane + 1, key.column, key.row};
    return (!cell_table_get(&patch->cells, next) ||
            cell_table_set(&patch->cells, arena, next, 0)) &&
           cell_table_set(&patch->cells, arena, key, (uint32_t)tile);
}

void terrain_patch_free(TerrainPatch *patch, Arena *arena) {
    arena_free(arena, patch->lattices, (size_t)patch->lattice_capacity * sizeof(Box));
    cell_table_free(&patch->cells, arena);
    *patch = (TerrainPatch){0};
}

bool terrain_patch_replaces(const TerrainPatch *patch, Box cell) {
    CellKey key = key_of(patch, cell);
    return cell_table_get(&patch->cells, run_of(key)) >> (key.column & CHUNK_MASK) & 1;
}

int terrain_patch_tile(const TerrainPatch *patch, Box cell, int index) {
    CellKey key = key_of(patch, cell);
    key.plane += 1 + index;
    return (int)cell_table_get(&patch->cells, key);
}

static unsigned cell_overlap(const TerrainPatch *patch, const Terrain *terrain, CellKey key,
                             Box box) {
    Box lattice = patch->lattices[key.plane / PLANES];
    Box cell = box_moved(lattice, key.column * lattice.w, key.row * lattice.h);
    unsigned found = 0;
    for (key.plane++;; key.plane++) {
        int tile = (int)cell_table_get(&patch->cells, key);
        if (tile == 0) {
            return found;
        }
        found |= terrain_tile_overlap(terrain, tile, cell, box);
    }
}

unsigned terrain_patch_overlap(const TerrainPatch *patch, const Terrain *terrain, Box box) {
    Box reach = box_intersection(box_grown(box, patch->overhang, patch->overhang), patch->bounds);
    unsigned found = 0;
    for (int i = 0; i < patch->lattice_count; i++) {
        Box lattice = patch->lattices[i], near = box_moved(reach, -lattice.x, -lattice.y);
        int last_column = floor_div(near.x + near.w - 1, lattice.w);
        int last_row = floor_div(near.y + near.h - 1, lattice.h);
        for (int first = floor_div(near.x, lattice.w); first <= last_column;) {
            int last = min_int(last_column, first | CHUNK_MASK);
            for (int row = floor_div(near.y, lattice.h); row <= last_row; row++) {
                CellKey key = {i * PLANES, first, row};
                uint32_t run =
                    cell_table_get(&patch->cells, run_of(key)) & column_bits(first, last);
                for (; run; run &= run - 1) {
                    key.column = (first & ~CHUNK_MASK) + __builtin_ctz(run);
                    found |= cell_overlap(patch, terrain, key, box);
                }
            }
            first = last + 1;
        }
    }
    return found;
}
