#include "script/game_calls.h"

#include "base/hash.h"
#include "script/bind.h"

static void take_text(lua_State *L, void *text) {
    call_take_text(L, 1, text);
}

bool script_title(Script *script, Buffer *title, Error *error) {
    Call call = {.entry = "title", .phase = PHASE_VIEW, .take = take_text, .user = title};
    return script_call(script, &call, error);
}

static void take_resolution(lua_State *L, void *user) {
    int **sides = user;
    *sides[0] = (int)luaL_checkinteger(L, 1);
    *sides[1] = (int)luaL_checkinteger(L, 2);
}

bool script_resolution(Script *script, int *width, int *height, Error *error) {
    int *sides[] = {width, height};
    Call call = {
        .entry = "resolution", .phase = PHASE_VIEW, .take = take_resolution, .user = sides};
    return script_call(script, &call, error);
}

static void take_footprint(lua_State *L, void *user) {
    Footprint *footprint = user;
    size_t size;
    const char *room = luaL_checklstring(L, 2, &size);
    snprintf(footprint->room_id, sizeof footprint->room_id, "%s", room);
    footprint->dead = lua_toboolean(L, 3);
    if (!lua_isnil(L, 1)) {
        footprint->box = bind_rect(L, 1, "the player's box");
        footprint->room = hash_bytes(1, room, size);
    }
}

bool script_footprint(Script *script, Footprint *footprint, Error *error) {
    *footprint = (Footprint){0};
    Call call = {
        .entry = "footprint", .phase = PHASE_VIEW, .take = take_footprint, .user = footprint};
    return script_call(script, &call, error);
}

bool script_trace_line(Script *script, Buffer *line, Error *error) {
    Call call = {.entry = "trace", .phase = PHASE_VIEW, .take = take_text, .user = line};
    return script_call(script, &call, error);
}

static int push_path(lua_State *L, void *path) {
    lua_pushstring(L, *(const char **)path);
    return 1;
}

bool script_check_syntax(Script *script, const char *path, Error *error) {
    Call call = {
        .entry = "modules.check_syntax", .phase = PHASE_VIEW, .push = push_path, .user = &path};
    return script_call(script, &call, error);
}

bool script_write_save(Script *script, Error *error) {
    return script_call(script, &(Call){.entry = "save.autosave", .phase = PHASE_TICK}, error);
}
