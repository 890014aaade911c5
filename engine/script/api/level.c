// Loading levels, and placing them in the physics world.
#include "script/api/level.h"

#include "script/api/draw_values.h"
#include "script/api/entity.h"

#include <limits.h>

// Both leave what they read on the stack, which keeps it alive.
static const char *text_field(lua_State *L, const char *key) {
    return lua_getfield(L, 1, key) == LUA_TNIL ? NULL : bind_string(L, -1, key);
}

static NameList names_field(lua_State *L, const char *key) {
    if (lua_getfield(L, 1, key) != LUA_TTABLE) {
        return (NameList){0};
    }
    int length = (int)lua_rawlen(L, -1), count = 0;
    const char **names = lua_newuserdatauv(L, (size_t)length * sizeof *names, 0);
    for (; count < length && lua_rawgeti(L, -2, count + 1) != LUA_TNIL; count++) {
        names[count] = bind_string(L, -1, "a name");
        lua_pop(L, 1);
    }
    return (NameList){names, count};
}

// Reads the table at index 1: { path, level, solid, kinds } or { text, file, line }. The request
// points into `path`.
static MapRequest read_request(lua_State *L, Path *path, const Warner *warner) {
    Script *script = script_of(L);
    bind_table(L, 1, "the request");
    *path = path_join(script->options.data_folder, "content/kit/tiles.png");
    if (lua_getfield(L, 1, "path") != LUA_TNIL) {
        *path = path_join(".", bind_string(L, -1, "the path"));
        path_find_any_case(path, warner);
    }
    MapRequest request = {.path = path->text, .root = script->options.game_folder};
    request.first_line = (int)bind_number_field(L, 1, "line", 0, INT_MAX, 0);
    request.level = text_field(L, "level");
    request.text = text_field(L, "text");
    request.file = text_field(L, "file");
    request.solid = names_field(L, "solid");
    request.kinds = names_field(L, "kinds");
    request.blends_layers = bind_boolean_field(L, 1, "blends_layers", false);
    request.guesses_solid = bind_boolean_field(L, 1, "guesses_solid", false);
    request.every_tile = bind_boolean_field(L, 1, "every_tile", false);
    return request;
}

// native.level_expect(request): level_load will soon be asked for this.
static int expect(lua_State *L) {
    Path path;
    MapRequest request = read_request(L, &path, NULL);
    assets_expect_level(script_of(L)->assets, &request);
    return 0;
}

// On failure, pushes nil and the message.
static void *load_requested(lua_State *L, const AssetType *type, AssetId *id) {
    Script *script = script_of(L);
    Path path;
    MapRequest request =
        read_request(L, &path, script->muted ? NULL : assets_warner(script->assets));
    Error error;
    error_out_of_memory(&error);
    *id = assets_load_map(script->assets, type, &request, &error);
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

// native.level_load(request): { id, bounds, start, tile_size, tile_width, surface_fault }, or nil
// and why.
static int load(lua_State *L) {
    AssetId id;
    const Level *level = load_requested(L, &LEVEL_ASSET, &id);
    if (!level) {
        return 2;
    }
    lua_newtable(L);
    bind_set_number(L, "id", id);
    bind_set_number(L, "tile_size", level->tile_h);
    bind_set_number(L, "tile_width", level->tile_w);
    lua_pushstring(L, level->surface_fault);
    lua_setfield(L, -2, "surface_fault");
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
    Scene *scene = bind_changing(L)->sim->scene;
    bind_table(L, 1, "the levels");
    Rect room = bind_rect(L, 2, "the bounds");
    int count = (int)lua_rawlen(L, 1);
    PlacedLevel *levels = lua_newuserdatauv(L, (size_t)count * sizeof *levels, 0);
    int item = lua_gettop(L) + 1;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, i + 1);
        levels[i] = (PlacedLevel){whole_field(L, item, "id"), whole_field(L, item, "x"),
                                  whole_field(L, item, "y")};
        lua_getfield(L, item, "id");
        bind_level(L, -1);
        lua_pop(L, 2);
    }
    Box box = {(int)room.x, (int)room.y, (int)room.w, (int)room.h};
    if (!placed_levels_set(scene, levels, count, box)) {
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
    placed_levels_keep(scene_of(L));
    bind_table(L, 1, "the ids");
    for (int i = 1; lua_rawgeti(L, 1, i) == LUA_TNUMBER; i++) {
        assets_get(script->assets, &LEVEL_ASSET, (AssetId)lua_tointeger(L, -1));
        lua_pop(L, 1);
    }
    return 0;
}

// native.level_sorting_fault(id): a message, if a layer asks for a sorting layer that is not there.
static int sorting_fault(lua_State *L) {
    Error error;
    if (sorting_check_level(&scene_of(L)->layers, bind_level(L, 1), &error)) {
        return 0;
    }
    lua_pushstring(L, error.text);
    return 1;
}

static void open_level(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"level_load", load},
                                      {"level_expect", expect},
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
