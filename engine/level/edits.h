// LevelEdits are the tiles that a game has changed in one room: a sparse table in the arena, over a
// Level that is shared and never changes. Start with a zeroed one. Drawing, collision and scripts
// all ask what is at a place through the functions here, which take NULL for a level as it loaded.
//
// A tile's number is what scripts see, and is the same after the map is loaded again: a Tiled GID,
// an LDtk tile id or IntGrid value, or a text tile's letter. The first two carry their flips as a
// cell does (see gfx/tiles.h).
#pragma once

#include "level/level.h"
#include "physics/terrain_patch.h"

enum { LEVEL_NO_TILE = -1 };

typedef struct LayerEdits {
    Box extent;   // in cells, around the edits
    int overhang; // how far their pictures reach outside a cell, in pixels
} LayerEdits;

typedef struct LevelEdits {
    CellTable cells;    // a plane for each layer
    LayerEdits *layers; // NULL until the first edit
    int layer_count;
    TerrainPatch patch;
} LevelEdits;

// One cell of a tile layer. It must be among that layer's `cells`.
typedef struct LevelSpot {
    int layer, column, row;
} LevelSpot;

// In the level's pixels.
Box level_spot_box(const Level *level, LevelSpot spot);
// The spot of a tile layer that holds a pixel. Returns false if there is none.
bool level_spot_at(const Level *level, int layer, int x, int y, LevelSpot *spot);

// The tile and flips there, or 0. Of LDtk tiles that are stacked, the top one.
uint32_t level_cell(const Level *level, const LevelEdits *edits, LevelSpot spot);
// That tile's number, or LEVEL_NO_TILE.
int64_t level_tile_number(const Level *level, const LevelEdits *edits, LevelSpot spot);
// For a layer with a grid: where its cell is stored. NULL stands for an empty cell.
const uint32_t *level_grid_entry(const Level *level, const LevelEdits *edits, LevelSpot spot);

// The LDtk tiles in one cell, bottom first.
enum { LEVEL_STACK_LIMIT = 16 };
typedef struct PieceStack {
    LevelPiece pieces[LEVEL_STACK_LIMIT];
    int count;
} PieceStack;

// Whether an edit has taken the place of the LDtk tiles that the file has there.
bool level_pieces_replaced(const Level *level, const LevelEdits *edits, LevelSpot spot);
void level_pieces_at(const Level *level, const LevelEdits *edits, LevelSpot spot,
                     PieceStack *stack);

typedef enum LevelEditResult {
    LEVEL_EDITED,
    LEVEL_LACKS_TILE, // nothing changed; loading with LevelOptions.every_tile may supply it
    LEVEL_EDIT_OUT_OF_MEMORY,
} LevelEditResult;

// Changes what is drawn there and what `edits->patch` makes collide. Text tiles beside it get new
// edges.
LevelEditResult level_edit(const Level *level, LevelEdits *edits, Arena *arena, LevelSpot spot,
                           int64_t number);
void level_edits_free(LevelEdits *edits, Arena *arena);
