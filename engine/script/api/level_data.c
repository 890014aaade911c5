// A level's objects and properties, as plain tables.
#include "base/string.h"
#include "base/suggest.h"
#include "script/api/draw_values.h"
#include "script/api/level.h"

#include <string.h>

static void set_text(lua_State *L, const char *key, const char *text) {
    if (*text) {
        lua_pushstring(L, text);
        lua_setfield(L, -2, key);
    }
}

static void push_value(lua_State *L, const cJSON *value);

// A list leaves out its empty places, so that ipairs reaches its end.
static void add_members(lua_State *L, const cJSON *holder) {
    int count = 0;
    for (const cJSON *item = holder ? holder->child : NULL; item; item = item->next) {
        push_value(L, item);
        if (cJSON_IsObject(holder)) {
            lua_setfield(L, -2, item->string);
        } else {
            lua_rawseti(L, -2, count + 1);
            count += !cJSON_IsNull(item);
        }
    }
}

static void push_value(lua_State *L, const cJSON *value) {
    luaL_checkstack(L, 4, "properties");
    if (cJSON_IsString(value)) {
        lua_pushstring(L, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        bind_push_number(L, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(L, cJSON_IsTrue(value));
    } else if (cJSON_IsNull(value)) {
        lua_pushnil(L);
    } else {
        lua_newtable(L);
        add_members(L, value);
    }
}

static void push_properties(lua_State *L, const LevelProperties *properties) {
    lua_newtable(L);
    for (int i = COUNT_OF(properties->sources) - 1; i >= 0; i--) {
        add_members(L, properties->sources[i]);
    }
}

static void push_source(lua_State *L, const Level *level, const LevelObject *object) {
    const LevelSource *source = &object->source;
    lua_createtable(L, 0, 8);
    bind_set_number(L, "version", (double)level->text_version);
    bind_set_number(L, "x", object->rect.x);
    bind_set_number(L, "y", object->rect.y);
    if (object->degrees != 0) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, "turned");
    }
    set_text(L, "file", source->file);
    bind_set_number(L, "line", source->line);
    bind_set_number(L, "offset", (double)source->offset);
    bind_push_point(L, source->pivot);
    lua_setfield(L, -2, "pivot");
    if (source->project_file) {
        set_text(L, "project_file", source->project_file);
        bind_set_number(L, "grid_size", source->grid_size);
    }
}

static void push_object(lua_State *L, const Level *level, const LevelObject *object) {
    static const char *const shapes[] = {"rectangle", "point", "ellipse", "polygon", "polyline"};
    const LevelShape *shape = &object->shape;
    bind_push_rect(L, object->rect);
    set_text(L, "id", object->id);
    set_text(L, "name", object->name);
    set_text(L, "class", object->class_name);
    set_text(L, "layer", level->layers[object->layer].name);
    set_text(L, "shape", object->cell ? "tile" : shapes[shape->kind]);
    bind_set_number(L, "rotation", object->degrees);
    lua_pushboolean(L, object->visible);
    lua_setfield(L, -2, "visible");
    lua_pushboolean(L, (object->cell >> CELL_FLIP_SHIFT & FLIP_X) != 0);
    lua_setfield(L, -2, "flipped");
    push_properties(L, &object->properties);
    lua_setfield(L, -2, "properties");
    if (shape->kind == LEVEL_POLYGON || shape->kind == LEVEL_POLYLINE) {
        lua_createtable(L, shape->point_count, 0);
        for (int i = 0; i < shape->point_count; i++) {
            bind_push_point(L, shape->points[i]);
            lua_rawseti(L, -2, i + 1);
        }
        lua_setfield(L, -2, "points");
    }
}

// native.level_objects(id, active, class): all of them; or only those of a class, or else the zones
// and those that spawn, each of which then has its `source`.
static int objects(lua_State *L) {
    const Level *level = bind_level(L, 1);
    bool active = lua_toboolean(L, 2);
    const char *class_name = lua_tostring(L, 3);
    int count = 0;
    lua_newtable(L);
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        bool wanted = class_name ? string_equal_any_case(object->class_name, class_name)
                                 : object->spawns || level_object_is_zone(object);
        if (active && !wanted) {
            continue;
        }
        push_object(L, level, object);
        if (active) {
            push_source(L, level, object);
            lua_setfield(L, -2, "source");
        }
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

// native.level_object(id, text, by_id, with_source): the first object with that name, or that id.
static int find_object(lua_State *L) {
    const Level *level = bind_level(L, 1);
    const char *text = bind_string(L, 2, "the name");
    bool by_id = lua_toboolean(L, 3), with_source = lua_toboolean(L, 4);
    const LevelObject *found = NULL;
    for (int i = 0; i < level->object_count && *text && !found; i++) {
        const LevelObject *object = &level->objects[i];
        found = string_equal_any_case(by_id ? object->id : object->name, text) ? object : NULL;
    }
    if (found) {
        push_object(L, level, found);
        if (with_source) {
            push_source(L, level, found);
            lua_setfield(L, -2, "source");
        }
    }
    return found != NULL;
}

static const LevelLayer *named_layer(lua_State *L, const Level *level, int index) {
    Suggestion suggestion = {.wrong = bind_string(L, index, "the layer")};
    for (int i = 0; i < level->layer_count; i++) {
        if (string_equal_any_case(level->layers[i].name, suggestion.wrong)) {
            return &level->layers[i];
        }
        suggestion_offer(&suggestion, level->layers[i].name);
    }
    Error error;
    error_set(&error, "unknown layer '%s'", suggestion.wrong);
    suggestion_append(&suggestion, &error);
    bind_fail(L, "%s", error.text);
}

// native.level_properties(id, layer): the layer's, or the level's if it is nil.
static int properties(lua_State *L) {
    const Level *level = bind_level(L, 1);
    push_properties(L, lua_isnoneornil(L, 2) ? &level->properties
                                             : &named_layer(L, level, 2)->properties);
    return 1;
}

// native.level_tile(id, layer, x, y): { class, properties } of the tile at that pixel, if any.
static int tile_at(lua_State *L) {
    const Level *level = bind_level(L, 1);
    const LevelLayer *layer = named_layer(L, level, 2);
    int x = (int)floor(bind_coordinate(L, 3, "x")), y = (int)floor(bind_coordinate(L, 4, "y"));
    const Scene *scene = scene_of(L);
    int last = scene->levels.count - 1;
    bool in_play = last >= 0 && placed_levels_level(scene, last) == level;
    LevelSpot spot;
    uint32_t cell =
        !layer->holds_pieces && level_spot_at(level, (int)(layer - level->layers), x, y, &spot)
            ? level_cell(level, in_play ? placed_levels_edits(scene, last) : NULL, spot)
            : 0;
    if (!cell) {
        return 0;
    }
    const LevelTile *tile = &level->tiles[cell & CELL_INDEX_MASK];
    lua_newtable(L);
    set_text(L, "class", tile->class_name);
    push_properties(L, &(LevelProperties){{tile->properties, tile->class_defaults}});
    lua_setfield(L, -2, "properties");
    return 1;
}

void bind_level_data(lua_State *L) {
    bind_native(L, (const luaL_Reg[]){{"level_objects", objects},
                                      {"level_object", find_object},
                                      {"level_properties", properties},
                                      {"level_tile", tile_at},
                                      {NULL, NULL}});
}
