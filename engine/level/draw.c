#include "level/draw.h"

#include "gfx/raster.h"
#include "level/loader.h"

// A view that covers more buckets than this looks at every piece.
enum { MERGED_BUCKET_LIMIT = 128 };

// Exactly between two pixels of an image, Tiled shows the earlier, however the image is turned.
#define TIE_BREAK 0x1p-15

// A layer's point p is drawn at origin + scale * p.
typedef struct Placed {
    const Level *level;
    const LevelLayer *layer;
    DrawList *list;
    Vec2 origin;
    double scale;
    Box seen; // in the layer's coordinates
    int64_t milliseconds;
    const LevelEdits *edits; // NULL unless some of the layer's are in view
    int index;
} Placed;

static void draw_cells(const Placed *placed, const uint32_t *cells, Box area, int overhang) {
    const Level *level = placed->level;
    const LevelGrid *grid = &placed->layer->grid;
    TileGrid tiles = {.cells = cells,
                      .columns = area.w,
                      .rows = area.h,
                      .cell_w = grid->cell_w,
                      .cell_h = grid->cell_h,
                      .tiles = level->art,
                      .tile_count = level->tile_count,
                      .overhang = overhang,
                      .right_to_left = level->right_to_left,
                      .bottom_up = level->bottom_up};
    draw_tiles(placed->list, &tiles, (int)maths_round(placed->origin.x) + area.x * grid->cell_w,
               (int)maths_round(placed->origin.y) + area.y * grid->cell_h,
               color_fade(placed->layer->tint, placed->layer->opacity), placed->milliseconds);
}

static void draw_block(const Placed *placed, const LevelBlock *block, int first_row, int rows) {
    const LevelGrid *grid = &placed->layer->grid;
    draw_cells(placed, block->cells + (first_row - block->row) * grid->block_columns,
               (Box){block->column, first_row, grid->block_columns, rows}, grid->overhang);
}

// Those of `cells` from which a picture that overhangs by so much can reach the view.
static Box cells_seen(const Placed *placed, Box cells, int overhang) {
    const LevelGrid *grid = &placed->layer->grid;
    Box seen = placed->seen;
    int margin = overhang + 1;
    int left = floor_div(seen.x - margin, grid->cell_w);
    int top = floor_div(seen.y - margin, grid->cell_h);
    return box_intersection(
        cells, (Box){left, top, floor_div(seen.x + seen.w + margin, grid->cell_w) + 1 - left,
                     floor_div(seen.y + seen.h + margin, grid->cell_h) + 1 - top});
}

// Cells that are stored side by side are drawn as one run, so a row with no edits is one command.
static void draw_edited_grid(const Placed *placed, int overhang) {
    const Level *level = placed->level;
    Box cells = cells_seen(placed, placed->layer->cells, overhang);
    int step = level->right_to_left ? -1 : 1;
    for (int y = 0; y < cells.h; y++) {
        LevelSpot spot = {placed->index, level->right_to_left ? cells.x + cells.w - 1 : cells.x,
                          cells.y + (level->bottom_up ? cells.h - 1 - y : y)};
        const uint32_t *run = NULL;
        Box area = {0, spot.row, 0, 1};
        for (int x = 0; x <= cells.w; x++, spot.column += step) {
            const uint32_t *cell =
                x < cells.w ? level_grid_entry(level, placed->edits, spot) : NULL;
            if (run && !(cell && (step > 0 ? cell == run + area.w : cell + 1 == run))) {
                draw_cells(placed, run, area, overhang);
                run = NULL;
            }
            area.w = run ? area.w + 1 : 1;
            if (!run || step < 0) {
                run = cell;
                area.x = spot.column;
            }
        }
    }
}

// Tiles that overlap keep their order across blocks only if the blocks go a row at a time.
static void draw_blocks(const Placed *placed) {
    const LevelGrid *grid = &placed->layer->grid;
    Box cells = cells_seen(placed, grid->extent, grid->overhang);
    int rows = grid->overhang > 0 ? 1 : grid->block_rows;
    int first_x = floor_div(cells.x, grid->block_columns);
    int last_x = floor_div(cells.x + cells.w - 1, grid->block_columns);
    int first_y = floor_div(cells.y, rows), last_y = floor_div(cells.y + cells.h - 1, rows);
    for (int y = first_y; y <= last_y; y++) {
        int row = (placed->level->bottom_up ? first_y + last_y - y : y) * rows;
        for (int x = first_x; x <= last_x; x++) {
            int across = placed->level->right_to_left ? first_x + last_x - x : x;
            const LevelBlock *block = level_grid_block(grid, across * grid->block_columns, row);
            if (block) {
                draw_block(placed, block, row, rows);
            }
        }
    }
}

