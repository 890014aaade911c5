#include "level/tiled/tiled.h"

#include "gfx/text.h"
#include "level/cell_data.h"
#include "level/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIDE = 16, HEADROOM = 96, RECENT_CELLS = 128, PARALLAX_LIMIT = 1000 };

Node tiled_read_part(TiledMap *map, Node holder, const char *path, const char *type) {
    cJSON *root = document_read(holder, path);
    Node part = {map->loader, path, root};
    cJSON_AddItemToArray(map->documents, root);
    const char *found = node_text(part, "type", type);
    if (root && strcmp(found, type) != 0) {
        node_fail(holder, "%s is a %.40s, where a %s is needed", path, found, type);
    }
    return part;
}

// Turns GIDs into cells, in place. `area` is where they lie in the layer.
static void resolve_gids(TiledMap *map, Node holder, const LevelLayer *layer, uint32_t *cells,
                         Box area) {
    struct {
        uint32_t gid, cell;
    } recent[RECENT_CELLS] = {{0}};
    for (int i = 0; i < area.w * area.h; i++) {
        uint32_t gid = cells[i], slot = gid % RECENT_CELLS;
        if (recent[slot].gid != gid) {
            Error fault;
            TiledRange range = tiled_range_of(map, gid);
            recent[slot].gid = gid;
            recent[slot].cell = tiled_numbered_cell(map, range, gid, tiled_use(layer), &fault);
            if (!recent[slot].cell && gid & CELL_INDEX_MASK) {
                error_prepend(&fault, "layer '%s', column %d, row %d: ", layer->name,
                              area.x + i % area.w, area.y + i / area.w);
                tiled_report_gid(map, holder, range, gid, &fault);
            }
            if (map->loader->failed) {
                return;
            }
        }
        cells[i] = recent[slot].cell;
    }
}

static Box read_area(Node node, const char *name, int columns, int rows) {
    Box area = {0, 0, node_int(node, "width", columns, 0, INT_MAX),
                node_int(node, "height", rows, 0, INT_MAX)};
    if ((int64_t)max_int(area.w, 1) * max_int(area.h, 1) > LEVEL_CELL_LIMIT) {
        node_fail(node, "%s is %d x %d tiles, more cells than the limit of 4096 x 4096", name,
                  area.w, area.h);
        return (Box){0};
    }
    return area;
}

static void scatter_chunk(TiledMap *map, Node chunk, LevelGrid *grid, const uint32_t *cells,
                          Box area) {
    for (int i = 0; i < area.w * area.h && !map->loader->failed; i++) {
        if (cells[i]) {
            int column = area.x + i % area.w, row = area.y + i / area.w;
            int left = floor_div(column, CHUNK_SIDE) * CHUNK_SIDE;
            int top = floor_div(row, CHUNK_SIDE) * CHUNK_SIDE;
            uint32_t *block = grid_block(chunk, grid, left, top);
            if (block) {
                block[(row - top) * CHUNK_SIDE + column - left] = cells[i];
                map->used = box_union(map->used, (Box){column, row, 1, 1});
            }
        }
    }
}

static void load_chunks(TiledMap *map, Node node, LevelLayer *layer) {
    layer->grid.block_columns = layer->grid.block_rows = CHUNK_SIDE;
    int64_t total = 0;
    FOR_EACH_NODE(chunk, node, "chunks") {
        Box area = read_area(chunk, "the chunk", CHUNK_SIDE, CHUNK_SIDE);
        area.x = node_int(chunk, "x", 0, -LEVEL_REACH, LEVEL_REACH);
        area.y = node_int(chunk, "y", 0, -LEVEL_REACH, LEVEL_REACH);
        size_t count = (size_t)area.w * (size_t)area.h;
        if ((total += (int64_t)count) > LEVEL_CELL_LIMIT) {
            node_fail(chunk, "layer '%s' has more cells than the limit of 4096 x 4096",
                      layer->name);
            return;
        }
        uint32_t *cells = calloc(count + 1, sizeof *cells);
        if (loader_had_memory(map->loader, cells) && cells &&
            cell_data_decode(node, layer->name, chunk, "data", cells, count)) {
            resolve_gids(map, chunk, layer, cells, area);
            scatter_chunk(map, chunk, &layer->grid, cells, area);
        }
        free(cells);
    }
}

