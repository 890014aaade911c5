#include "level/ldtk/ldtk.h"

#include "level/cell_data.h"
#include "level/document.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// A larger cell's colour is stretched from this.
enum { PLAIN_IMAGE_LIMIT = 32 };

// The layer being read.
typedef struct LdtkLayer {
    Node node, definition, tileset;
    LevelLayer *layer;
    int cell;
    const Image *image;
    IntMap tile_at, value_at;
    bool warned_of_tile, warned_of_value;
} LdtkLayer;

// Before LDtk 0.8, a value was its place in the list.
static Node find_value(Node definition, uint32_t wanted) {
    int place = 0;
    FOR_EACH_NODE(item, definition, "intGridValues") {
        if (node_int(item, "value", ++place, INT_MIN, INT_MAX) == (int64_t)wanted) {
            return item;
        }
    }
    return node_with(definition, NULL);
}

// A tile that is tagged with an enum value such as Solid or Ladder is that.
static Substance tagged_substance(Node tileset, int id) {
    Substance said = SUBSTANCE_UNSET;
    FOR_EACH_NODE(tag, tileset, "enumTags") {
        Substance named = substance_from_name(node_text(tag, "enumValueId", ""));
        const cJSON *ids = named > said ? node_field(tag, "tileIds") : NULL;
        for (const cJSON *item = ids ? ids->child : NULL; item; item = item->next) {
            said = cJSON_IsNumber(item) && item->valuedouble == id ? named : said;
        }
    }
    return said;
}

// A tile's custom data gives its properties, if it is a JSON object.
static const cJSON *custom_properties(Node tileset, int id) {
    FOR_EACH_NODE(entry, tileset, "customData") {
        if (node_int(entry, "tileId", -1, INT_MIN, INT_MAX) == id) {
            cJSON *data = cJSON_Parse(node_text(entry, "data", ""));
            if (cJSON_IsObject(data)) {
                value_add(tileset.loader, loader_new_properties(tileset.loader), "data", data);
                return tileset.loader->failed ? NULL : data;
            }
            cJSON_Delete(data);
        }
    }
    return NULL;
}

// How a tileset's image is cut up.
typedef struct SheetLayout {
    int side, padding, pitch, columns, rows;
} SheetLayout;

static SheetLayout sheet_layout(const LdtkLayer *reading) {
    Node tileset = reading->tileset;
    SheetLayout sheet = {.side =
                             node_int(tileset, "tileGridSize", reading->cell, 1, IMAGE_SIDE_LIMIT),
                         .padding = node_int(tileset, "padding", 0, 0, IMAGE_SIDE_LIMIT)};
    sheet.pitch = sheet.side + node_int(tileset, "spacing", 0, 0, IMAGE_SIDE_LIMIT);
    int w = node_int(tileset, "pxWid", reading->image ? reading->image->w : 0, 0, LEVEL_REACH);
    int h = node_int(tileset, "pxHei", reading->image ? reading->image->h : 0, 0, LEVEL_REACH);
    sheet.columns =
        clamp_int((w - 2 * sheet.padding + sheet.pitch - 1) / sheet.pitch, 0, IMAGE_SIDE_LIMIT);
    sheet.rows =
        clamp_int((h - 2 * sheet.padding + sheet.pitch - 1) / sheet.pitch, 0, IMAGE_SIDE_LIMIT);
    return sheet;
}

static int add_tile(LdtkLayer *reading, Box source, int id) {
    Loader *loader = reading->node.loader;
    int index = loader_add_tile(loader);
    if (!index) {
        return 0;
    }
    loader_set_picture(loader, index, reading->image, source);
    LevelTile *tile = &loader->level->tiles[index];
    tile->substance = tagged_substance(reading->tileset, id);
    tile->properties = custom_properties(reading->tileset, id);
    if (reading->layer->holds_pieces) {
        loader_number_tile(loader, index, reading->layer->tile_family,
                           (uint32_t)id & CELL_INDEX_MASK);
    }
    loader_had_memory(loader,
                      int_map_set(&reading->tile_at, int_map_pair(source.x, source.y), index));
    return index;
}

