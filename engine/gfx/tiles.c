#include "gfx/command.h"

#include <stdlib.h>

static Point art_size(const TileArt *art) {
    return (Point){art->w ? art->w : art->source.w, art->h ? art->h : art->source.h};
}

int tiles_overhang(const TileArt *tiles, int tile_count, int cell_w, int cell_h) {
    int64_t overhang = 0;
    for (int i = 0; i < tile_count; i++) {
        if (tiles[i].image) {
            // Any tile may be laid on its side by a diagonal flip.
            Point size = art_size(&tiles[i]);
            int64_t reach = max_int(0, max_int(size.x, size.y) - min_int(cell_w, cell_h));
            reach += llabs(tiles[i].offset_x) + llabs(tiles[i].offset_y);
            overhang = reach > overhang ? reach : overhang;
        }
    }
    return overhang < DRAW_REACH ? (int)overhang : DRAW_REACH;
}

const TileArt *tiles_art_at(const TileArt *tiles, int tile_count, int index, int64_t milliseconds) {
    const TileArt *art = &tiles[index];
    if (art->frame_count == 0) {
        return art;
    }
    int64_t period = 0;
    for (int i = 0; i < art->frame_count; i++) {
        period += max_int(art->frames[i].milliseconds, 0);
    }
    const TileFrame *frame = art->frames;
    if (period > 0 && milliseconds > 0) {
        for (int64_t left = milliseconds % period; left >= frame->milliseconds; frame++) {
            left -= max_int(frame->milliseconds, 0);
        }
    }
    return frame->tile >= 0 && frame->tile < tile_count ? &tiles[frame->tile] : art;
}

// A tile that is magnified, stretched, laid on its side, or hangs over the edge of its image.
static void raster_odd_tile(const Target *target, Box area, const TileArt *art, Point foot,
                            unsigned flips, const PlacedTiles *tiles) {
    Point size = art_size(art);
    Vec2 scale = {(double)size.x / max_int(art->source.w, 1),
                  (double)size.y / max_int(art->source.h, 1)};
    bool swapped = flips & FLIP_DIAGONAL;
    Sprite sprite =
        sprite_make(art->image, art->source, foot.x, (double)foot.y - (swapped ? size.x : size.y));
    sprite.scale = swapped ? (Vec2){scale.y, scale.x} : scale;
    sprite.flips = flips;
    sprite.paint.tint = tiles->tint;
    sprite = sprite_magnified(sprite, tiles->scale);
    PlacedSprite placed;
    if (!place_sprite(&placed, &sprite, (Point){tiles->x, tiles->y}, area)) {
        return;
    }
    if (placed.kind == COMMAND_WARP) {
        raster_warp(target, placed.area, &placed.warp);
    } else {
        raster_blit(target, placed.area, &placed.blit);
    }
}

// `corner` is the bottom-left of the cell, in the grid's own pixels.
static void raster_tile(const Target *target, Box area, const TileArt *art, Point corner,
                        unsigned flips, const PlacedTiles *tiles) {
    if (!art->image || art->coverage == COVERAGE_EMPTY ||
        !offset_in_reach((Point){art->offset_x, art->offset_y})) {
        return;
    }
    PlacedSprite placed;
    Point foot = {corner.x + art->offset_x, corner.y + art->offset_y}, size = art_size(art);
    Point at = {tiles->x + foot.x, tiles->y + foot.y - size.y};
    if (tiles->scale > 1 || size.x != art->source.w || size.y != art->source.h ||
        flips & FLIP_DIAGONAL || !image_holds(art->image, art->source)) {
        raster_odd_tile(target, area, art, foot, flips, tiles);
    } else if (place_upright(&placed, art->image, art->source, at, flips, area)) {
        placed.blit.shade = shade_from_paint((Paint){tiles->tint, 0});
        placed.blit.coverage =
            art->coverage == COVERAGE_BLENDED ? art->image->coverage : art->coverage;
        raster_blit(target, placed.area, &placed.blit);
    }
}

// The columns and rows whose tiles can reach the area.
static Box cells_in_reach(const PlacedTiles *tiles, Box area) {
    const TileGrid *grid = &tiles->grid;
    area = unit_grid_cells((UnitGrid){{tiles->x, tiles->y}, tiles->scale}, area);
    int x = area.x, y = area.y, margin = grid->overhang;
    int left = floor_div(x - margin, grid->cell_w), top = floor_div(y - margin, grid->cell_h);
    Box cells = {left, top, floor_div(x + area.w - 1 + margin, grid->cell_w) - left + 1,
                 floor_div(y + area.h - 1 + margin, grid->cell_h) - top + 1};
    return box_intersection(cells, (Box){0, 0, grid->columns, grid->rows});
}

void raster_tiles(const Target *target, Box area, const PlacedTiles *tiles) {
    const TileGrid *grid = &tiles->grid;
    Box cells = cells_in_reach(tiles, area);
    for (int j = 0; j < cells.h; j++) {
        int row = cells.y + (grid->bottom_up ? cells.h - 1 - j : j);
        for (int i = 0; i < cells.w; i++) {
            int column = cells.x + (grid->right_to_left ? cells.w - 1 - i : i);
            uint32_t cell = grid->cells[(ptrdiff_t)row * grid->columns + column];
            int index = (int)(cell & CELL_INDEX_MASK);
            if (index == 0 || index >= grid->tile_count) {
                continue;
            }
            const TileArt *art =
                tiles_art_at(grid->tiles, grid->tile_count, index, tiles->milliseconds);
            Point corner = {column * grid->cell_w, (row + 1) * grid->cell_h};
            raster_tile(target, area, art, corner, cell >> CELL_FLIP_SHIFT, tiles);
        }
    }
}
