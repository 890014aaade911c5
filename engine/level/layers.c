// The geometry of layers, and the indexes that let drawing visit only what is in view.
#include "level/node.h"

// A few kilobytes of compressed data can describe a full layer, so their sum is limited too.
enum { FULL_LAYER_LIMIT = 8, BUCKET_TILES = 16, SMALLEST_BUCKET = 256 };

uint32_t *grid_block(Node blame, LevelGrid *grid, int column, int row) {
    Loader *loader = blame.loader;
    uint64_t key = int_map_pair(column, row);
    int known = int_map_get(&grid->block_at, key);
    if (known) {
        return grid->blocks[known - 1].cells;
    }
    int64_t size = (int64_t)grid->block_columns * grid->block_rows;
    int64_t far_x = ((int64_t)max_int(column, -column) + grid->block_columns) * grid->cell_w;
    int64_t far_y = ((int64_t)max_int(row, -row) + grid->block_rows) * grid->cell_h;
    loader->cell_total += size;
    if (size * (grid->block_count + 1) > LEVEL_CELL_LIMIT) {
        node_fail(blame, "the layer has more cells than the limit of 4096 x 4096");
    } else if (loader->cell_total > (int64_t)FULL_LAYER_LIMIT * LEVEL_CELL_LIMIT) {
        node_fail(blame, "the layers together have more cells than the limit of %d x 4096 x 4096",
                  FULL_LAYER_LIMIT);
    } else if (far_x > LEVEL_REACH || far_y > LEVEL_REACH) {
        node_fail(blame, "the layer reaches past the limit of %d px from the origin", LEVEL_REACH);
    }
    uint32_t *cells = loader_alloc(loader, (size_t)size, sizeof *cells);
    int count = grid->block_count + 1;
    if (!cells || !loader_had_memory(loader, array_reserve(&grid->blocks, &grid->block_capacity,
                                                           count, sizeof(LevelBlock)) &&
                                                 int_map_set(&grid->block_at, key, count))) {
        return NULL;
    }
    grid->blocks[grid->block_count++] = (LevelBlock){column, row, cells};
    grid->extent =
        box_union(grid->extent, (Box){column, row, grid->block_columns, grid->block_rows});
    return cells;
}

const LevelBlock *level_grid_block(const LevelGrid *grid, int column, int row) {
    if (grid->block_count == 0) {
        return NULL;
    }
    int index = int_map_get(
        &grid->block_at, int_map_pair(floor_div(column, grid->block_columns) * grid->block_columns,
                                      floor_div(row, grid->block_rows) * grid->block_rows));
    return index ? &grid->blocks[index - 1] : NULL;
}

Vec2 piece_point(const Level *level, const LevelPiece *piece, Vec2 part) {
    int index = (int)(piece->cell & CELL_INDEX_MASK);
    const LevelTile *tile = &level->tiles[index];
    unsigned flips = piece->cell >> CELL_FLIP_SHIFT;
    part = flips & FLIP_DIAGONAL ? (Vec2){part.y, part.x} : part;
    part.x = (flips & FLIP_X ? 1 - part.x : part.x) - piece->pivot.x;
    part.y = (flips & FLIP_Y ? 1 - part.y : part.y) - piece->pivot.y;
    Vec2 whole = flips & FLIP_DIAGONAL ? (Vec2){tile->h, tile->w} : (Vec2){tile->w, tile->h};
    Vec2 reach = {(part.x + tile->offset.x / fmax(whole.x, 1)) * piece->size.x,
                  (part.y + tile->offset.y / fmax(whole.y, 1)) * piece->size.y};
    return point_turned(piece->at, reach, piece->angle);
}

LevelPiece piece_in_cell(const Level *level, const LevelLayer *layer, uint32_t cell, int column,
                         int row) {
    unsigned flips = cell >> CELL_FLIP_SHIFT;
    Vec2 pivot = layer->tile_pivot;
    double side = level->tiles[cell & CELL_INDEX_MASK].w;
    // As LDtk 1.5 draws it: the anchor is tilePivotX along both axes, and a mirrored tile is turned
    // about a point one cell further on.
    Vec2 anchor = {pivot.x + (flips & FLIP_X ? 1 : 0), pivot.x + (flips & FLIP_Y ? 1 : 0)};
    return (LevelPiece){
        .cell = cell,
        .object = -1,
        .at = {(column + anchor.x) * layer->grid.cell_w, (row + anchor.y) * layer->grid.cell_h},
        .size = {side, side},
        .pivot = {flips & FLIP_X ? 1 - pivot.x : pivot.x, flips & FLIP_Y ? 1 - pivot.y : pivot.y},
        .opacity = 1,
        .in_cell = true,
        .on_grid = true,
        .column = column,
        .row = row};
}

Vec2 point_turned(Vec2 origin, Vec2 reach, double angle) {
    double sine = angle != 0 ? maths_sin(angle) : 0;
    double cosine = angle != 0 ? maths_cos(angle) : 1;
    // Rounding takes out the error that would tilt a quarter turn.
    return (Vec2){origin.x + maths_round((reach.x * cosine - reach.y * sine) * 0x1p30) * 0x1p-30,
                  origin.y + maths_round((reach.x * sine + reach.y * cosine) * 0x1p30) * 0x1p-30};
}

