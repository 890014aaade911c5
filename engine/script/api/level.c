// Loading levels, and placing them in the physics world.
#include "base/json.h"
#include "base/suggest.h"
#include "script/api/art.h"
#include "script/api/entity.h"
#include "script/levels.h"

#include <limits.h>

static void write_text(Buffer *options, const char *key, const char *text) {
    buffer_printf(options, ",\"%s\":", key);
    json_append_string(options, text, strlen(text));
}

static void write_text_field(lua_State *L, Buffer *options, const char *key) {
    if (lua_getfield(L, 1, key) != LUA_TNIL) {
        write_text(options, key, bind_string(L, -1, key));
    }
    lua_pop(L, 1);
}

static void write_list_field(lua_State *L, Buffer *options, const char *key) {
    int top = lua_gettop(L);
    buffer_printf(options, ",\"%s\":[", key);
    bool given = lua_getfield(L, 1, key) == LUA_TTABLE;
    for (int i = 1; given && lua_rawgeti(L, top + 1, i) != LUA_TNIL; i++) {
        const char *name = bind_string(L, -1, "a name");
        buffer_append(options, ",", i > 1);
        json_append_string(options, name, strlen(name));
        lua_pop(L, 1);
    }
    buffer_append(options, "]", 1);
    lua_settop(L, top);
}

// Loads what the table at index 1 asks for: { path, level, solid, kinds } or { text, file, line }.
// On failure, pushes nil and the message.
static void *load_requested(lua_State *L, const AssetType *type, AssetId *id) {
    Script *script = script_of(L);
    bind_table(L, 1, "the request");
    Path tileset = path_join(script->options.data_folder, "content/kit/tiles.png");
    Path path = tileset;
    if (lua_getfield(L, 1, "path") != LUA_TNIL) {
        path = path_join(".", bind_string(L, -1, "the path"));
        path_find_any_case(&path, script->muted ? NULL : assets_warner(script->assets));
    }
    Buffer *options = &script->scratch;
    buffer_clear(options);
    buffer_printf(options, "{\"line\":%d", (int)bind_number_field(L, 1, "line", 0, INT_MAX, 0));
    write_text(options, "tileset", tileset.text);
    write_text(options, "root", script->options.game_folder);
    write_text_field(L, options, "level");
    write_text_field(L, options, "text");
    write_text_field(L, options, "file");
    write_list_field(L, options, "solid");
    write_list_field(L, options, "kinds");
    buffer_append(options, "}", 1);
    Error error;
    error_out_of_memory(&error);
    *id = options->failed ? 0 : assets_load(script->assets, type, path.text, options->data, &error);
    void *asset = assets_get(script->assets, type, *id);
    if (!asset) {
        bind_push_failure(L, &error);
    }
    return asset;
}

const Level *bind_level(lua_State *L, int index) {
    const Level *level = assets_get(script_of(L)->assets, &LEVEL_ASSET,
                                    bind_integer(L, index, "the level", 1, INT_MAX));
    if (!level) {
        bind_fail(L, "that level is no longer loaded");
    }
    return level;
}

// native.level_load(request): { id, bounds, start, tile_size }, or nil and why.
static int load(lua_State *L) {
    AssetId id;
    const Level *level = load_requested(L, &LEVEL_ASSET, &id);
    if (!level) {
        return 2;
    }
    lua_newtable(L);
    bind_set_number(L, "id", id);
    bind_set_number(L, "tile_size", level->tile_h);
    bind_push_box(L, level->bounds);
    lua_setfield(L, -2, "bounds");
    bind_push_point(L, (Vec2){maths_round(level->start.x), maths_round(level->start.y)});
    lua_setfield(L, -2, "start");
    return 1;
}

// native.level_bounds(request): a rectangle, or nil and why. It loads no images.
static int bounds(lua_State *L) {
    AssetId id;
    const Box *box = load_requested(L, &LEVEL_BOUNDS_ASSET, &id);
    if (box) {
        bind_push_box(L, *box);
    }
    return box ? 1 : 2;
}