static void load_tile_layer(TiledMap *map, Node node, LevelLayer *layer) {
    const Level *level = map->loader->level;
    LevelGrid *grid = &layer->grid;
    grid->cell_w = level->tile_w;
    grid->cell_h = level->tile_h;
    layer->tile_family = (int)tiled_use(layer);
    if (map->loader->options->every_tile) {
        tiled_load_every_tile(map, tiled_use(layer));
    }
    layer->offset.x += node_int(node, "x", 0, -1024, 1024) * level->tile_w;
    layer->offset.y += node_int(node, "y", 0, -1024, 1024) * level->tile_h;
    const char *data = cJSON_GetStringValue(node_field(node, "data"));
    bool blank = !node_field(node, "data") || (data && !data[strspn(data, " \t\r\n")]);
    if (node_field(node, "chunks") || (map->infinite && blank)) {
        load_chunks(map, node, layer);
        return;
    }
    Box area = read_area(node, "the layer", level->bounds.w / level->tile_w,
                         level->bounds.h / level->tile_h);
    if (area.w == 0 || area.h == 0) {
        cell_data_decode(node, layer->name, node, "data", &(uint32_t){0}, 0);
        return;
    }
    if (blank) {
        node_warn(node, "layer '%s' has no data, and is left empty", layer->name);
        return;
    }
    grid->block_columns = area.w;
    grid->block_rows = area.h;
    uint32_t *cells = grid_block(node, grid, 0, 0);
    if (cells &&
        cell_data_decode(node, layer->name, node, "data", cells, (size_t)area.w * area.h)) {
        resolve_gids(map, node, layer, cells, area);
        map->used = box_union(map->used, area);
    }
}

static void load_image_layer(Node node, LevelLayer *layer) {
    Loader *loader = node.loader;
    if (!node_field(node, "offsetx") && !node_field(node, "offsety")) {
        layer->offset.x += node_pixels(node, "x", 0); // as Tiled stored it before 0.15
        layer->offset.y += node_pixels(node, "y", 0);
    }
    const Image *image = tiled_image(node, tiled_use(layer));
    int tile = image ? loader_add_tile(loader) : 0;
    if (tile) {
        loader_set_picture(loader, tile, image, (Box){0, 0, image->w, image->h});
        layer->is_image = true;
        layer->repeat_x = node_flag(node, "repeatx", false);
        layer->repeat_y = node_flag(node, "repeaty", false);
        loader_add_piece(
            loader, layer,
            (LevelPiece){
                .cell = (uint32_t)tile, .object = -1, .size = {image->w, image->h}, .opacity = 1});
    }
}

static LevelProperties properties_with_class(Node node, ClassUse use) {
    const cJSON *own = tiled_properties(node);
    return (LevelProperties){
        {own, tiled_class_defaults(node.loader, node_text(node, "class", ""), use)}};
}

// An older game may use these names for itself, so a bad value is only noted. Tiled's properties
// are text unless their type is set.
static void read_emission(Node node, LevelLayer *layer) {
    const cJSON *unlit = level_property(&layer->properties, "unlit");
    const cJSON *glow = level_property(&layer->properties, "glow");
    const char *flag = cJSON_GetStringValue(unlit), *digits = cJSON_GetStringValue(glow);
    const char *bad = NULL;
    if (cJSON_IsBool(unlit) || (flag && (!strcmp(flag, "true") || !strcmp(flag, "false")))) {
        layer->emission.unlit = flag ? *flag == 't' : cJSON_IsTrue(unlit);
    } else if (unlit && !(flag && !*flag)) {
        bad = "unlit must be true or false";
    }
    cJSON *parsed = digits ? cJSON_ParseWithOpts(digits, NULL, true) : NULL;
    double amount = cJSON_GetNumberValue(digits ? parsed : glow);
    cJSON_Delete(parsed);
    if (amount >= 0 && amount <= 1) {
        layer->emission.glow = (uint8_t)maths_round(255 * amount);
    } else if (glow && !(digits && !*digits)) {
        bad = "glow must be a number from 0 to 1";
    }
    if (bad) {
        layer->bad_emission = (LevelSorting){bad, node.file, document_line(node.json)};
    }
}

