// Copies the tables that dev/overlay.lua returns. Each reader takes a field of the table on top of
// the stack, and a missing field reads as zero, white or "".
#include "script/overlay_scene.h"

#include "script/bind.h"

#include <stdlib.h>

static double read_number(lua_State *L, const char *key) {
    lua_getfield(L, -1, key);
    double value = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return isfinite(value) ? value : 0;
}

static void read_text(lua_State *L, const char *key, char *text, size_t size) {
    lua_getfield(L, -1, key);
    snprintf(text, size, "%s", lua_isstring(L, -1) ? lua_tostring(L, -1) : "");
    lua_pop(L, 1);
}

static Color read_color(lua_State *L) {
    char text[16];
    Color color = COLOR_WHITE;
    read_text(L, "color", text, sizeof text);
    color_parse(text, &color);
    return color;
}

static Rect read_rect(lua_State *L, const char *key) {
    Rect rect = {0};
    if (lua_getfield(L, -1, key) == LUA_TTABLE) {
        rect = (Rect){read_number(L, "x"), read_number(L, "y"), read_number(L, "w"),
                      read_number(L, "h")};
    }
    lua_pop(L, 1);
    return rect;
}

// Calls `add` with each item of the list on top of the stack.
static void read_list(lua_State *L, const char *key, OverlayScene *scene,
                      void (*add)(lua_State *L, OverlayScene *scene)) {
    lua_getfield(L, -1, key);
    lua_Integer count = lua_istable(L, -1) ? luaL_len(L, -1) : 0;
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(L, -1, i);
        add(L, scene);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void reserve(lua_State *L, void *items, int *capacity, int wanted, size_t item_size) {
    if (!array_reserve(items, capacity, wanted, item_size)) {
        bind_out_of_memory(L);
    }
}

static void add_point(lua_State *L, OverlayScene *scene) {
    Vec2 point = {read_number(L, "x"), read_number(L, "y")};
    reserve(L, &scene->points, &scene->point_capacity, scene->point_count + 1, sizeof point);
    scene->points[scene->point_count++] = point;
}

static void add_mark(lua_State *L, OverlayScene *scene) {
    static const char *const SHAPES[] = {"rect", "path", "arrow", NULL};
    int table = lua_gettop(L);
    OverlayMark mark = {.first_point = scene->point_count};
    mark.shape = (MarkShape)bind_choice_field(L, table, "shape", SHAPES);
    mark.color = read_color(L);
    mark.rect = read_rect(L, "rect");
    mark.label_inside = bind_boolean_field(L, table, "label_inside", false);
    read_text(L, "label", mark.label, sizeof mark.label);
    read_list(L, "points", scene, add_point);
    mark.point_count = scene->point_count - mark.first_point;
    reserve(L, &scene->marks, &scene->mark_capacity, scene->mark_count + 1, sizeof mark);
    scene->marks[scene->mark_count++] = mark;
}

static void add_handle(lua_State *L, OverlayScene *scene) {
    OverlayHandle handle = {.zone.corner = (int)read_number(L, "corner")};
    memcpy(handle.zone.room, scene->room, sizeof scene->room);
    read_text(L, "list", handle.zone.list, sizeof handle.zone.list);
    read_text(L, "name", handle.zone.name, sizeof handle.zone.name);
    handle.color = read_color(L);
    handle.rect = read_rect(L, "rect");
    handle.other_corners = read_rect(L, "other_corners");
    Rect least = read_rect(L, "least_size");
    handle.least_size = (Vec2){least.w, least.h};
    handle.movable = bind_boolean_field(L, lua_gettop(L), "movable", false);
    reserve(L, &scene->handles, &scene->handle_capacity, scene->handle_count + 1, sizeof handle);
    scene->handles[scene->handle_count++] = handle;
}

static void take_scene(lua_State *L, void *user) {
    OverlayScene *scene = user;
    lua_settop(L, 1);
    read_text(L, "room", scene->room, sizeof scene->room);
    scene->bounds = read_rect(L, "bounds");
    scene->tile_size = read_number(L, "tile_size");
    read_list(L, "marks", scene, add_mark);
    read_list(L, "handles", scene, add_handle);
    lua_getfield(L, 1, "status");
    buffer_printf(&scene->status, "%s", bind_string(L, 2, "the status"));
    if (scene->status.failed) {
        bind_out_of_memory(L);
    }
}

bool script_describe_overlay(Script *script, OverlayScene *scene, Error *error) {
    scene->mark_count = scene->handle_count = scene->point_count = 0;
    buffer_clear(&scene->status);
    Call call = {
        .entry = "overlay.describe", .phase = PHASE_VIEW, .take = take_scene, .user = scene};
    return script_call(script, &call, error);
}

void overlay_scene_free(OverlayScene *scene) {
    buffer_free(&scene->status);
    free(scene->marks);
    free(scene->handles);
    free(scene->points);
    *scene = (OverlayScene){0};
}
