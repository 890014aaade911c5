// Decides what in a level collides, and builds its terrain.
#include "level/node.h"
#include "level/solid_guess.h"
#include "physics/terrain.h"

#include <stdlib.h>
#include <string.h>

// A region is that many cells a side.
enum { REGION = 4096, VAST_REGIONS = 16, REGION_LIMIT = 1024 };

// Where solid ground comes from. Hazards, ladders and one-ways count under every rule.
typedef enum Rule { BY_NAMED_LAYERS, BY_TILES, BY_LAYERS } Rule;

typedef struct Collider {
    Loader *loader;
    Level *level;
    TerrainBuilder *builder;
    Rule rule;
    const LevelLayer *warned_of;
    TerrainShape *shapes;
    int shape_capacity;
} Collider;

static unsigned kinds_of(Substance substance) {
    static const unsigned kinds[] = {[SUBSTANCE_SOLID] = TERRAIN_SOLID,
                                     [SUBSTANCE_ONE_WAY] = TERRAIN_ONE_WAY,
                                     [SUBSTANCE_HAZARD] = TERRAIN_HAZARD,
                                     [SUBSTANCE_LADDER] = TERRAIN_LADDER};
    return kinds[substance];
}

static const LevelTile *tile_of(const Level *level, uint32_t cell) {
    return &level->tiles[cell & CELL_INDEX_MASK];
}

// A layer that slides against the others is scenery, whatever its tiles say.
static bool takes_part(const LevelLayer *layer) {
    bool still = layer->parallax.x == 1 && layer->parallax.y == 1;
    return layer->is_named_solid || layer->substance > SUBSTANCE_NONE ||
           (still && layer->substance != SUBSTANCE_NONE);
}

// The substance of a tile or a shape, from its own marking, its layer's, and the map's rule.
static Substance decide(Rule rule, const LevelLayer *layer, Substance own, bool has_shapes) {
    if (own > SUBSTANCE_SOLID) {
        return own;
    }
    if (layer->substance > SUBSTANCE_SOLID) {
        return own == SUBSTANCE_NONE ? own : layer->substance;
    }
    if (rule == BY_NAMED_LAYERS) {
        return layer->is_named_solid ? SUBSTANCE_SOLID : SUBSTANCE_NONE;
    }
    if (own) {
        return own;
    }
    bool by_layer = rule == BY_LAYERS && layer->substance == SUBSTANCE_SOLID;
    return has_shapes || by_layer ? SUBSTANCE_SOLID : SUBSTANCE_NONE;
}

static bool fills_tile(const LevelShape *shape, const LevelTile *tile) {
    const double nearly_all = 0.9; // shapes are drawn by hand
    double twice_area = 0;
    for (int i = 0; i < shape->point_count; i++) {
        Vec2 from = shape->points[i], to = shape->points[(i + 1) % shape->point_count];
        twice_area += from.x * to.y - to.x * from.y;
    }
    return fabs(twice_area) / 2 >= nearly_all * tile->w * tile->h;
}

// A shape for a slope or a half block says nothing about the plain tiles around it. But if any full
// tile is marked solid, the tiles that are not marked do not collide.
static void find_marked_blocks(const Level *level, bool *marked) {
    for (int index = 1; index < level->tile_count; index++) {
        const LevelTile *tile = &level->tiles[index];
        marked[index] = tile->substance == SUBSTANCE_SOLID;
        for (int i = 0; i < tile->shape_count && !tile->substance; i++) {
            const LevelShape *shape = &tile->shapes[i];
            marked[index] |= shape->substance == SUBSTANCE_SOLID ||
                             (shape->substance == SUBSTANCE_UNSET && fills_tile(shape, tile));
        }
    }
}

static bool uses_any(const LevelLayer *layer, const bool *marked) {
    const LevelGrid *grid = &layer->grid;
    for (int block = 0; block < grid->block_count; block++) {
        for (int i = 0; i < grid->block_columns * grid->block_rows; i++) {
            if (marked[grid->blocks[block].cells[i] & CELL_INDEX_MASK]) {
                return true;
            }
        }
    }
    for (int i = 0; i < layer->piece_count; i++) {
        if (marked[layer->pieces[i].cell & CELL_INDEX_MASK]) {
            return true;
        }
    }
    return false;
}

