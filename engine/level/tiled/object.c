#include "level/tiled/tiled.h"

#include "base/string.h"
#include "level/document.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// An object, and the template that fills in what it leaves out.
typedef struct Instance {
    Node own;
    TiledTemplate template;
} Instance;

const char *tiled_class(Node node) {
    const char *name = node_text(node, "class", "");
    return *name ? name : node_text(node, "type", "");
}

static TiledTemplate read_template(TiledMap *map, Node holder, const char *path) {
    Node root = tiled_read_part(map, holder, path, "template");
    TiledTemplate template = {.object = node_member(root, "object")};
    if (!root.json || !node_require(root, "object")) {
        return template;
    }
    if (node_field(template.object, "template")) {
        node_fail(template.object, "a template cannot use a template: that could form a cycle");
    }
    if (node_field(root, "tileset")) {
        template.range = tiled_add_tileset(map, node_member(root, "tileset"));
    }
    template.properties = tiled_properties(template.object);
    return template;
}

static Instance instance_of(TiledMap *map, Node object) {
    const char *name = node_text(object, "template", "");
    if (!*name) {
        return (Instance){object, {.object = node_with(object, NULL)}};
    }
    const char *path = loader_use_file(map->loader, loader_path_beside(object.file, name));
    int known = int_map_get(&map->template_at, (uintptr_t)path);
    if (known) {
        return (Instance){object, map->templates[known - 1]};
    }
    TiledTemplate template = read_template(map, object, path);
    int count = map->template_count + 1;
    if (loader_had_memory(
            map->loader,
            array_reserve(&map->templates, &map->template_capacity, count, sizeof template) &&
                int_map_set(&map->template_at, (uintptr_t)path, count))) {
        map->templates[map->template_count++] = template;
    }
    return (Instance){object, template};
}

static Node holder_of(const Instance *instance, const char *key) {
    return node_field(instance->own, key) ? instance->own : instance->template.object;
}

// Tiled saves and opens an object whose place, size or rotation is "nan".
static double object_number(Node object, const char *key, double fallback) {
    if (node_text_is(object, key, "nan") || node_text_is(object, key, "-nan")) {
        node_warn(object, "the object's '%s' is not a number, and is taken as %g", key, fallback);
        return fallback;
    }
    return node_pixels(object, key, fallback);
}

static double inherited_number(const Instance *instance, const char *key, double fallback) {
    return object_number(holder_of(instance, key), key, fallback);
}

static const char *inherited_class(const Instance *instance) {
    const char *name = tiled_class(instance->own);
    return *name ? name : tiled_class(instance->template.object);
}

static Vec2 position_of(Node object) {
    return (Vec2){object_number(object, "x", 0), object_number(object, "y", 0)};
}

static double angle_of(const Instance *instance) {
    return fmod(inherited_number(instance, "rotation", 0), 360) * MATHS_PI / 180;
}

static LevelShape shape_of(const Instance *instance, Vec2 at) {
    Vec2 size = {inherited_number(instance, "width", 0), inherited_number(instance, "height", 0)};
    return tiled_shape(instance->own, instance->template.object, at, size, angle_of(instance));
}

static Substance substance_of(const LevelProperties *properties, const char *class_name) {
    Substance said = substance_from_properties(properties);
    return said ? said : substance_from_name(class_name);
}

void tiled_load_tile_shapes(TiledMap *map, Node group, int tile) {
    Loader *loader = map->loader;
    int count = cJSON_GetArraySize(node_field(group, "objects"));
    LevelShape *shapes = count ? loader_alloc(loader, (size_t)count, sizeof *shapes) : NULL;
    if (!shapes) {
        return;
    }
    count = 0;
    FOR_EACH_NODE(object, group, "objects") {
        Instance instance = instance_of(map, object);
        LevelProperties properties = {
            {tiled_properties(object), instance.template.properties,
             tiled_class_defaults(loader, inherited_class(&instance), CLASS_FOR_OBJECT)}};
        shapes[count] = shape_of(&instance, position_of(object));
        shapes[count].substance = substance_of(&properties, inherited_class(&instance));
        count += shapes[count].point_count > 1;
    }
    loader->level->tiles[tile].shapes = shapes;
    loader->level->tiles[tile].shape_count = count;
}