static void add_unused_tiles(LdtkLayer *reading) {
    enum { TILE_LIMIT = 1 << 16 };
    SheetLayout sheet = sheet_layout(reading);
    for (int id = 0; id < min_int(sheet.columns * sheet.rows, TILE_LIMIT); id++) {
        Box source = {sheet.padding + id % sheet.columns * sheet.pitch,
                      sheet.padding + id / sheet.columns * sheet.pitch, sheet.side, sheet.side};
        if (!int_map_get(&reading->tile_at, int_map_pair(source.x, source.y))) {
            add_tile(reading, source, id);
        }
    }
}

// Returns 0 for a tile that lies outside its image, as one does after the image has shrunk.
static int find_tile(LdtkLayer *reading, Node node) {
    int side = node_int(reading->tileset, "tileGridSize", reading->cell, 1, IMAGE_SIDE_LIMIT);
    Box source = {(int)node_list_number(node, "src", 0, 0),
                  (int)node_list_number(node, "src", 1, 0), side, side};
    uint64_t key = int_map_pair(source.x, source.y);
    int index = int_map_get(&reading->tile_at, key);
    if (index) {
        return index;
    }
    const Image *image = reading->image;
    if (image && !box_overlaps((Box){source.x, source.y, 1, 1}, (Box){0, 0, image->w, image->h})) {
        if (!reading->warned_of_tile) {
            reading->warned_of_tile = true;
            node_warn(node,
                      "layer '%s': the tile at %d, %d is out of range: its image is %d x %d px; "
                      "such tiles are left out",
                      reading->layer->name, source.x, source.y, image->w, image->h);
        }
        return 0;
    }
    SheetLayout sheet = sheet_layout(reading);
    int64_t place = (int64_t)(source.y / sheet.pitch) * sheet.columns + source.x / sheet.pitch;
    return add_tile(reading, source,
                    node_int(node, "t", (int)(place & CELL_INDEX_MASK), INT_MIN, INT_MAX));
}

static void open_tileset(LdtkLayer *reading) {
    Node tileset = reading->tileset;
    const char *path = node_text(tileset, "relPath", "");
    if (!tileset.json) {
        node_warn(reading->node, "layer '%s' is not drawn: the project lacks its tileset",
                  reading->layer->name);
    } else if (*path) {
        reading->image = loader_image(tileset, path, (ImageOptions){0});
    } else {
        node_warn(tileset, "layer '%s' is not drawn: tileset '%s' %s", reading->layer->name,
                  node_text(tileset, "identifier", ""),
                  node_field(tileset, "embedAtlas") ? "is built into LDtk" : "has no image");
    }
}

static void load_tiles(LdtkLayer *reading, const char *list) {
    Loader *loader = reading->node.loader;
    LevelLayer *layer = reading->layer;
    if (layer->grid.cell_w == 0) {
        return;
    }
    bool wants_all = loader->options->every_tile && layer->holds_pieces && reading->tileset.json;
    if (layer->visible && (wants_all || node_first(reading->node, list).json)) {
        open_tileset(reading);
    }
    layer->tile_pivot = (Vec2){node_number(reading->definition, "tilePivotX", 0, -8, 8),
                               node_number(reading->definition, "tilePivotY", 0, -8, 8)};
    FOR_EACH_NODE(node, reading->node, list) {
        node_require(node, "px");
        node_require(node, "src");
        int tile = find_tile(reading, node);
        if (!tile) {
            continue;
        }
        int mirrors = node_int(node, "f", 0, 0, 3);
        uint32_t flips = (mirrors & 1 ? FLIP_X : 0) | (mirrors & 2 ? FLIP_Y : 0);
        Vec2 at = {node_list_number(node, "px", 0, 0), node_list_number(node, "px", 1, 0)};
        LevelPiece piece = piece_in_cell(
            loader->level, layer, (uint32_t)tile | flips << CELL_FLIP_SHIFT,
            (int)maths_round(at.x / reading->cell), (int)maths_round(at.y / reading->cell));
        Vec2 shift = {at.x - piece.column * reading->cell, at.y - piece.row * reading->cell};
        piece.at = (Vec2){piece.at.x + shift.x, piece.at.y + shift.y};
        piece.on_grid = shift.x == 0 && shift.y == 0;
        piece.opacity = node_pixels(node, "a", 1);
        loader_add_piece(loader, layer, piece);
    }
    if (wants_all) {
        add_unused_tiles(reading);
    }
}