static Rule choose_rule(Loader *loader) {
    const Level *level = loader->level;
    if (loader->options->solid.count > 0) {
        return BY_NAMED_LAYERS;
    }
    bool *marked = calloc((size_t)level->tile_count, sizeof *marked), by_tiles = false;
    if (loader_had_memory(loader, marked) && marked) {
        find_marked_blocks(level, marked);
        bool possible = memchr(marked, true, (size_t)level->tile_count);
        for (int i = 0; possible && !by_tiles && i < level->layer_count; i++) {
            by_tiles = takes_part(&level->layers[i]) && uses_any(&level->layers[i], marked);
        }
    }
    free(marked);
    return by_tiles ? BY_TILES : BY_LAYERS;
}

static TerrainShape terrain_shape(const LevelShape *shape, Substance substance) {
    TerrainShape made = {.type = shape->kind == LEVEL_POLYLINE ? TERRAIN_POLYLINE : TERRAIN_POLYGON,
                         .kinds = kinds_of(substance),
                         .points = shape->points,
                         .point_count = shape->point_count};
    const Vec2 *points = shape->points;
    if (shape->kind == LEVEL_RECTANGLE &&
        (points[0].x == points[1].x || points[0].y == points[1].y)) {
        Rect rect = bounds_of_points(points, 4);
        return (TerrainShape){
            TERRAIN_RECTANGLE, made.kinds, rect.x, rect.y, rect.w, rect.h, 0, NULL, 0};
    }
    return made;
}

// `own` overrides what the tile says. A tile with no shapes fills its cell. The result is
// good until the next call.
static TerrainTile describe_tile(Collider *collider, const LevelLayer *layer, uint32_t cell,
                                 Substance own) {
    const LevelTile *tile = tile_of(collider->level, cell);
    unsigned flips = cell >> CELL_FLIP_SHIFT;
    TerrainTile made = {.w = max_int(1, tile->w),
                        .h = max_int(1, tile->h),
                        .flips = (flips & FLIP_X ? TERRAIN_FLIP_X : 0) |
                                 (flips & FLIP_Y ? TERRAIN_FLIP_Y : 0) |
                                 (flips & FLIP_DIAGONAL ? TERRAIN_FLIP_DIAGONAL : 0)};
    if (!loader_had_memory(collider->loader,
                           array_reserve(&collider->shapes, &collider->shape_capacity,
                                         tile->shape_count + 1, sizeof(TerrainShape)))) {
        return made;
    }
    made.shapes = collider->shapes;
    own = own ? own : tile->substance;
    for (int i = 0; i < max_int(1, tile->shape_count); i++) {
        const LevelShape *shape = tile->shape_count ? &tile->shapes[i] : NULL;
        Substance said = shape && shape->substance ? shape->substance : own;
        Substance substance = decide(collider->rule, layer, said, shape);
        if (substance > SUBSTANCE_NONE) {
            collider->shapes[made.shape_count++] =
                shape ? terrain_shape(shape, substance)
                      : (TerrainShape){.kinds = kinds_of(substance), .w = made.w, .h = made.h};
        }
    }
    return made;
}

static TerrainStamp stamp_of(const Level *level, const LevelPiece *piece, const TerrainTile *tile,
                             Vec2 origin) {
    Vec2 offset = tile_of(level, piece->cell)->offset, size = piece->size;
    return (TerrainStamp){{(offset.x / tile->w - piece->pivot.x) * size.x,
                           (offset.y / tile->h - piece->pivot.y) * size.y, size.x, size.y},
                          origin.x + piece->at.x,
                          origin.y + piece->at.y,
                          piece->angle};
}

// The tiles that dress an IntGrid do not collide in its place.
static bool only_dresses(const Level *level, const LevelLayer *layer, uint32_t cell) {
    return layer->grid.block_count > 0 && !tile_of(level, cell)->substance;
}

static uint64_t made_key(const LevelLayer *layer, uint32_t cell) {
    return int_map_pair(2 * (int)layer->substance + layer->is_named_solid, (int)cell);
}

int level_terrain_tile(const Level *level, const LevelLayer *layer, uint32_t cell, bool is_piece) {
    if (cell == 0 || !takes_part(layer) || (is_piece && only_dresses(level, layer, cell))) {
        return 0;
    }
    const LevelTile *tile = tile_of(level, cell);
    bool fits =
        tile->w == layer->grid.cell_w && layer->tile_pivot.x == 0 && layer->tile_pivot.y == 0;
    if (tile->shape_count == 0 && (!is_piece || fits)) {
        return terrain_full_tile(
            kinds_of(decide((Rule)level->collision_rule, layer, tile->substance, false)));
    }
    return int_map_get(&level->terrain_tiles, made_key(layer, cell)) - 1;
}

