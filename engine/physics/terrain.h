// A Terrain is the fixed part of a map that bodies collide with: a set of whole pixels for each
// kind of ground. To make one, call terrain_begin, add grids, tiles and shapes, and call
// terrain_finish. The result is on the heap, never changes, and is freed by the caller with
// terrain_free. Cells that change in play are a TerrainPatch over it. Units are the map's own
// pixels, with y pointing down.
#pragma once

#include "base/error.h"
#include "base/maths.h"

#include <stddef.h>

// Bits, so that a tile can be several kinds and a query can ask for several.
enum {
    TERRAIN_SOLID = 1,
    TERRAIN_ONE_WAY = 2, // supports bodies that land on its top edge
    TERRAIN_HAZARD = 4,
    TERRAIN_LADDER = 8, // the top of a ladder is also a one-way floor
    TERRAIN_ANY = 15,
};

enum {
    PHYSICS_MAX_COORDINATE = 1 << 23, // either side of zero
    TERRAIN_MAX_CELL = 4096,
};

typedef struct Terrain Terrain;
typedef struct TerrainBuilder TerrainBuilder;

typedef enum TerrainShapeType {
    TERRAIN_RECTANGLE,
    TERRAIN_ELLIPSE,
    TERRAIN_POLYGON,  // may be concave
    TERRAIN_POLYLINE, // an open line, two pixels thick
} TerrainShapeType;

// As an editor describes it. A rectangle or an ellipse spans (0, 0) to (w, h), and points are as
// given; that is turned clockwise about (0, 0) by `rotation` radians, then moved to (x, y).
typedef struct TerrainShape {
    TerrainShapeType type;
    unsigned kinds;
    double x, y, w, h, rotation;
    const Vec2 *points;
    int point_count;
} TerrainShape;

// The diagonal flip swaps the axes, and comes first.
enum { TERRAIN_FLIP_X = 1, TERRAIN_FLIP_Y = 2, TERRAIN_FLIP_DIAGONAL = 4 };

// Shapes in a frame of w by h, from its top-left corner. They may reach outside it. A corner that
// is within 2% of the frame's edge (at least 0.75 px) snaps to it, so hand-drawn neighbours join.
typedef struct TerrainTile {
    double w, h;
    const TerrainShape *shapes;
    int shape_count;
    unsigned flips;
    // Where the flipped frame's top-left corner is, from the top-left corner of its cell.
    double offset_x, offset_y;
} TerrainTile;

// A tile placed freely: its flipped frame is stretched to `frame`, which is then turned clockwise
// about (0, 0) by `rotation` radians and moved to (x, y).
typedef struct TerrainStamp {
    Rect frame;
    double x, y, rotation;
} TerrainStamp;

// (x, y) is the top-left corner of cell (0, 0). Memory is taken only near cells that are set.
typedef struct TerrainGrid {
    int x, y, cell_w, cell_h, columns, rows;
} TerrainGrid;

// A builder copies what it is given. After its first failure (no memory, a size or a coordinate out
// of range) it ignores every call, and terrain_finish reports the cause. A NULL builder,
// which terrain_begin returns when memory runs out, behaves the same way.
TerrainBuilder *terrain_begin(void);
// Frees the builder, on failure too. The error names no file.
Terrain *terrain_finish(TerrainBuilder *builder, Error *error);
void terrain_abandon(TerrainBuilder *builder);
void terrain_free(Terrain *terrain);
// The memory that terrain_free would free.
size_t terrain_bytes_held(const Terrain *terrain);

// The tile that fills its cell with these kinds. Every terrain has one for each set of kinds.
static inline int terrain_full_tile(unsigned kinds) {
    return (int)(kinds & TERRAIN_ANY);
}

// These return a tile for terrain_set, valid in any grid of this builder; 0 is the empty tile.
// Make each tile once and keep its number: there is room for 65,535.
int terrain_shaped_tile(TerrainBuilder *builder, const TerrainTile *tile);
// Its flipped frame is stretched to `frame`, given from the cell's top-left corner.
int terrain_stretched_tile(TerrainBuilder *builder, const TerrainTile *tile, Rect frame);

// Returns a grid for terrain_set. Adding an equal grid again returns the same number.
int terrain_add_grid(TerrainBuilder *builder, TerrainGrid grid);
// Adds to what the cell already holds.
void terrain_set(TerrainBuilder *builder, int grid, int column, int row, int tile);

void terrain_add_shape(TerrainBuilder *builder, const TerrainShape *shape);
// Ignores the tile's offset.
void terrain_add_stamp(TerrainBuilder *builder, const TerrainTile *tile, TerrainStamp stamp);

// Every kind of ground that occurs anywhere in the terrain.
unsigned terrain_kinds(const Terrain *terrain);
// Which of `kinds` have a pixel inside the box.
unsigned terrain_overlap(const Terrain *terrain, Box box, unsigned kinds);