static int add_value(LdtkLayer *reading, uint32_t value, bool coloured) {
    Loader *loader = reading->node.loader;
    Node definition = find_value(reading->definition, value);
    if (!definition.json) {
        if (!reading->warned_of_value) {
            reading->warned_of_value = true;
            node_warn(reading->node,
                      "layer '%s': the IntGrid value %u is not defined; such cells are left empty",
                      reading->layer->name, value);
        }
        return 0;
    }
    int index = loader_add_tile(loader);
    if (!index) {
        return 0;
    }
    int side = min_int(reading->cell, PLAIN_IMAGE_LIMIT);
    Color color = node_color(definition, "color", COLOR_BLACK);
    loader_set_picture(loader, index, coloured ? loader_plain_image(loader, color, side) : NULL,
                       (Box){0, 0, side, side});
    if (side < reading->cell) {
        loader->level->art[index].w = loader->level->art[index].h = reading->cell;
    }
    Substance named = substance_from_name(node_text(definition, "identifier", ""));
    loader->level->tiles[index].class_name =
        loader_keep_text(loader, node_text(definition, "identifier", ""));
    cJSON *properties = loader_new_properties(loader);
    value_add(loader, properties, "value", cJSON_CreateNumber(value));
    loader->level->tiles[index].properties = properties;
    loader->level->tiles[index].substance = named == SUBSTANCE_SOLID ? SUBSTANCE_UNSET : named;
    loader_number_tile(loader, index, reading->layer->tile_family, value & CELL_INDEX_MASK);
    loader_had_memory(loader, int_map_set(&reading->value_at, value, index));
    return index;
}

// Before LDtk 0.8, only the painted cells were listed, with values that count from 0.
static bool read_values(const LdtkLayer *reading, uint32_t *cells, size_t count) {
    Node node = reading->node;
    if (node_field(node, "intGridCsv") || !node_field(node, "intGrid")) {
        return cell_data_decode(node, reading->layer->name, node, "intGridCsv", cells, count);
    }
    FOR_EACH_NODE(cell, node, "intGrid") {
        node_require(cell, "coordId");
        cells[node_int(cell, "coordId", 0, 0, (int)count - 1)] =
            (uint32_t)(node_int(cell, "v", 0, -1, INT_MAX - 1) + 1);
    }
    return !node.loader->failed;
}

// The editor shows an IntGrid's colours unless a tileset dresses it.
static void load_int_grid(LdtkLayer *reading) {
    Node node = reading->node;
    LevelGrid *grid = &reading->layer->grid;
    node_require(node, "__cWid");
    node_require(node, "__cHei");
    *grid = (LevelGrid){.cell_w = reading->cell,
                        .cell_h = reading->cell,
                        .block_columns = node_int(node, "__cWid", 1, 1, INT_MAX),
                        .block_rows = node_int(node, "__cHei", 1, 1, INT_MAX)};
    uint32_t *cells = grid_block(node, grid, 0, 0);
    size_t count = (size_t)grid->block_columns * (size_t)grid->block_rows;
    if (!cells || !read_values(reading, cells, count)) {
        return;
    }
    bool coloured = reading->layer->visible && !node_field(reading->tileset, "relPath");
    for (size_t i = 0; i < count && !node.loader->failed; i++) {
        if (cells[i]) {
            int index = int_map_get(&reading->value_at, cells[i]);
            cells[i] = (uint32_t)(index ? index : add_value(reading, cells[i], coloured));
        }
        LevelTile *tile = &node.loader->level->tiles[cells[i]];
        if (cells[i] && !tile->has_example) {
            tile->has_example = true;
            tile->example = (Point){(int)i % grid->block_columns, (int)i / grid->block_columns};
        }
    }
    if (node.loader->options->every_tile) {
        int place = 0;
        FOR_EACH_NODE(item, reading->definition, "intGridValues") {
            uint32_t value = (uint32_t)node_int(item, "value", ++place, INT_MIN, INT_MAX);
            if (!int_map_get(&reading->value_at, value)) {
                add_value(reading, value, coloured);
            }
        }
    }
}

// With scaling, a distant layer shrinks toward the level's corner; without, it lines up with the
// others when the view is on the level's middle.
static void read_parallax(const Level *level, Node definition, LevelLayer *layer) {
    layer->parallax = (Vec2){1 - node_number(definition, "parallaxFactorX", 0, -100, 100),
                             1 - node_number(definition, "parallaxFactorY", 0, -100, 100)};
    if (node_flag(definition, "parallaxScaling", true)) {
        layer->parallax_scale = fmax(0.01, layer->parallax.x);
    } else {
        layer->parallax_origin = (Vec2){level->bounds.w / 2.0, level->bounds.h / 2.0};
    }
}

