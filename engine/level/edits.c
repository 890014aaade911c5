#include "level/edits.h"

#include "level/loader.h"
#include "level/text_tiles.h"

#include <assert.h>
#include <string.h>

static const uint32_t FLIP_BITS = ~0U << CELL_FLIP_SHIFT;

static bool exists(const Level *level, LevelSpot spot) {
    return box_overlaps(level->layers[spot.layer].cells, (Box){spot.column, spot.row, 1, 1});
}

Box level_spot_box(const Level *level, LevelSpot spot) {
    const LevelLayer *layer = &level->layers[spot.layer];
    int w = layer->grid.cell_w, h = layer->grid.cell_h;
    return (Box){(int)maths_round(layer->offset.x) + spot.column * w,
                 (int)maths_round(layer->offset.y) + spot.row * h, w, h};
}

bool level_spot_at(const Level *level, int layer, int x, int y, LevelSpot *spot) {
    Box first = level_spot_box(level, (LevelSpot){layer, 0, 0});
    if (first.w == 0) {
        return false;
    }
    *spot = (LevelSpot){layer, floor_div(x - first.x, first.w), floor_div(y - first.y, first.h)};
    return exists(level, *spot);
}

static const uint32_t *edit_at(const LevelEdits *edits, LevelSpot spot) {
    return edits ? cell_table_find(&edits->cells, (CellKey){spot.layer, spot.column, spot.row})
                 : NULL;
}

const uint32_t *level_grid_entry(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    const uint32_t *edit = edit_at(edits, spot);
    const LevelGrid *grid = &level->layers[spot.layer].grid;
    const LevelBlock *block = edit ? NULL : level_grid_block(grid, spot.column, spot.row);
    if (!block) {
        return edit;
    }
    return &block->cells[(spot.row - block->row) * grid->block_columns + spot.column -
                         block->column];
}

// The new value of the IntGrid cell that the layer's tiles dress, or NULL if it is as in the file.
static const uint32_t *changed_value(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    spot.layer = level->layers[spot.layer].dresses - 1;
    const uint32_t *edit = spot.layer >= 0 ? edit_at(edits, spot) : NULL;
    return edit && *edit != level_cell(level, NULL, spot) ? edit : NULL;
}

static const uint32_t *changed_piece(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    return level->layers[spot.layer].holds_pieces ? edit_at(edits, spot) : NULL;
}

bool level_pieces_replaced(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    return changed_piece(level, edits, spot) || changed_value(level, edits, spot);
}

// Copies the file's tiles at `from` to `spot`.
static void copy_stack(const LevelLayer *layer, Point from, LevelSpot spot, PieceStack *stack) {
    int next = int_map_get(&layer->first_in_cell, int_map_pair(from.x, from.y));
    for (; next && stack->count < LEVEL_STACK_LIMIT; next = layer->pieces[next - 1].next_in_cell) {
        LevelPiece piece = layer->pieces[next - 1];
        piece.at.x += (spot.column - from.x) * layer->grid.cell_w;
        piece.at.y += (spot.row - from.y) * layer->grid.cell_h;
        stack->pieces[stack->count++] = piece;
    }
}

void level_pieces_at(const Level *level, const LevelEdits *edits, LevelSpot spot,
                     PieceStack *stack) {
    const LevelLayer *layer = &level->layers[spot.layer];
    const uint32_t *cell = changed_piece(level, edits, spot);
    const uint32_t *value = changed_value(level, edits, spot);
    stack->count = 0;
    if (!cell && !value) {
        copy_stack(layer, (Point){spot.column, spot.row}, spot, stack);
    } else if (cell && *cell) {
        stack->pieces[stack->count++] = piece_in_cell(level, layer, *cell, spot.column, spot.row);
    } else if (!cell && level->tiles[*value].has_example) {
        copy_stack(layer, level->tiles[*value].example, spot, stack);
    }
}

uint32_t level_cell(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    if (level->layers[spot.layer].holds_pieces) {
        PieceStack stack;
        level_pieces_at(level, edits, spot, &stack);
        return stack.count > 0 ? stack.pieces[stack.count - 1].cell : 0;
    }
    const uint32_t *entry = level_grid_entry(level, edits, spot);
    return entry ? *entry : 0;
}

int64_t level_tile_number(const Level *level, const LevelEdits *edits, LevelSpot spot) {
    uint32_t cell = level_cell(level, edits, spot);
    if (cell == 0) {
        return LEVEL_NO_TILE;
    }
    return level->tiles[cell & CELL_INDEX_MASK].number | (cell & FLIP_BITS);
}

static bool store(const Level *level, LevelEdits *edits, Arena *arena, LevelSpot spot,
                  uint32_t cell) {
    const LevelGrid *grid = &level->layers[spot.layer].grid;
    const TileArt *art = &level->art[cell & CELL_INDEX_MASK];
    int overhang = tile_art_overhang(level, art, grid);
    for (int i = 0; i < level->layer_count; i++) {
        if (i == spot.layer || level->layers[i].dresses == spot.layer + 1) {
            LayerEdits *layer = &edits->layers[i];
            layer->extent = box_union(layer->extent, (Box){spot.column, spot.row, 1, 1});
            layer->overhang = max_int(layer->overhang, overhang);
        }
    }
    return cell_table_set(&edits->cells, arena, (CellKey){spot.layer, spot.column, spot.row}, cell);
}