static void draw_piece(const Placed *placed, const LevelPiece *piece, Vec2 shift) {
    const Level *level = placed->level;
    const TileArt *art = tiles_art_at(level->art, level->tile_count,
                                      (int)(piece->cell & CELL_INDEX_MASK), placed->milliseconds);
    if (!art || !art->image || art->source.w <= 0 || art->source.h <= 0) {
        return;
    }
    Sprite sprite = sprite_make(art->image, art->source,
                                placed->origin.x + placed->scale * (piece->at.x + shift.x),
                                placed->origin.y + placed->scale * (piece->at.y + shift.y));
    sprite.flips = piece->cell >> CELL_FLIP_SHIFT;
    double w = sprite.flips & FLIP_DIAGONAL ? art->source.h : art->source.w;
    double h = sprite.flips & FLIP_DIAGONAL ? art->source.w : art->source.h;
    Vec2 offset = level->tiles[art - level->art].offset;
    sprite.origin = (Vec2){piece->pivot.x * w - offset.x, piece->pivot.y * h - offset.y};
    sprite.origin.x += sprite.flips & FLIP_X ? TIE_BREAK : -TIE_BREAK;
    sprite.origin.y += sprite.flips & FLIP_Y ? TIE_BREAK : -TIE_BREAK;
    sprite.scale = (Vec2){placed->scale * piece->size.x / w, placed->scale * piece->size.y / h};
    sprite.angle = piece->angle;
    sprite.paint.tint = color_fade(placed->layer->tint, placed->layer->opacity * piece->opacity);
    draw_sprite(placed->list, &sprite);
}

static void draw_piece_if_seen(const Placed *placed, const LevelPiece *piece) {
    LevelSpot spot = {placed->index, piece->column, piece->row};
    if (box_overlaps(piece->reach, placed->seen) &&
        !(placed->edits && piece->in_cell &&
          level_pieces_replaced(placed->level, placed->edits, spot))) {
        draw_piece(placed, piece, (Vec2){0, 0});
    }
}

static void draw_edited_pieces(const Placed *placed, Box cells) {
    for (int i = 0; i < cells.w * cells.h; i++) {
        LevelSpot spot = {placed->index, cells.x + i % cells.w, cells.y + i / cells.w};
        if (level_pieces_replaced(placed->level, placed->edits, spot)) {
            PieceStack stack;
            level_pieces_at(placed->level, placed->edits, spot, &stack);
            for (int piece = 0; piece < stack.count; piece++) {
                draw_piece(placed, &stack.pieces[piece], (Vec2){0, 0});
            }
        }
    }
}

static void draw_repeated(const Placed *placed, const LevelPiece *piece) {
    const LevelLayer *layer = placed->layer;
    Box seen = placed->seen;
    int w = max_int(1, (int)piece->size.x), h = max_int(1, (int)piece->size.y);
    int first_x = layer->repeat_x ? floor_div(seen.x, w) : 0;
    int last_x = layer->repeat_x ? floor_div(seen.x + seen.w, w) : 0;
    int last_y = layer->repeat_y ? floor_div(seen.y + seen.h, h) : 0;
    for (int y = layer->repeat_y ? floor_div(seen.y, h) : 0; y <= last_y; y++) {
        for (int x = first_x; x <= last_x; x++) {
            draw_piece(placed, piece, (Vec2){x * w, y * h});
        }
    }
}

// Each list is in drawing order, so taking the lowest head each time keeps that order.
static void draw_merged(const Placed *placed, int *heads, int count) {
    while (count > 0) {
        int lowest = 0;
        for (int i = 1; i < count; i++) {
            lowest = heads[i] < heads[lowest] ? i : lowest;
        }
        const LevelPiece *piece = &placed->layer->pieces[heads[lowest] - 1];
        draw_piece_if_seen(placed, piece);
        heads[lowest] = piece->next_in_bucket ? piece->next_in_bucket : heads[--count];
    }
}

static void draw_pieces(const Placed *placed) {
    const LevelLayer *layer = placed->layer;
    Box seen = placed->seen;
    int size = layer->bucket_size;
    int left = floor_div(seen.x, size) - 1, right = floor_div(seen.x + seen.w, size);
    int top = floor_div(seen.y, size) - 1, bottom = floor_div(seen.y + seen.h, size);
    if ((int64_t)(right - left + 1) * (bottom - top + 1) >= MERGED_BUCKET_LIMIT) {
        for (int i = 0; i < layer->piece_count; i++) {
            draw_piece_if_seen(placed, &layer->pieces[i]);
        }
        return;
    }
    int heads[MERGED_BUCKET_LIMIT] = {int_map_get(&layer->first_in_bucket, LEVEL_OVERSIZED_BUCKET)};
    int count = heads[0] != 0;
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            heads[count] = int_map_get(&layer->first_in_bucket, int_map_pair(x, y));
            count += heads[count] != 0;
        }
    }
    draw_merged(placed, heads, count);
}