// A diagonal flip swaps the sides and keeps the bottom-left corner, as in a tile layer.
static void lay_on_side(LevelPiece *piece) {
    Vec2 size = piece->size;
    if (size.x != 0 && size.y != 0) {
        piece->size = (Vec2){size.y, size.x};
        piece->pivot =
            (Vec2){piece->pivot.x * size.x / size.y, 1 - (1 - piece->pivot.y) * size.y / size.x};
    }
}

// An object whose tile is gone is still anchored and flipped as a tile object, and may still spawn.
static uint32_t placeholder_cell(Loader *loader, uint32_t gid) {
    int index = loader_add_tile(loader);
    if (!index) {
        return 0;
    }
    Level *level = loader->level;
    loader_set_picture(loader, index, NULL, (Box){0, 0, level->tile_w, level->tile_h});
    level->tiles[index].is_placeholder = true;
    return (uint32_t)index | (gid >> CELL_FLIP_SHIFT << CELL_FLIP_SHIFT);
}

// `at` leaves out the layer's offset, as pieces do.
static LevelPiece place_tile(TiledMap *map, const Instance *instance, Vec2 at, TileUse use) {
    Node holder = holder_of(instance, "gid");
    uint32_t gid = (uint32_t)node_whole(holder, "gid", 0, 0, UINT32_MAX);
    TiledRange range =
        holder.json == instance->own.json ? tiled_range_of(map, gid) : instance->template.range;
    Error fault;
    LevelPiece piece = {.cell = tiled_cell(map, range, gid, use, &fault), .at = at};
    if (!piece.cell && gid & CELL_INDEX_MASK) {
        tiled_report_gid(map, holder, range, gid, &fault);
        piece.cell = placeholder_cell(map->loader, gid);
    }
    if (!piece.cell) {
        return piece;
    }
    const LevelTile *tile = &map->loader->level->tiles[piece.cell & CELL_INDEX_MASK];
    piece.size =
        (Vec2){inherited_number(instance, "width", 0), inherited_number(instance, "height", 0)};
    piece.size = (Vec2){piece.size.x != 0 ? piece.size.x : tile->w,
                        piece.size.y != 0 ? piece.size.y : tile->h};
    piece.pivot = tiled_object_pivot(&map->tilesets[range.tileset]);
    if (piece.cell >> CELL_FLIP_SHIFT & FLIP_DIAGONAL) {
        lay_on_side(&piece);
    }
    piece.angle = angle_of(instance);
    piece.opacity = inherited_number(instance, "opacity", 1);
    return piece;
}

// Shrinks a piece to its tile's proportions, about its middle.
static void keep_aspect(const LevelTile *tile, LevelPiece *piece) {
    double scale = fmin(piece->size.x / tile->w, piece->size.y / tile->h);
    if (scale > 0 && isfinite(scale)) {
        Vec2 size = {tile->w * scale, tile->h * scale};
        piece->pivot = (Vec2){0.5 + (piece->pivot.x - 0.5) * piece->size.x / size.x,
                              0.5 + (piece->pivot.y - 0.5) * piece->size.y / size.y};
        piece->size = size;
    }
}

static void take_tile(Loader *loader, LevelObject *object, LevelPiece piece, Vec2 at) {
    const LevelTile *tile = &loader->level->tiles[piece.cell & CELL_INDEX_MASK];
    object->cell = piece.cell;
    object->properties.sources[2] = tile->properties;
    object->class_name = *object->class_name ? object->class_name : tile->class_name;
    object->source.pivot = piece.pivot;
    Vec2 corner = point_turned(
        at, (Vec2){-piece.pivot.x * piece.size.x, -piece.pivot.y * piece.size.y}, piece.angle);
    Node plain = {loader, object->source.file, NULL};
    object->shape = tiled_shape(plain, plain, corner, piece.size, piece.angle);
}

