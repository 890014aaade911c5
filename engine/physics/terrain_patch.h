// A TerrainPatch replaces some cells of a Terrain, which itself never changes. It lives in the
// arena, so it rewinds, and its size follows the number of cells that were replaced. Start with a
// zeroed one, replace cells, and give it to the world with physics_patch_terrain. Units are the
// terrain's own pixels.
#pragma once

#include "base/cell_table.h"
#include "physics/terrain.h"

typedef struct TerrainPatch {
    Box *lattices; // each endless grid that has a replaced cell, as its cell (0, 0)
    int lattice_count, lattice_capacity;
    CellTable cells;
    Box bounds;   // around the replaced cells, with all that their old and new tiles reach
    int overhang; // how far any of those tiles reaches outside its cell
    unsigned kinds;
} TerrainPatch;

// Empties `cell` in each of the terrain's grids that has a cell with just that box. Both functions
// return false when the arena is full.
bool terrain_patch_clear(TerrainPatch *patch, Arena *arena, const Terrain *terrain, Box cell);
// Adds one of the terrain's tiles to a cell that has been cleared.
bool terrain_patch_add(TerrainPatch *patch, Arena *arena, const Terrain *terrain, Box cell,
                       int tile);
// All that is inside the box once the patch is applied.
unsigned terrain_overlap_patched(const Terrain *terrain, const TerrainPatch *patch, Box box);
void terrain_patch_free(TerrainPatch *patch, Arena *arena);