static int make_grid_tile(Collider *collider, const LevelLayer *layer, uint32_t cell,
                          bool is_piece) {
    const TileArt *art = &collider->level->art[cell & CELL_INDEX_MASK];
    TerrainTile tile = describe_tile(collider, layer, cell, SUBSTANCE_UNSET);
    if (tile.shape_count == 0) {
        return 0;
    }
    if (is_piece) {
        LevelPiece piece = piece_in_cell(collider->level, layer, cell, 0, 0);
        Rect frame = stamp_of(collider->level, &piece, &tile, (Vec2){0, 0}).frame;
        return terrain_stretched_tile(
            collider->builder, &tile,
            (Rect){frame.x + piece.at.x, frame.y + piece.at.y, frame.w, frame.h});
    }
    if (art->w && (art->w != tile.w || art->h != tile.h)) {
        Rect frame = {art->offset_x, art->offset_y + layer->grid.cell_h - art->h, art->w, art->h};
        return terrain_stretched_tile(collider->builder, &tile, frame);
    }
    tile.offset_x = art->offset_x;
    tile.offset_y =
        art->offset_y + layer->grid.cell_h - (tile.flips & TERRAIN_FLIP_DIAGONAL ? tile.w : tile.h);
    return terrain_shaped_tile(collider->builder, &tile);
}

static int grid_tile(Collider *collider, const LevelLayer *layer, uint32_t cell, bool is_piece) {
    Level *level = collider->level;
    int tile = level_terrain_tile(level, layer, cell, is_piece);
    if (tile < 0) {
        tile = make_grid_tile(collider, layer, cell, is_piece);
        loader_had_memory(collider->loader,
                          int_map_set(&level->terrain_tiles, made_key(layer, cell), tile + 1));
    }
    return tile;
}

// A terrain cannot be given new tiles later, so those that an edit may need are made now.
static void make_every_tile(Collider *collider, const LevelLayer *layer) {
    const Level *level = collider->level;
    uint32_t flip_count = level->is_text ? 1 : 8;
    for (int index = 1; index < level->tile_count; index++) {
        uint64_t key = int_map_pair(layer->tile_family, (int)level->tiles[index].number);
        bool usable = level->is_text || int_map_get(&level->tile_by_number, key) == index;
        for (uint32_t flips = 0; usable && flips < flip_count; flips++) {
            grid_tile(collider, layer, (uint32_t)index | flips << CELL_FLIP_SHIFT,
                      layer->holds_pieces);
        }
    }
}

// A terrain grid costs memory for its whole extent, so a vast layer gets one for each region in
// use.
static Box region_of(const LevelGrid *grid, const LevelBlock *block) {
    if ((int64_t)grid->extent.w * grid->extent.h <= (int64_t)VAST_REGIONS * REGION * REGION) {
        return grid->extent;
    }
    return (Box){floor_div(block->column, REGION) * REGION, floor_div(block->row, REGION) * REGION,
                 REGION, REGION};
}

static int open_region(Collider *collider, const LevelLayer *layer, Box region) {
    const LevelGrid *grid = &layer->grid;
    int target =
        terrain_add_grid(collider->builder,
                         (TerrainGrid){(int)maths_round(layer->offset.x) + region.x * grid->cell_w,
                                       (int)maths_round(layer->offset.y) + region.y * grid->cell_h,
                                       grid->cell_w, grid->cell_h, region.w, region.h});
    if (target >= REGION_LIMIT) {
        node_fail(
            (Node){collider->loader, collider->loader->path, NULL},
            "layer '%s': the tiles that collide lie in more separate regions than the limit of %d",
            layer->name, REGION_LIMIT);
    }
    return target;
}

static void add_grid(Collider *collider, const LevelLayer *layer) {
    const LevelGrid *grid = &layer->grid;
    for (int index = 0; index < grid->block_count && !collider->loader->failed; index++) {
        const LevelBlock *block = &grid->blocks[index];
        Box region = box_intersection(region_of(grid, block), grid->extent);
        int target = -1;
        for (int i = 0; i < grid->block_columns * grid->block_rows; i++) {
            int tile = block->cells[i] ? grid_tile(collider, layer, block->cells[i], false) : 0;
            if (tile == 0) {
                continue;
            }
            int column = block->column + i % grid->block_columns;
            int row = block->row + i / grid->block_columns;
            target = target < 0 ? open_region(collider, layer, region) : target;
            terrain_set(collider->builder, target, column - region.x, row - region.y, tile);
        }
    }
}