static double parallax_shift(double centre, double origin, double factor) {
    return maths_clamp((centre - origin) * (1 - factor), -LEVEL_REACH, LEVEL_REACH);
}

Vec2 level_parallax_shift(const LevelLayer *layer, LevelView view) {
    Vec2 origin = layer->parallax_origin;
    return (Vec2){parallax_shift(view.centre.x - view.x, origin.x, layer->parallax.x),
                  parallax_shift(view.centre.y - view.y, origin.y, layer->parallax.y)};
}

void level_draw_layer(const Level *level, int index, DrawList *list, LevelView view) {
    const LevelLayer *layer = &level->layers[index];
    if (!layer->visible) {
        return;
    }
    Placed placed = {level,
                     layer,
                     list,
                     {view.x + layer->offset.x, view.y + layer->offset.y},
                     1,
                     {0},
                     view.milliseconds,
                     NULL,
                     index};
    DrawState before = list->state;
    list->state.blend = (uint8_t)layer->blend;
    if (view.parallax) {
        draw_list_move(list, level_parallax_shift(layer, view));
        placed.scale = layer->parallax_scale;
        placed.origin = (Vec2){view.x + placed.scale * layer->offset.x,
                               view.y + placed.scale * layer->offset.y};
    }
    if (layer->is_clipped) {
        Box bounds = level->bounds;
        draw_list_clip_to(list, (Rect){view.x + bounds.x, view.y + bounds.y, bounds.w, bounds.h});
    }
    Box clip = draw_list_view(list);
    placed.seen = box_around((Rect){(clip.x - placed.origin.x) / placed.scale,
                                    (clip.y - placed.origin.y) / placed.scale,
                                    clip.w / placed.scale, clip.h / placed.scale});
    Box edited = {0};
    int overhang = layer->grid.overhang;
    if (view.edits && view.edits->layers[index].extent.w > 0) {
        overhang = max_int(overhang, view.edits->layers[index].overhang);
        // A piece that is no larger than a bucket reaches no further than that from its cell.
        int reach = layer->piece_count > 0 ? max_int(overhang, layer->bucket_size) : overhang;
        edited = cells_seen(&placed, view.edits->layers[index].extent, reach);
        placed.edits = edited.w > 0 && edited.h > 0 ? view.edits : NULL;
    }
    if (placed.edits && !layer->holds_pieces) {
        draw_edited_grid(&placed, overhang);
    } else if (layer->grid.block_count == 1) {
        const LevelBlock *block = layer->grid.blocks;
        draw_block(&placed, block, block->row, layer->grid.block_rows);
    } else if (layer->grid.block_count > 1) {
        draw_blocks(&placed);
    }
    if (layer->piece_count > 0 && (layer->repeat_x || layer->repeat_y)) {
        draw_repeated(&placed, layer->pieces);
    } else if (layer->piece_count > 0) {
        draw_pieces(&placed);
    }
    if (placed.edits && (layer->holds_pieces || layer->piece_count > 0)) {
        draw_edited_pieces(&placed, edited);
    }
    list->state = before;
}

bool level_render(const Level *level, Image *canvas, Error *error) {
    enum { STRIP_ROWS = 256 }; // keeps the draw list short, however large the map is
    Box picture = level->picture;
    const char *path = level->file_count > 0 ? level->files[0] : level->name;
    if (picture.w > IMAGE_SIDE_LIMIT || picture.h > IMAGE_SIDE_LIMIT) {
        return error_at(error, path, 0,
                        "the picture would be %d x %d px, past the limit of %d a side", picture.w,
                        picture.h, IMAGE_SIDE_LIMIT);
    }
    if (!image_resize(canvas, max_int(1, picture.w), max_int(1, picture.h))) {
        return error_at(error, path, 0, "out of memory");
    }
    image_clear(canvas, 0);
    DrawList list = {0};
    for (int top = 0; top < canvas->h && !list.failed; top += STRIP_ROWS) {
        draw_list_begin(&list, canvas->w, canvas->h);
        list.state.clip = (Box){0, top, canvas->w, min_int(STRIP_ROWS, canvas->h - top)};
        for (int i = 0; i < level->layer_count; i++) {
            level_draw_layer(level, i, &list, (LevelView){.x = -picture.x, .y = -picture.y});
        }
        raster_draw(&list, canvas, simd_best());
    }
    bool failed = list.failed;
    draw_list_free(&list);
    if (failed) {
        return error_at(error, path, 0, "out of memory");
    }
    return true;
}