static BlendMode read_blend(Node node, const LevelLayer *layer) {
    const char *name = node_text(node, "mode", "normal"), *reason = NULL;
    BlendMode mode = BLEND_NORMAL;
    if (!blend_mode_from_tiled(name, &mode)) {
        reason = "is not supported";
    } else if (mode != BLEND_NORMAL && !node.loader->options->blends_layers) {
        reason = "needs corbel = \"0.2\" in game.lua";
    } else if (mode != BLEND_NORMAL && strcmp(node_text(node, "type", ""), "group") == 0) {
        reason = "is not supported on a group; set it on the layers inside";
    }
    if (reason && layer->visible) {
        node_warn(node, "layer '%s' is drawn normally: the blend mode '%s' %s", layer->name, name,
                  reason);
    }
    return reason ? BLEND_NORMAL : mode;
}

static LevelLayer read_settings(Node node, const LevelLayer *parent) {
    LevelLayer layer = *parent;
    layer.properties = properties_with_class(node, CLASS_FOR_LAYER);
    const char *sorting = cJSON_GetStringValue(level_property(&layer.properties, "sorting_layer"));
    if (sorting && *sorting) {
        layer.sorting = (LevelSorting){sorting, node.file, document_line(node.json)};
    }
    read_emission(node, &layer);
    layer_describe(node.loader, &layer, node_text(node, "name", ""), node_text(node, "class", ""),
                   node_flag(node, "visible", true));
    layer.offset.x += node_pixels(node, "offsetx", 0);
    layer.offset.y += node_pixels(node, "offsety", 0);
    layer.parallax.x *= node_number(node, "parallaxx", 1, -PARALLAX_LIMIT, PARALLAX_LIMIT);
    layer.parallax.y *= node_number(node, "parallaxy", 1, -PARALLAX_LIMIT, PARALLAX_LIMIT);
    layer.tint = color_multiply(layer.tint, node_color(node, "tintcolor", COLOR_WHITE));
    layer.opacity *= maths_clamp(node_pixels(node, "opacity", 1), 0, 1);
    if (fabs(layer.offset.x) > LEVEL_REACH || fabs(layer.offset.y) > LEVEL_REACH) {
        node_fail(node, "the layer's offset is past the limit of %d px", LEVEL_REACH);
    }
    layer.blend = read_blend(node, &layer);
    return layer;
}

static void load_layers(TiledMap *map, Node parent, const LevelLayer *inherited, int depth) {
    if (depth > LEVEL_NESTING_LIMIT) {
        node_fail(parent, "groups nest deeper than the limit of %d", LEVEL_NESTING_LIMIT);
    }
    FOR_EACH_NODE(node, parent, "layers") {
        LevelLayer settings = read_settings(node, inherited);
        if (node_text_is(node, "type", "group")) {
            load_layers(map, node, &settings, depth + 1);
            continue;
        }
        // Tiled rounds an opacity down twice: to 256ths, and those to 255ths.
        settings.opacity = floor(floor(settings.opacity * 256) * 255 / 256) / 255;
        LevelLayer *layer = loader_add_layer(map->loader, &settings);
        if (!layer || !node_require(node, "type")) {
            return;
        }
        if (node_text_is(node, "type", "tilelayer")) {
            load_tile_layer(map, node, layer);
        } else if (node_text_is(node, "type", "objectgroup")) {
            tiled_load_objects(map, node);
        } else if (node_text_is(node, "type", "imagelayer")) {
            load_image_layer(node, layer);
        } else {
            node_warn(node, "layer '%s' is left out: its type, '%s', is unknown", layer->name,
                      node_text(node, "type", ""));
        }
    }
}

static int compare_ranges(const void *a, const void *b) {
    const TiledRange *first = a, *second = b;
    return first->first_gid != second->first_gid ? (first->first_gid < second->first_gid ? -1 : 1)
                                                 : first->tileset - second->tileset;
}

static void load_tilesets(TiledMap *map, Node root) {
    FOR_EACH_NODE(entry, root, "tilesets") {
        TiledRange range = tiled_add_tileset(map, entry);
        if (loader_had_memory(map->loader, array_reserve(&map->ranges, &map->range_capacity,
                                                         map->range_count + 1, sizeof range))) {
            map->ranges[map->range_count++] = range;
        }
    }
    if (map->range_count > 1) {
        qsort(map->ranges, (size_t)map->range_count, sizeof(TiledRange), compare_ranges);
    }
}