static void add_piece(Collider *collider, const LevelLayer *layer, const LevelPiece *piece) {
    const Level *level = collider->level;
    if (piece->object >= 0 && level->objects[piece->object].is_text) {
        return;
    }
    Substance own = piece->object >= 0 ? level->objects[piece->object].shape.substance : 0;
    if (only_dresses(level, layer, piece->cell)) {
        return;
    }
    Box cells = layer->cells;
    if (piece->on_grid && box_overlaps(cells, (Box){piece->column, piece->row, 1, 1})) {
        int tile = grid_tile(collider, layer, piece->cell, true);
        if (tile > 0) {
            terrain_set(collider->builder, open_region(collider, layer, cells),
                        piece->column - cells.x, piece->row - cells.y, tile);
        }
        return;
    }
    TerrainTile tile = describe_tile(collider, layer, piece->cell, own);
    if (tile.shape_count > 0) {
        terrain_add_stamp(collider->builder, &tile, stamp_of(level, piece, &tile, layer->offset));
    }
}

static void add_object(Collider *collider, const LevelObject *object) {
    const LevelLayer *layer = &collider->level->layers[object->layer];
    bool is_marker = (object->is_text || object_is_start(object)) && !object->shape.substance;
    if (object->cell || object->spawns || object->shape.point_count < 2 || !takes_part(layer) ||
        is_marker || level_object_is_zone(object)) {
        return;
    }
    Substance substance = decide(collider->rule, layer, object->shape.substance, false);
    if (substance > SUBSTANCE_NONE) {
        TerrainShape shape = terrain_shape(&object->shape, substance);
        terrain_add_shape(collider->builder, &shape);
    } else if (collider->rule == BY_TILES && layer->substance == SUBSTANCE_SOLID &&
               !object->shape.substance && collider->warned_of != layer) {
        collider->warned_of = layer;
        warn_at(
            collider->loader->options->warner, object->source.file, object->source.line,
            "the shapes of layer '%s' do not collide, since the map's tiles say what does; give "
            "them the property 'collides', or list the layer in --solid or the room's 'solid'",
            layer->name);
    }
}

static void warn_of_no_collision(const Loader *loader) {
    const Level *level = loader->level;
    Error layers = {""};
    for (int i = 0; i < min_int(level->layer_count, 40); i++) {
        error_append(&layers, "%s'%.60s'", i ? ", " : "", level->layers[i].name);
    }
    const LevelLayer *likely = solid_guess_best_layer(level);
    Error advice = {"name a layer"};
    if (likely) {
        error_set(&advice, "try the layer '%.60s': name it", likely->name);
    }
    warn_at(loader->options->warner, loader->path, 0,
            "nothing collides in '%s'; %s with --solid or the room's 'solid' (its layers: %s)",
            level->name, advice.text, level->layer_count ? layers.text : "none");
}

static void build_terrain(Loader *loader) {
    Level *level = loader->level;
    Collider collider = {
        .loader = loader, .level = level, .builder = terrain_begin(), .rule = choose_rule(loader)};
    level->collision_rule = (int)collider.rule;
    int_map_free(&level->terrain_tiles);
    level->terrain_tiles = (IntMap){0};
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        if (takes_part(layer) && !layer->is_image) {
            add_grid(&collider, layer);
            if (layer->grid.cell_w > 0 && (level->is_text || loader->options->every_tile)) {
                make_every_tile(&collider, layer);
            }
            for (int piece = 0; piece < layer->piece_count; piece++) {
                add_piece(&collider, layer, &layer->pieces[piece]);
            }
        }
    }
    for (int i = 0; i < level->object_count; i++) {
        add_object(&collider, &level->objects[i]);
    }
    free(collider.shapes);
    Error cause;
    if (!(level->terrain = terrain_finish(collider.builder, &cause))) {
        node_fail((Node){loader, loader->path, NULL}, "%s", cause.text);
    }
}

void level_build_terrain(Loader *loader) {
    Level *level = loader->level;
    build_terrain(loader);
    bool may_guess = loader->options->guesses_solid && loader->options->solid.count == 0;
    for (int guess = 0; may_guess && guess < SOLID_GUESS_COUNT && !loader->failed; guess++) {
        if (!(terrain_kinds(level->terrain) & TERRAIN_SOLID) && solid_guess_apply(level, guess)) {
            terrain_free(level->terrain);
            build_terrain(loader);
        }
    }
    if (!loader->failed && !loader->may_be_empty &&
        !(terrain_kinds(level->terrain) & (TERRAIN_SOLID | TERRAIN_ONE_WAY))) {
        warn_of_no_collision(loader);
    }
}
