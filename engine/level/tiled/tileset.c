#include "level/tiled/tiled.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A tile of a tileset. An animation's frames are `still`, so that they lead no further.
typedef struct TileName {
    int tileset, id;
    bool still;
} TileName;

// Before Tiled 1.2, JSON keyed the tiles by their ids.
static long id_of(Node entry) {
    return entry.json->string ? strtol(entry.json->string, NULL, 10)
                              : node_int(entry, "id", 0, 0, CELL_INDEX_MASK);
}

static void index_entries(TiledTileset *tileset) {
    FOR_EACH_NODE(entry, tileset->node, "tiles") {
        long id = id_of(entry);
        int count = tileset->entry_count + 1;
        if (loader_had_memory(
                entry.loader,
                array_reserve(&tileset->entries, &tileset->entry_capacity, count, sizeof entry) &&
                    int_map_set(&tileset->entry_at, (uint64_t)id, count))) {
            tileset->entries[tileset->entry_count++] = entry;
        }
    }
}

TiledRange tiled_add_tileset(TiledMap *map, Node entry) {
    TiledRange range = {(uint32_t)node_int(entry, "firstgid", 1, 1, CELL_INDEX_MASK), 0};
    const char *source = node_text(entry, "source", NULL);
    // A path that begins ":/" or "qrc:" is built into Tiled: the marks of its Automapping rules.
    if (source && strncmp(source, ":/", 2) != 0 && strncmp(source, "qrc:", 4) != 0) {
        const char *path = loader_use_file(map->loader, loader_path_beside(entry.file, source));
        int known = int_map_get(&map->tileset_at, (uintptr_t)path);
        if (known) {
            return (TiledRange){range.first_gid, known - 1};
        }
        entry = tiled_read_part(map, entry, path, "tileset");
        loader_had_memory(map->loader,
                          int_map_set(&map->tileset_at, (uintptr_t)path, map->tileset_count + 1));
    }
    if (!loader_had_memory(map->loader,
                           array_reserve(&map->tilesets, &map->tileset_capacity,
                                         map->tileset_count + 1, sizeof(TiledTileset)))) {
        return (TiledRange){0};
    }
    range.tileset = map->tileset_count++;
    TiledTileset *tileset = &map->tilesets[range.tileset];
    *tileset =
        (TiledTileset){.node = entry, .name = node_text(entry, "name", source ? source : "")};
    index_entries(tileset);
    return range;
}

