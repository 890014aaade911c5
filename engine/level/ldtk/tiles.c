// The tiles of an LDtk layer, whether they were placed by hand or by rules.
#include "level/ldtk/ldtk.h"

#include <limits.h>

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

void ldtk_load_tiles(LdtkLayer *reading, const char *list) {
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