static bool patch_layer(const Level *level, LevelEdits *edits, Arena *arena, LevelSpot spot) {
    const LevelLayer *layer = &level->layers[spot.layer];
    Box box = level_spot_box(level, spot);
    uint32_t cell = layer->holds_pieces ? 0 : level_cell(level, edits, spot);
    bool ok = terrain_patch_add(&edits->patch, arena, level->terrain, box,
                                level_terrain_tile(level, layer, cell, false));
    PieceStack stack;
    level_pieces_at(level, edits, spot, &stack);
    for (int i = 0; i < stack.count && ok; i++) {
        if (stack.pieces[i].on_grid) {
            ok = terrain_patch_add(&edits->patch, arena, level->terrain, box,
                                   level_terrain_tile(level, layer, stack.pieces[i].cell, true));
        }
    }
    return ok;
}

// Layers whose cells line up share their collision, so the cell is made again from all of them.
static bool patch_terrain(const Level *level, LevelEdits *edits, Arena *arena, Box box) {
    bool ok = terrain_patch_clear(&edits->patch, arena, level->terrain, box);
    for (int layer = 0; layer < level->layer_count && ok; layer++) {
        LevelSpot spot;
        if (level_spot_at(level, layer, box.x, box.y, &spot)) {
            Box own = level_spot_box(level, spot);
            ok = memcmp(&own, &box, sizeof box) != 0 || patch_layer(level, edits, arena, spot);
        }
    }
    return ok;
}

static char letter_at(const Level *level, const LevelEdits *edits, int column, int row) {
    LevelSpot spot = {0, column, row};
    if (!exists(level, spot)) {
        return TEXT_BEYOND_EDGE;
    }
    int64_t number = level_tile_number(level, edits, spot);
    return (char)(number == LEVEL_NO_TILE ? '.' : number);
}

static bool redraw_edges(const Level *level, LevelEdits *edits, Arena *arena, LevelSpot middle) {
    static const Point steps[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        LevelSpot spot = {0, middle.column + steps[i].x, middle.row + steps[i].y};
        if (!exists(level, spot)) {
            continue;
        }
        int x = spot.column, y = spot.row;
        TextLetters letters = {letter_at(level, edits, x, y), letter_at(level, edits, x, y - 1),
                               letter_at(level, edits, x + 1, y), letter_at(level, edits, x, y + 1),
                               letter_at(level, edits, x - 1, y)};
        uint32_t cell = (uint32_t)text_tile_cell(letters, x, y);
        if (cell != level_cell(level, edits, spot) && !store(level, edits, arena, spot, cell)) {
            return false;
        }
    }
    return true;
}

// Returns -1 if the layer cannot hold that tile.
static int64_t cell_for(const Level *level, const LevelLayer *layer, int64_t number) {
    if (number == LEVEL_NO_TILE) {
        return 0;
    }
    if (level->is_text) {
        return text_tile_cell((TextLetters){(char)number, '.', '.', '.', '.'}, 0, 0);
    }
    uint32_t flips = (uint32_t)number & FLIP_BITS;
    uint64_t key = int_map_pair(layer->tile_family, (int)(number & CELL_INDEX_MASK));
    uint32_t index = (uint32_t)int_map_get(&level->tile_by_number, key);
    bool is_value = layer->dresses == layer - level->layers + 1;
    bool bad_flips =
        is_value ? flips : layer->holds_pieces && flips >> CELL_FLIP_SHIFT & FLIP_DIAGONAL;
    if (!index || bad_flips ||
        level_terrain_tile(level, layer, index | flips, layer->holds_pieces) < 0) {
        return -1;
    }
    return index | flips;
}

LevelEditResult level_edit(const Level *level, LevelEdits *edits, Arena *arena, LevelSpot spot,
                           int64_t number) {
    assert(spot.layer >= 0 && spot.layer < level->layer_count && exists(level, spot));
    assert(number >= LEVEL_NO_TILE && number <= UINT32_MAX);
    int64_t cell = cell_for(level, &level->layers[spot.layer], number);
    if (cell < 0) {
        return LEVEL_LACKS_TILE;
    }
    if (!edits->layers) {
        edits->layer_count = level->layer_count;
        edits->layers = arena_alloc(arena, (size_t)edits->layer_count * sizeof(LayerEdits));
    }
    bool ok = edits->layers && store(level, edits, arena, spot, (uint32_t)cell) &&
              (!level->is_text || redraw_edges(level, edits, arena, spot)) &&
              patch_terrain(level, edits, arena, level_spot_box(level, spot));
    return ok ? LEVEL_EDITED : LEVEL_EDIT_OUT_OF_MEMORY;
}

void level_edits_free(LevelEdits *edits, Arena *arena) {
    cell_table_free(&edits->cells, arena);
    arena_free(arena, edits->layers, (size_t)edits->layer_count * sizeof(LayerEdits));
    terrain_patch_free(&edits->patch, arena);
    *edits = (LevelEdits){0};
}
