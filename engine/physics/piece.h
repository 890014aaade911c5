// Turns collision shapes (rectangles, ellipses, polygons and lines) into whole pixels, stored as
// pieces. Start with a zeroed PieceList and add to it; the caller frees its two arrays. The
// functions return false and fill `error` if memory runs out or a shape is too large. Private to
// physics/.
#pragma once

#include "physics/terrain.h"

#include <stdint.h>

// The rows of one column, half-open.
typedef struct Span {
    int top, bottom;
} Span;

// One unbroken span in each column of its bounds. A concave shape makes several pieces.
typedef struct Piece {
    Box bounds;
    unsigned kinds;
    int first_span; // -1 when it fills its bounds
} Piece;

typedef struct PieceList {
    Piece *items;
    Span *spans;
    int count, capacity, span_count, span_capacity;
} PieceList;

// The flips, scaling and rotation that take a tile's shape to its position in the map.
typedef struct ShapeTransform {
    Vec2 size; // of the frame before flips; zero for a shape that has no frame
    unsigned flips;
    TerrainStamp stamp;
} ShapeTransform;

bool pieces_add(PieceList *list, Piece piece, Error *error);
// Adds the pixels whose centres are inside the shape, or on its edge.
bool pieces_add_shape(PieceList *list, const TerrainShape *shape, const ShapeTransform *transform,
                      Error *error);