void piece_corners(const Level *level, const LevelPiece *piece, Vec2 corners[4]) {
    static const Vec2 parts[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        corners[i] = piece_point(level, piece, parts[i]);
    }
}

Rect bounds_of_points(const Vec2 *points, int count) {
    Vec2 low = points[0], high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Vec2){fmin(low.x, points[i].x), fmin(low.y, points[i].y)};
        high = (Vec2){fmax(high.x, points[i].x), fmax(high.y, points[i].y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

Box box_around(Rect rect) {
    const double far = 8.0 * LEVEL_REACH;
    int x = (int)floor(maths_clamp(rect.x, -far, far));
    int y = (int)floor(maths_clamp(rect.y, -far, far));
    return (Box){x, y, (int)ceil(maths_clamp(rect.x + rect.w, -far, far)) - x,
                 (int)ceil(maths_clamp(rect.y + rect.h, -far, far)) - y};
}

// A piece is listed in the bucket of its top-left corner, or with the oversized ones. Working
// backwards leaves each list in drawing order.
static void index_pieces(Loader *loader, LevelLayer *layer) {
    const Level *level = loader->level;
    int size = max_int(SMALLEST_BUCKET, BUCKET_TILES * max_int(level->tile_w, level->tile_h));
    layer->bucket_size = size;
    for (int i = layer->piece_count - 1; i >= 0 && !loader->failed; i--) {
        LevelPiece *piece = &layer->pieces[i];
        Vec2 corners[4];
        piece_corners(level, piece, corners);
        Box reach = piece->reach = box_around(bounds_of_points(corners, 4));
        uint64_t key = reach.w > size || reach.h > size
                           ? LEVEL_OVERSIZED_BUCKET
                           : int_map_pair(floor_div(reach.x, size), floor_div(reach.y, size));
        piece->next_in_bucket = int_map_get(&layer->first_in_bucket, key);
        loader_had_memory(loader, int_map_set(&layer->first_in_bucket, key, i + 1));
        if (piece->in_cell) {
            key = int_map_pair(piece->column, piece->row);
            piece->next_in_cell = int_map_get(&layer->first_in_cell, key);
            loader_had_memory(loader, int_map_set(&layer->first_in_cell, key, i + 1));
        }
    }
}

int tile_art_overhang(const Level *level, const TileArt *art, const LevelGrid *grid) {
    int overhang = 0;
    for (int frame = 0; frame < max_int(1, art->frame_count); frame++) {
        const TileArt *shown = art->frames ? &level->art[art->frames[frame].tile] : art;
        overhang = max_int(overhang, tiles_overhang(shown, 1, grid->cell_w, grid->cell_h));
    }
    return overhang;
}

// An infinite layer may be edited wherever the level is played, and wherever it has tiles.
static Box editable_cells(const Level *level, const LevelGrid *grid) {
    Box bounds = level->bounds;
    int left = floor_div(bounds.x, grid->cell_w), top = floor_div(bounds.y, grid->cell_h);
    return box_union(grid->extent,
                     (Box){left, top, floor_div(bounds.x + bounds.w - 1, grid->cell_w) + 1 - left,
                           floor_div(bounds.y + bounds.h - 1, grid->cell_h) + 1 - top});
}

// Only the tiles that the layer uses count, so a large tile elsewhere does not slow it.
static int grid_overhang(const Level *level, const LevelGrid *grid) {
    int overhang = 0;
    uint32_t previous = 0;
    for (int block = 0; block < grid->block_count; block++) {
        for (int i = 0; i < grid->block_columns * grid->block_rows; i++) {
            uint32_t index = grid->blocks[block].cells[i] & CELL_INDEX_MASK;
            if (index == 0 || index == previous) {
                continue;
            }
            previous = index;
            overhang = max_int(overhang, tile_art_overhang(level, &level->art[index], grid));
        }
    }
    return overhang;
}

static int first_front_layer(const Level *level) {
    int first = level->layer_count;
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        if (object->spawns || object_is_start(object)) {
            first = object->layer + 1;
        }
    }
    for (int i = 0; i < first; i++) {
        if (level->layers[i].is_foreground) {
            return i;
        }
    }
    return first;
}

void level_index_layers(Loader *loader) {
    Level *level = loader->level;
    for (int i = 0; i < level->layer_count && !loader->failed; i++) {
        LevelLayer *layer = &level->layers[i];
        LevelGrid *grid = &layer->grid;
        index_pieces(loader, layer);
        if (grid->cell_w > 0) {
            layer->cells = editable_cells(level, grid);
        }
        if (layer->visible && grid->block_count > 0 &&
            tiles_overhang(level->art, level->tile_count, grid->cell_w, grid->cell_h) > 0) {
            grid->overhang = grid_overhang(level, grid);
        }
    }
    level->first_front_layer = first_front_layer(level);
}