// The first versions of LDtk name it only in the layer's definition.
static Node find_tileset(const LdtkProject *project, Node layer, Node definition) {
    if (cJSON_HasObjectItem(layer.json, "__tilesetDefUid")) {
        return ldtk_definition(project, "tilesets", layer, "__tilesetDefUid");
    }
    const char *key =
        node_text_is(layer, "__type", "Tiles") ? "tilesetDefUid" : "autoTilesetDefUid";
    return ldtk_definition(project, "tilesets", definition, key);
}

// The IntGrid that an auto-layer's rules read, as its index plus one; or 0. The file lists the top
// layer first, and `base` is the index of the bottom one.
static int find_source(Node layer, Node definition, const cJSON *list, int base) {
    const cJSON *uid = node_field(definition, "autoSourceLayerDefUid");
    int place = base + cJSON_GetArraySize(list);
    for (const cJSON *item = uid ? list->child : NULL; item; item = item->next, place--) {
        Node other = node_with(layer, item);
        if (cJSON_IsObject(item) && cJSON_Compare(node_field(other, "layerDefUid"), uid, true) &&
            node_text_is(other, "__type", "IntGrid") &&
            cJSON_Compare(node_field(other, "__gridSize"), node_field(layer, "__gridSize"), true)) {
            return place;
        }
    }
    return 0;
}

static void load_layer(const LdtkProject *project, Node node, const cJSON *list, int base) {
    Loader *loader = node.loader;
    Node definition = ldtk_definition(project, "layers", node, "layerDefUid");
    LdtkLayer reading = {.node = node,
                         .definition = definition,
                         .tileset = find_tileset(project, node, definition),
                         .cell = node_int(node, "__gridSize", 16, 1, IMAGE_SIDE_LIMIT)};
    LevelLayer settings = layer_defaults();
    layer_describe(loader, &settings, node_text(node, "__identifier", ""), "",
                   node_flag(node, "visible", true));
    settings.offset =
        (Vec2){node_pixels(node, "__pxTotalOffsetX", 0), node_pixels(node, "__pxTotalOffsetY", 0)};
    settings.opacity = node_pixels(node, "__opacity", 1);
    read_parallax(loader->level, reading.definition, &settings);
    // LDtk hides what hangs over the level's edge. A layer with parallax moves across that edge.
    settings.is_clipped = settings.parallax.x == 1 && settings.parallax.y == 1;
    if (!(reading.layer = loader_add_layer(loader, &settings))) {
        return;
    }
    reading.layer->tile_family = loader->level->layer_count;
    if (node_text_is(node, "__type", "Tiles") || node_text_is(node, "__type", "AutoLayer")) {
        reading.layer->holds_pieces = true;
        reading.layer->dresses = find_source(node, definition, list, base);
    }
    if (!node_text_is(node, "__type", "Entities")) {
        reading.layer->grid.cell_w = reading.layer->grid.cell_h = reading.cell;
    }
    if (node_text_is(node, "__type", "IntGrid")) {
        reading.layer->dresses = loader->level->layer_count;
        load_int_grid(&reading);
        if (reading.layer->substance == SUBSTANCE_SOLID || reading.layer->is_named_solid) {
            loader->level->tile_w = loader->level->tile_h = reading.cell;
        }
    }
    load_tiles(&reading, node_text_is(node, "__type", "Tiles") ? "gridTiles" : "autoLayerTiles");
    ldtk_load_entities(project, node);
    int_map_free(&reading.tile_at);
    int_map_free(&reading.value_at);
}

