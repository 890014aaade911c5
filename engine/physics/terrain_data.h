// The storage behind a Terrain, shared by its builder and its queries: grids of tiles in chunks of
// 32 by 32 cells, and free-standing pieces with a spatial index. The Terrain owns every array here.
// Private to physics/.
#pragma once

#include "physics/boxes.h"
#include "physics/piece.h"
#include "physics/terrain_patch.h"

#include <string.h>

enum { CHUNK_BITS = 5, CHUNK_SIDE = 1 << CHUNK_BITS, CHUNK_MASK = CHUNK_SIDE - 1 };
enum { RECIPROCAL_BITS = 38 };

// More bits for terrain_overlap to ask for and to answer with.
enum {
    TERRAIN_SQUARE = 16,       // a solid whole cell or upright rectangle: not a slope
    TERRAIN_LEDGE = 32,        // a one-way floor whose highest pixel there is in the box's top row
    TERRAIN_SLOPED_LEDGE = 64, // only in a terrain's kinds: it has a one-way floor that slopes
};

typedef struct Tile {
    unsigned full; // the kinds that fill the cell
    int first_piece, piece_count;
} Tile;

typedef struct Chunk {
    uint32_t occupied[CHUNK_SIDE]; // by row, a bit for each column that has a tile
    uint16_t tiles[CHUNK_SIDE * CHUNK_SIDE];
} Chunk;

typedef struct Grid {
    TerrainGrid shape;
    uint64_t per_cell_w, per_cell_h; // reciprocals, which save a division in every query
    int overhang;                    // how far any of its tiles reaches outside its cell
    int chunk_columns;
    int *chunks; // indices into the terrain's chunks, of which the first is always empty
} Grid;

// Square buckets over the free-standing pieces; bucket i lists entries starts[i] to starts[i + 1].
typedef struct PieceIndex {
    Box bounds;
    int bits, columns;
    int *starts, *entries;
} PieceIndex;

struct Terrain {
    unsigned kinds;
    Grid *grids;
    Tile *tiles;
    Chunk *chunks;
    int grid_count, tile_count, chunk_count;
    PieceList tile_pieces, free_pieces;
    PieceIndex index;
};

// Where a cell is listed: its chunk in `Grid.chunks`, and its tile in that chunk's `tiles`.
static inline int chunk_place(const Grid *grid, int column, int row) {
    return (row >> CHUNK_BITS) * grid->chunk_columns + (column >> CHUNK_BITS);
}

static inline int tile_place(int column, int row) {
    return (row & CHUNK_MASK) * CHUNK_SIDE + (column & CHUNK_MASK);
}

// A bit for each of these columns, which lie in one chunk.
static inline uint32_t column_bits(int first, int last) {
    return (2U << (last & CHUNK_MASK)) - (1U << (first & CHUNK_MASK));
}

// What a tile adds to its terrain's kinds.
unsigned terrain_tile_kinds(const Terrain *terrain, int tile);
// How far it reaches outside a cell of that size.
int terrain_tile_overhang(const Terrain *terrain, int tile, int cell_w, int cell_h);
// What it has inside the box, if it lies in `cell`.
unsigned terrain_tile_overlap(const Terrain *terrain, int tile, Box cell, Box box);

bool terrain_patch_replaces(const TerrainPatch *patch, Box cell);
// A replaced cell's tiles, counted from 0. They end at the first that is 0.
int terrain_patch_tile(const TerrainPatch *patch, Box cell, int index);
// What the patch's own tiles have inside the box, which must overlap its bounds.
unsigned terrain_patch_overlap(const TerrainPatch *patch, const Terrain *terrain, Box box);

// How many pixels of whole solid cells lie in an unbroken row that starts at (x, y) and goes `way`,
// -1 or 1. It may stop counting once it has `enough`.
int terrain_solid_run(const Terrain *terrain, int x, int y, int way, int enough);

// The buckets that a box overlaps. The box must overlap the index's bounds.
static inline Box piece_index_range(const PieceIndex *index, Box box) {
    box = box_moved(box, -index->bounds.x, -index->bounds.y);
    int x = max_int(box.x, 0) >> index->bits, y = max_int(box.y, 0) >> index->bits;
    int last_x = (min_int(box.x + box.w, index->bounds.w) - 1) >> index->bits;
    int last_y = (min_int(box.y + box.h, index->bounds.h) - 1) >> index->bits;
    return (Box){x, y, last_x - x + 1, last_y - y + 1};
}

bool piece_index_build(PieceIndex *index, const PieceList *pieces);
