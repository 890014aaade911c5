// An LDtk level: its backdrop, and the settings and order of its layers.
#include "level/ldtk/ldtk.h"

#include "level/document.h"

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
        ldtk_load_int_grid(&reading);
        if (reading.layer->substance == SUBSTANCE_SOLID || reading.layer->is_named_solid) {
            loader->level->tile_w = loader->level->tile_h = reading.cell;
        }
    }
    ldtk_load_tiles(&reading,
                    node_text_is(node, "__type", "Tiles") ? "gridTiles" : "autoLayerTiles");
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