// native.level_list(request): a list of { name, path, x, y, w, h, plane } with `first`, or nil and
// why.
static int list(lua_State *L) {
    AssetId id;
    const WorldMap *world_map = load_requested(L, &WORLD_MAP_ASSET, &id);
    if (!world_map) {
        return 2;
    }
    lua_createtable(L, world_map->count, 1);
    bind_set_number(L, "first", world_map->first + 1);
    for (int i = 0; i < world_map->count; i++) {
        const WorldMapEntry *entry = &world_map->entries[i];
        bind_push_box(L, entry->place);
        bind_set_number(L, "plane", entry->plane);
        lua_pushstring(L, entry->name);
        lua_setfield(L, -2, "name");
        lua_pushstring(L, entry->path);
        lua_setfield(L, -2, "path");
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// native.level_path(name): a script's file name as a path, spelt as level_list spells it.
static int resolve_path(lua_State *L) {
    Path path = bind_path(L, 1, "the map");
    lua_pushstring(L, path.text);
    return 1;
}

static int whole_field(lua_State *L, int index, const char *key) {
    return (int)bind_number_field(L, index, key, -BIND_COORDINATE_LIMIT, BIND_COORDINATE_LIMIT, 0);
}

// native.level_place(levels, bounds): `levels` lists { id, x, y }, the current room's last.
static int place(lua_State *L) {
    Script *script = bind_changing(L);
    PlacedLevels *placed = script->sim->levels;
    bind_table(L, 1, "the levels");
    Rect room = bind_rect(L, 2, "the bounds");
    int count = (int)lua_rawlen(L, 1);
    if (!arena_reserve(script->arena, &placed->items, &placed->capacity, count,
                       sizeof(PlacedLevel)) ||
        !arena_reserve(script->arena, &placed->terrains, &placed->terrain_capacity, count,
                       sizeof(PlacedTerrain))) {
        bind_out_of_memory(L);
    }
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, i + 1);
        PlacedLevel item = {whole_field(L, 3, "id"), whole_field(L, 3, "x"),
                            whole_field(L, 3, "y")};
        lua_getfield(L, 3, "id");
        placed->items[i] = item;
        const Level *level = bind_level(L, -1);
        placed->terrains[i] = (PlacedTerrain){level->terrain, item.x, item.y, level->bounds};
        lua_settop(L, 2);
    }
    placed->count = count;
    script->sim->physics->bounds = (Box){(int)room.x, (int)room.y, (int)room.w, (int)room.h};
    if (!physics_set_terrains(script->sim->physics, placed->terrains, count)) {
        bind_out_of_memory(L);
    }
    return 0;
}

// native.level_shift(x, y): moves every body, as when the origin changes.
static int shift(lua_State *L) {
    physics_shift(bind_changing(L)->sim->physics, (int)bind_coordinate(L, 1, "x"),
                  (int)bind_coordinate(L, 2, "y"));
    return 0;
}

// native.level_let_cross(entity): if it is confined, that is now to all the placed levels.
static int let_cross(lua_State *L) {
    bind_changing(L);
    entity_check_body(L, 1)->crosses_rooms = true;
    return 0;
}

// native.level_keep(ids): the placed levels, and these, are in use during this tick.
static int keep(lua_State *L) {
    Script *script = script_of(L);
    const PlacedLevels *placed = script->sim->levels;
    for (int i = 0; i < placed->count; i++) {
        assets_get(script->assets, &LEVEL_ASSET, placed->items[i].id);
    }
    bind_table(L, 1, "the ids");
    for (int i = 1; lua_rawgeti(L, 1, i) == LUA_TNUMBER; i++) {
        assets_get(script->assets, &LEVEL_ASSET, (AssetId)lua_tointeger(L, -1));
        lua_pop(L, 1);
    }
    return 0;
}

// native.level_sorting_fault(id): a message, if a layer asks for a sorting layer that is not there.
static int sorting_fault(lua_State *L) {
    const Level *level = bind_level(L, 1);
    const Art *art = script_of(L)->sim->art;
    for (int i = 0; i < level->layer_count; i++) {
        LevelSorting asked = level->layers[i].sorting;
        if (asked.name && levels_sorting_layer(art, &level->layers[i]) < 0) {
            Error fault;
            Suggestion suggestion = {.wrong = asked.name};
            error_at(&fault, asked.file, asked.line, "game.lua has no sorting layer '%s'",
                     asked.name);
            for (int known = 0; known < art->layer_count; known++) {
                suggestion_offer(&suggestion, art->layer_names[known]);
            }
            suggestion_append(&suggestion, &fault);
            lua_pushstring(L, fault.text);
            return 1;
        }
    }
    return 0;
}

static void open_level(lua_State *L, Script *script) {
    script->sim->levels = bind_alloc(L, sizeof(PlacedLevels));
    bind_native(L, (const luaL_Reg[]){{"level_load", load},
                                      {"level_bounds", bounds},
                                      {"level_list", list},
                                      {"level_path", resolve_path},
                                      {"level_place", place},
                                      {"level_shift", shift},
                                      {"level_keep", keep},
                                      {"level_let_cross", let_cross},
                                      {"level_sorting_fault", sorting_fault},
                                      {NULL, NULL}});
    bind_level_data(L);
}

const Binding LEVEL_BINDING = {.open = open_level};
