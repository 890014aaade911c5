// Paths.
#include "nav/nav.h"
#include "script/api/entity.h"
#include "script/bind.h"
#include "script/probes.h"

#include <stdlib.h>

enum { DEFAULT_LIMIT = 100000, HIGHEST_LIMIT = 1000000 };

// It is called in protected mode, so that its caller can free the path.
static int push_path(lua_State *L) {
    const NavPath *path = lua_touserdata(L, 1);
    lua_createtable(L, path->count, 0);
    for (int i = 0; i < path->count; i++) {
        NavPoint point = path->points[i];
        bind_push_point(L, (Vec2){point.at.x, point.at.y});
        if (point.jump > 0) {
            bind_set_number(L, "jump", point.jump);
            bind_set_number(L, "speed", point.speed);
        }
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

static int bind_pixel(lua_State *L, int index, const char *what) {
    return (int)maths_round(
        bind_number(L, index, what, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE));
}

// native.nav_path(entity, x, y, speed, jump_speed, step, limit): a list of points, or nil and why.
static int find_path(lua_State *L) {
    NavRequest request = {.body = entity_check_body(L, 1)};
    request.goal.x = bind_pixel(L, 2, "the path's x");
    request.goal.y = bind_pixel(L, 3, "the path's y");
    request.speed = bind_number(L, 4, "speed", 1, PHYSICS_MAX_SPEED);
    request.jump_speed = bind_number(L, 5, "jump_speed", 0, PHYSICS_MAX_SPEED);
    request.step = bind_integer(L, 6, "step", 1, TERRAIN_MAX_CELL);
    request.limit =
        lua_isnoneornil(L, 7) ? DEFAULT_LIMIT : bind_integer(L, 7, "limit", 1, HIGHEST_LIMIT);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a live entity always has a body.
    if (request.body->gravity < 0) {
        bind_fail(L, "a path needs a body that falls or flies, but its gravity is negative");
    }
    NavPath path;
    NavResult result = nav_find_path(bind_reading(L)->sim->physics, request, &path);
    if (result == NAV_OUT_OF_MEMORY) {
        bind_out_of_memory(L);
    }
    if (result != NAV_FOUND) {
        lua_pushnil(L);
        lua_pushstring(L, result == NAV_LIMIT ? "limit" : "unreachable");
        return 2;
    }
    lua_pushcfunction(L, push_path);
    lua_pushlightuserdata(L, &path);
    int status = lua_pcall(L, 1, 1, 0);
    free(path.points);
    return status == LUA_OK ? 1 : lua_error(L);
}

// native.nav_show(entity, path, first): draws the path in the overlay, from that point on.
static int show(lua_State *L) {
    Script *script = script_of(L);
    const Body *body = entity_check_body(L, 1);
    bind_table(L, 2, "the path");
    Vec2 from = {body->at.x, body->at.y};
    int index = bind_integer(L, 3, "the first point", 1, INT32_MAX);
    for (; script->probes.on && lua_rawgeti(L, 2, index) == LUA_TTABLE; index++) {
        int point = lua_gettop(L);
        Vec2 to = {bind_number_field(L, point, "x", -1e9, 1e9, 0),
                   bind_number_field(L, point, "y", -1e9, 1e9, 0)};
        probes_note(script, PROBE_RAY, (Rect){from.x, from.y, to.x - from.x, to.y - from.y}, true);
        probes_note(script, PROBE_CIRCLE, (Rect){to.x, to.y, 2, 2}, true);
        from = to;
        lua_settop(L, 3);
    }
    return 0;
}

static void open_nav(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"nav_path", find_path}, {"nav_show", show}, {NULL, NULL}});
}

const Binding NAV_BINDING = {.open = open_nav};