static void read_header(TiledMap *map, Node root) {
    Level *level = map->loader->level;
    const char *orientation = node_text(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        node_fail(root, "the map is %.40s; only orthogonal maps are supported", orientation);
    }
    map->infinite = node_flag(root, "infinite", false);
    node_require(root, "tilewidth");
    node_require(root, "tileheight");
    if (!map->infinite && node_require(root, "width")) {
        node_require(root, "height");
    }
    level->tile_w = node_int(root, "tilewidth", 1, 1, IMAGE_SIDE_LIMIT);
    level->tile_h = node_int(root, "tileheight", 1, 1, IMAGE_SIDE_LIMIT);
    Box area = map->infinite ? (Box){0} : read_area(root, "the map", 0, 0);
    if (area.w > LEVEL_REACH / level->tile_w || area.h > LEVEL_REACH / level->tile_h) {
        node_fail(root, "the map is larger than the limit of %d px a side", LEVEL_REACH);
        return;
    }
    level->bounds = (Box){0, 0, area.w * level->tile_w, area.h * level->tile_h};
    level->background = node_color(root, "backgroundcolor", 0);
    const char *order = node_text(root, "renderorder", "");
    level->right_to_left = strstr(order, "left");
    level->bottom_up = strstr(order, "up");
    level->properties = properties_with_class(root, CLASS_FOR_MAP);
}

static Box cells_to_pixels(const Level *level, Box cells) {
    return (Box){cells.x * level->tile_w, cells.y * level->tile_h, cells.w * level->tile_w,
                 cells.h * level->tile_h};
}

// An infinite map is played within its tiles and the places where something starts, with room
// above to stand and jump on the highest of them.
static void measure_infinite(const TiledMap *map, Level *level) {
    level->bounds = cells_to_pixels(level, map->used);
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        Rect rect = object->rect;
        if (object->spawns || object_is_start(object) || map->used.w == 0) {
            Rect around = {rect.x, rect.y - 1, fmax(rect.w, 1), rect.h + 1};
            level->bounds = box_union(level->bounds, box_around(around));
        }
    }
    level->bounds = box_union(level->bounds, (Box){level->bounds.x, level->bounds.y, 1, 1});
    level->bounds.y -= HEADROOM;
    level->bounds.h += HEADROOM;
    level->picture = (Box){0};
    for (int i = 0; i < level->layer_count; i++) {
        level->picture =
            box_union(level->picture, cells_to_pixels(level, level->layers[i].grid.extent));
    }
    level->picture = level->picture.w > 0 ? level->picture : level->bounds;
}

static void measure(const TiledMap *map, Level *level) {
    level->picture = level->bounds;
    if (map->infinite) {
        measure_infinite(map, level);
    }
    Box unshifted = level->picture;
    for (int i = 0; i < level->layer_count; i++) {
        Vec2 offset = level->layers[i].offset;
        Rect shifted = {unshifted.x + offset.x, unshifted.y + offset.y, unshifted.w, unshifted.h};
        level->picture = box_union(level->picture, box_around(shifted));
    }
}

void tiled_load_map(Node root) {
    root.loader->level->text_version = document_version(root.json);
    TiledMap map = {.loader = root.loader, .documents = cJSON_CreateArray()};
    TiledProject project = {.map_file = root.file};
    map.loader->tiled_project = &project;
    loader_had_memory(map.loader, map.documents);
    read_header(&map, root);
    load_tilesets(&map, root);
    LevelLayer top = layer_defaults();
    top.parallax_origin =
        (Vec2){node_pixels(root, "parallaxoriginx", 0), node_pixels(root, "parallaxoriginy", 0)};
    load_layers(&map, root, &top, 0);
    if (!map.loader->failed) {
        measure(&map, map.loader->level);
    }
    for (int i = 0; i < map.tileset_count; i++) {
        free(map.tilesets[i].entries);
        int_map_free(&map.tilesets[i].entry_at);
    }
    font_destroy(map.font);
    free(map.tilesets);
    free(map.ranges);
    free(map.templates);
    int_map_free(&map.tile_at);
    int_map_free(&map.tileset_at);
    int_map_free(&map.template_at);
    cJSON_Delete(map.documents);
    tiled_project_free(&project);
    map.loader->tiled_project = NULL;
}
