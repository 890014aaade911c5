// Grids of tiles. Drawing one visits only the cells that can reach the clip.
#pragma once

#include "gfx/sprite.h"

// A cell is an index into the grid's tiles, with the FLIP_ bits on top, where a Tiled GID has
// them. Index 0 is always empty.
enum { CELL_FLIP_SHIFT = 29, CELL_INDEX_MASK = 0x0FFFFFFF };

typedef struct TileFrame {
    int tile; // an index into the same array of tiles
    int milliseconds;
} TileFrame;

// A tile's picture sits on the bottom-left corner of its cell.
typedef struct TileArt {
    const Image *image; // NULL draws nothing
    Box source;
    int offset_x, offset_y;
    int w, h;                // the size that it is stretched to; 0 keeps the source's
    Coverage coverage;       // image_coverage of the source; leaving it 0 is only slower
    const TileFrame *frames; // an animation, or none
    int frame_count;
} TileArt;

typedef struct TileGrid {
    const uint32_t *cells; // row by row
    int columns, rows;
    int cell_w, cell_h;
    const TileArt *tiles;
    int tile_count;
    int overhang;                  // from tiles_overhang
    bool right_to_left, bottom_up; // the order in which overlapping tiles are drawn
} TileGrid;

// The furthest that any of the tiles reaches beyond its cell, in pixels.
int tiles_overhang(const TileArt *tiles, int tile_count, int cell_w, int cell_h);
// The picture that tile `index` shows at a time: its own, or that of its animation's frame.
const TileArt *tiles_art_at(const TileArt *tiles, int tile_count, int index, int64_t milliseconds);