static void describe_object(const Instance *instance, LevelObject *object) {
    Node own = instance->own;
    Loader *loader = own.loader;
    char id[24];
    int number = node_int(own, "id", 0, 0, INT_MAX);
    // Maps from before Tiled 0.11 have no ids.
    snprintf(id, sizeof id, "%d", number ? number : -loader->level->object_count);
    object->id = loader_keep_text(loader, id);
    const char *name = node_text(own, "name", "");
    object->name =
        loader_keep_text(loader, *name ? name : node_text(instance->template.object, "name", ""));
    object->class_name = loader_keep_text(loader, inherited_class(instance));
    object->degrees = inherited_number(instance, "rotation", 0);
    object->visible = node_flag(holder_of(instance, "visible"), "visible", true);
    object->source = (LevelSource){own.file, document_line(own.json), document_offset(own.json),
                                   .pivot = {0, 0}};
    cJSON *properties = tiled_properties(own);
    Node text = node_member(holder_of(instance, "text"), "text");
    if (text.json) {
        properties = properties ? properties : loader_new_properties(loader);
        value_add(loader, properties, "text", cJSON_CreateString(node_text(text, "text", "")));
    }
    object->is_text = text.json;
    object->properties = (LevelProperties){{properties, instance->template.properties}};
}

static void add_text(TiledMap *map, const Instance *instance, LevelLayer *layer) {
    Vec2 size = {inherited_number(instance, "width", 0), inherited_number(instance, "height", 0)};
    LevelPiece piece =
        tiled_text_piece(map, instance->own, node_member(holder_of(instance, "text"), "text"),
                         position_of(instance->own), size);
    if (piece.cell) {
        piece.object = map->loader->level->object_count - 1;
        piece.angle = angle_of(instance);
        piece.opacity = inherited_number(instance, "opacity", 1);
        loader_add_piece(map->loader, layer, piece);
    }
}

static void load_object(TiledMap *map, Node node, LevelLayer *layer) {
    Loader *loader = map->loader;
    Instance instance = instance_of(map, node);
    LevelObject *object = loader_add_object(loader);
    if (!object) {
        return;
    }
    describe_object(&instance, object);
    Vec2 stored = position_of(node);
    Vec2 at = {stored.x + layer->offset.x, stored.y + layer->offset.y};
    LevelPiece piece =
        place_tile(map, &instance, stored, object->visible ? tiled_use(layer) : TILE_UNSEEN);
    if (piece.cell) {
        take_tile(loader, object, piece, at);
    } else {
        object->shape = shape_of(&instance, at);
    }
    const LevelTile *tile = &loader->level->tiles[piece.cell & CELL_INDEX_MASK];
    const cJSON *defaults = *inherited_class(&instance) ? NULL : tile->class_defaults;
    if (!defaults) {
        defaults = tiled_class_defaults(loader, object->class_name, CLASS_FOR_OBJECT);
    }
    object->properties.sources[3] = defaults;
    LevelShape *shape = &object->shape;
    shape->substance = substance_of(&object->properties, object->class_name);
    object->rect = shape->point_count ? bounds_of_points(shape->points, shape->point_count)
                                      : (Rect){at.x, at.y, 0, 0};
    object->spawns = loader_class_spawns(loader, object->class_name);
    // In play, the player replaces the tile object that marks the start.
    bool is_player =
        !loader->options->picture_only && (string_equal_any_case(object->class_name, "player") ||
                                           string_equal_any_case(object->name, "player"));
    if (object->spawns || is_player || tile->is_placeholder) {
        return;
    }
    if (piece.cell) {
        if (tile->keeps_aspect) {
            keep_aspect(tile, &piece);
        }
        piece.object = loader->level->object_count - 1;
        loader_add_piece(loader, layer, piece);
    } else if (object->is_text && object->visible && layer->visible) {
        add_text(map, &instance, layer);
    }
}

static int compare_top_down(const void *a, const void *b) {
    const LevelPiece *first = a, *second = b;
    return first->at.y != second->at.y ? (first->at.y < second->at.y ? -1 : 1)
                                       : first->object - second->object;
}

void tiled_load_objects(TiledMap *map, Node group) {
    Level *level = map->loader->level;
    LevelLayer *layer = &level->layers[level->layer_count - 1];
    FOR_EACH_NODE(node, group, "objects") {
        load_object(map, node, layer);
    }
    if (layer->piece_count > 1 && !node_text_is(group, "draworder", "index")) {
        qsort(layer->pieces, (size_t)layer->piece_count, sizeof(LevelPiece), compare_top_down);
    }
}