TiledRange tiled_range_of(const TiledMap *map, uint32_t gid) {
    int low = 0, high = map->range_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (map->ranges[middle].first_gid <= (gid & CELL_INDEX_MASK)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? map->ranges[low - 1] : (TiledRange){0};
}

Vec2 tiled_object_pivot(const TiledTileset *tileset) {
    const char *name = node_text(tileset->node, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) {
        return (Vec2){0, 1};
    }
    return (Vec2){strstr(name, "left")    ? 0
                  : strstr(name, "right") ? 1
                                          : 0.5,
                  strstr(name, "top")      ? 0
                  : strstr(name, "bottom") ? 1
                                           : 0.5};
}

const Image *tiled_image(Node holder, TileUse use) {
    if (use == TILE_UNSEEN) {
        return NULL;
    }
    if (node_field(holder, "imagedata")) {
        node_fail(holder, "images stored inside the file are not supported; save it as a PNG");
    }
    const char *name = node_text(holder, "image", "");
    ImageOptions options = {node_color(holder, "transparentcolor", 0), use == TILE_TINTED};
    return *name ? loader_image(holder, name, options) : NULL;
}

static Node entry_of(const TiledTileset *tileset, int id) {
    int index = int_map_get(&tileset->entry_at, (uint64_t)id);
    return index ? tileset->entries[index - 1] : node_with(tileset->node, NULL);
}

static bool is_collection(const TiledTileset *tileset) {
    return !*node_text(tileset->node, "image", "") && !node_field(tileset->node, "imagedata");
}

static bool has_image_file(Node tileset) {
    Path path = loader_path_beside(tileset.file, node_text(tileset, "image", ""));
    return path_find_any_case(&path, NULL) && path_is_file(path.text);
}

static void check_tile_count(TiledTileset *tileset, int stated, int count) {
    if (stated != INT_MAX && stated != count && !tileset->warned_of_count) {
        tileset->warned_of_count = true;
        node_warn(tileset->node,
                  "tileset '%s' says that it has %d tiles, but its image holds %d; save it again "
                  "in Tiled",
                  tileset->name, stated, count);
    }
}

// As in Tiled, the image decides how many tiles and columns there are, whatever the file says.
static bool cut_from_sheet(TiledTileset *tileset, int id, TileUse use, TileArt *art, Error *fault) {
    Node node = tileset->node;
    node_require(node, "tilewidth");
    node_require(node, "tileheight");
    int w = node_int(node, "tilewidth", 1, 1, IMAGE_SIDE_LIMIT);
    int h = node_int(node, "tileheight", 1, 1, IMAGE_SIDE_LIMIT);
    int margin = node_int(node, "margin", 0, 0, IMAGE_SIDE_LIMIT);
    int spacing = node_int(node, "spacing", 0, 0, IMAGE_SIDE_LIMIT);
    int stated = node_int(node, "tilecount", INT_MAX, 0, INT_MAX), count = INT_MAX;
    // A hidden layer needs no image, unless the stated count is in doubt.
    if (use == TILE_UNSEEN && id >= stated && !node.loader->options->bounds_only &&
        (tileset->images[TILE_PLAIN] || has_image_file(node))) {
        use = TILE_PLAIN;
    }
    art->source = (Box){0, 0, w, h};
    if (tileset->images[use] || (tileset->images[use] = tiled_image(node, use))) {
        art->image = tileset->images[use];
        int columns = max_int(0, (art->image->w - margin + spacing) / (w + spacing));
        count = columns * max_int(0, (art->image->h - margin + spacing) / (h + spacing));
        check_tile_count(tileset, stated, count);
        if (columns > 0 && id < count) {
            art->source.x = margin + id % columns * (w + spacing);
            art->source.y = margin + id / columns * (h + spacing);
        }
    }
    if (id >= count) {
        return error_set(fault, "tileset '%s' has only %d tiles", tileset->name, count);
    }
    return true;
}

static bool cut_from_collection(const TiledTileset *tileset, int id, TileUse use, TileArt *art,
                                Error *fault) {
    Node entry = entry_of(tileset, id);
    if (!entry.json) {
        return error_set(fault, "tileset '%s' has no tile %d", tileset->name, id);
    }
    art->image = tiled_image(entry, use);
    int w = art->image ? art->image->w : node_int(entry, "imagewidth", 1, 0, IMAGE_SIDE_LIMIT);
    int h = art->image ? art->image->h : node_int(entry, "imageheight", 1, 0, IMAGE_SIDE_LIMIT);
    art->source = (Box){node_int(entry, "x", 0, 0, IMAGE_SIDE_LIMIT),
                        node_int(entry, "y", 0, 0, IMAGE_SIDE_LIMIT),
                        node_int(entry, "width", w, 0, IMAGE_SIDE_LIMIT),
                        node_int(entry, "height", h, 0, IMAGE_SIDE_LIMIT)};
    return true;
}

static bool is_drawn_at_grid_size(Node tileset) {
    return node_text_is(tileset, "tilerendersize", "grid");
}

static void fit_to_size(Node tileset, TileArt *art, int w, int h) {
    if (!art->source.w || !art->source.h) {
        return;
    }
    double across = (double)w / art->source.w;
    double down = (double)h / art->source.h;
    if (node_text_is(tileset, "fillmode", "preserve-aspect-fit")) {
        across = down = fmin(across, down);
    }
    art->w = max_int(1, (int)maths_round(art->source.w * across));
    art->h = max_int(1, (int)maths_round(art->source.h * down));
    art->offset_x = (int)maths_round(art->offset_x * across) + (w - art->w) / 2;
    art->offset_y = (int)maths_round(art->offset_y * down) - (h - art->h) / 2;
}

static void describe_tile(TiledMap *map, TileName name, int index) {
    const TiledTileset *tileset = &map->tilesets[name.tileset];
    Node entry = entry_of(tileset, name.id);
    LevelTile *tile = &map->loader->level->tiles[index];
    char id[16];
    snprintf(id, sizeof id, "%d", name.id);
    tile->class_name = loader_keep_text(map->loader, tiled_class(entry));
    tile->properties =
        node_field(entry, "properties")
            ? tiled_properties(entry)
            : tiled_properties_at(node_member(tileset->node, "tileproperties"), id,
                                  node_member(node_member(tileset->node, "tilepropertytypes"), id));
    tile->class_defaults = tiled_class_defaults(map->loader, tile->class_name, CLASS_FOR_TILE);
    tile->substance =
        substance_from_properties(&(LevelProperties){{tile->properties, tile->class_defaults}});
    if (substance_from_name(tile->class_name) > SUBSTANCE_SOLID) {
        tile->substance = substance_from_name(tile->class_name);
    }
    tile->keeps_aspect = node_text_is(tileset->node, "fillmode", "preserve-aspect-fit");
    tiled_load_tile_shapes(map, node_member(entry, "objectgroup"), index);
}

static int find_tile(TiledMap *map, TileName name, TileUse use, Error *fault);

// Each frame is drawn at the size of the tile that it animates, so one of another size is copied.
static int frame_at_size(Node tileset, int frame, Box size) {
    Level *level = tileset.loader->level;
    Box own = level->art[frame].source;
    if ((own.w == size.w && own.h == size.h) || is_drawn_at_grid_size(tileset)) {
        return frame;
    }
    int copy = loader_add_tile(tileset.loader);
    if (copy) {
        level->tiles[copy] = level->tiles[frame];
        level->art[copy] = level->art[frame];
        fit_to_size(tileset, &level->art[copy], size.w, size.h);
    }
    return copy;
}

static void animate(TiledMap *map, TileName name, TileUse use, int index) {
    Node entry = entry_of(&map->tilesets[name.tileset], name.id);
    int count = cJSON_GetArraySize(node_field(entry, "animation"));
    TileFrame *frames = count ? loader_alloc(map->loader, (size_t)count, sizeof *frames) : NULL;
    if (!frames) {
        return;
    }
    TileFrame *next = frames;
    FOR_EACH_NODE(frame, entry, "animation") {
        Error fault;
        TileName shown = {name.tileset, node_int(frame, "tileid", 0, 0, CELL_INDEX_MASK), true};
        // In Tiled, an animation stops for good at a frame with no duration.
        int duration = node_int(frame, "duration", 0, INT_MIN, INT_MAX);
        next->milliseconds = duration > 0 ? duration : INT_MAX;
        int tile = find_tile(map, shown, use, &fault);
        if (!tile) {
            node_warn(frame,
                      "the frame's tile id, %d, is out of range: %s; the frame is left empty",
                      shown.id, fault.text);
        }
        // A tile with no picture of its own has no size to give.
        const TileArt *own = &map->loader->level->art[index];
        (next++)->tile = own->image && tile
                             ? frame_at_size(map->tilesets[name.tileset].node, tile, own->source)
                             : tile;
    }
    map->loader->level->art[index].frames = frames;
    map->loader->level->art[index].frame_count = count;
}

static int find_tile(TiledMap *map, TileName name, TileUse use, Error *fault) {
    Loader *loader = map->loader;
    uint64_t key =
        int_map_pair(TILE_USE_COUNT * (2 * name.tileset + name.still) + (int)use, name.id);
    int index = int_map_get(&map->tile_at, key);
    if (index) {
        return index;
    }
    TiledTileset *tileset = &map->tilesets[name.tileset];
    TileArt art = {0};
    error_set(fault, "it cannot be loaded");
    bool exists = is_collection(tileset) ? cut_from_collection(tileset, name.id, use, &art, fault)
                                         : cut_from_sheet(tileset, name.id, use, &art, fault);
    if (!exists || !(index = loader_add_tile(loader))) {
        return 0;
    }
    loader_had_memory(loader, int_map_set(&map->tile_at, key, index));
    Node offset = node_member(tileset->node, "tileoffset");
    art.offset_x = node_int(offset, "x", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    art.offset_y = node_int(offset, "y", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    loader->level->tiles[index].offset = (Vec2){art.offset_x, art.offset_y};
    if (is_drawn_at_grid_size(tileset->node)) {
        fit_to_size(tileset->node, &art, loader->level->tile_w, loader->level->tile_h);
    }
    loader->level->art[index] = art;
    loader_set_picture(loader, index, art.image, art.source);
    if (!name.still) {
        describe_tile(map, name, index);
    }
    if (!name.still && use != TILE_UNSEEN) {
        animate(map, name, use, index);
    }
    return loader->failed ? 0 : index;
}

static bool range_holds(TiledRange range, uint32_t gid) {
    return range.first_gid > 0 && (gid & CELL_INDEX_MASK) >= range.first_gid;
}

void tiled_report_gid(TiledMap *map, Node holder, TiledRange range, uint32_t gid,
                      const Error *fault) {
    if (!range_holds(range, gid)) {
        node_fail(holder, "%s", fault->text);
    } else if (!map->tilesets[range.tileset].warned_of_tile) {
        map->tilesets[range.tileset].warned_of_tile = true;
        node_warn(holder, "%s; such tiles are left out", fault->text);
    }
}

uint32_t tiled_cell(TiledMap *map, TiledRange range, uint32_t gid, TileUse use, Error *fault) {
    uint32_t number = gid & CELL_INDEX_MASK;
    if (number == 0) {
        return 0;
    }
    int index = 0;
    if (!range_holds(range, gid)) {
        error_set(fault, "no tileset holds it");
    } else {
        TileName name = {range.tileset, (int)(number - range.first_gid), false};
        index = find_tile(map, name, use, fault);
    }
    if (!index) {
        error_prepend(fault, "tile id %u is out of range: ", number);
        return 0;
    }
    return (uint32_t)index | (gid >> CELL_FLIP_SHIFT << CELL_FLIP_SHIFT);
}

uint32_t tiled_numbered_cell(TiledMap *map, TiledRange range, uint32_t gid, TileUse use,
                             Error *fault) {
    uint32_t cell = tiled_cell(map, range, gid, use, fault);
    if (cell) {
        loader_number_tile(map->loader, (int)(cell & CELL_INDEX_MASK), (int)use,
                           gid & CELL_INDEX_MASK);
    }
    return cell;
}

static bool load_tile(TiledMap *map, TiledRange range, int id, TileUse use) {
    Error fault;
    uint32_t gid = range.first_gid + (uint32_t)id;
    return gid <= CELL_INDEX_MASK && tiled_range_of(map, gid).first_gid == range.first_gid &&
           tiled_numbered_cell(map, range, gid, use, &fault);
}

void tiled_load_every_tile(TiledMap *map, TileUse use) {
    enum { SHEET_TILE_LIMIT = 1 << 16 };
    for (int i = 0; i < map->range_count && !map->loader->failed; i++) {
        TiledRange range = map->ranges[i];
        const TiledTileset *tileset = &map->tilesets[range.tileset];
        if (is_collection(tileset)) {
            for (int entry = 0; entry < tileset->entry_count; entry++) {
                if (use == TILE_UNSEEN || has_image_file(tileset->entries[entry])) {
                    load_tile(map, range, (int)id_of(tileset->entries[entry]), use);
                }
            }
            continue;
        }
        // Without its image, only a hidden layer can use a tileset, and the stated count must do.
        int count = has_image_file(tileset->node) ? SHEET_TILE_LIMIT : 0;
        if (use == TILE_UNSEEN) {
            count =
                min_int(node_int(tileset->node, "tilecount", count, 0, INT_MAX), SHEET_TILE_LIMIT);
        }
        for (int id = 0; id < count && load_tile(map, range, id, use);) {
            id++;
        }
    }
}