static void load_backdrop(const LdtkProject *project, Node level) {
    Loader *loader = level.loader;
    const char *path = node_text(level, "bgRelPath", "");
    LevelLayer settings = layer_defaults();
    if (!*path || loader->options->show.count > 0 || loader->options->bounds_only) {
        return;
    }
    settings.name = "(background)";
    settings.is_image = true;
    const Image *image =
        loader_image(node_with(project->root, level.json), path, (ImageOptions){0});
    LevelLayer *layer = loader_add_layer(loader, &settings);
    int tile = loader_add_tile(loader);
    if (!image || !layer || !tile) {
        return;
    }
    Node place = node_member(level, "__bgPos");
    Rect crop = {node_list_number(place, "cropRect", 0, 0),
                 node_list_number(place, "cropRect", 1, 0),
                 node_list_number(place, "cropRect", 2, image->w),
                 node_list_number(place, "cropRect", 3, image->h)};
    Vec2 scale = {node_list_number(place, "scale", 0, 1), node_list_number(place, "scale", 1, 1)};
    Box whole = {0, 0, image->w, image->h};
    layer->repeat_x = layer->repeat_y = node_text_is(level, "bgPos", "Repeat");
    Box source = layer->repeat_x ? whole : box_intersection(box_around(crop), whole);
    LevelPiece piece = {
        .cell = (uint32_t)tile, .object = -1, .opacity = 1, .size = {whole.w, whole.h}};
    if (layer->repeat_x) {
        Box bounds = loader->level->bounds;
        layer->offset =
            (Vec2){floor((bounds.w - whole.w) * node_number(level, "bgPivotX", 0, -8, 8)),
                   floor((bounds.h - whole.h) * node_number(level, "bgPivotY", 0, -8, 8))};
    } else {
        piece.at =
            (Vec2){node_list_number(place, "topLeftPx", 0, 0) + (source.x - crop.x) * scale.x,
                   node_list_number(place, "topLeftPx", 1, 0) + (source.y - crop.y) * scale.y};
        piece.size = (Vec2){source.w * scale.x, source.h * scale.y};
    }
    loader_set_picture(loader, tile, image, source);
    loader_add_piece(loader, layer, piece);
}

// The file lists the top layer first.
static void load_layers(const LdtkProject *project, Node level) {
    const cJSON *list = node_field(level, "layerInstances");
    cJSON *deferred = cJSON_IsObject(list) ? document_read_deferred(node_with(level, list)) : NULL;
    list = deferred ? deferred : list;
    if (!cJSON_IsArray(list)) {
        node_fail(level, "the level has no list of 'layerInstances'");
    }
    int base = level.loader->level->layer_count;
    const cJSON *first = cJSON_IsArray(list) ? list->child : NULL;
    for (const cJSON *item = first; item && !level.loader->failed;) {
        item = item->prev;
        if (cJSON_IsObject(item)) {
            load_layer(project, node_with(level, item), list, base);
        } else {
            node_fail(level, "'layerInstances' should be a list of objects");
        }
        item = item == first ? NULL : item;
    }
    cJSON_Delete(deferred);
}

// LDtk's exported picture has no IntGrid colours. They stay if the level has no other art, or if
// the layer was asked for by name.
static void hide_int_grid_colours(Level *level) {
    bool has_art = false;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        has_art |= layer->visible && !layer->is_image && layer->piece_count > 0 &&
                   level->art[layer->pieces->cell & CELL_INDEX_MASK].image;
    }
    for (int i = 0; has_art && i < level->layer_count; i++) {
        LevelLayer *layer = &level->layers[i];
        if (layer->piece_count == 0 && !layer->is_named_shown) {
            layer->visible = false;
        }
    }
}

void ldtk_load_level(const LdtkProject *project, Node listed) {
    Loader *loader = listed.loader;
    Level *level = loader->level;
    Node node = listed;
    cJSON *separate = NULL;
    const char *name = node_text(listed, "externalRelPath", "");
    if (*name && !node_field(listed, "layerInstances")) {
        node.file = loader_use_file(loader, loader_path_beside(listed.file, name));
        node.json = separate = document_read(listed, node.file);
    }
    level->text_version = document_version(separate ? separate : project->root.json);
    level->tile_w = level->tile_h =
        node_int(project->root, "defaultGridSize", 16, 1, IMAGE_SIDE_LIMIT);
    level->bounds = level->picture = (Box){0, 0, node_int(listed, "pxWid", 1, 1, LEVEL_REACH),
                                           node_int(listed, "pxHei", 1, 1, LEVEL_REACH)};
    level->background = node_color(listed, "__bgColor", 0);
    level->properties.sources[0] = ldtk_fields(project, node, (Vec2){0, 0}, level->tile_w);
    load_backdrop(project, listed);
    load_layers(project, node);
    if (loader->options->picture_only && !loader->failed) {
        hide_int_grid_colours(level);
    }
    cJSON_Delete(separate);
}
