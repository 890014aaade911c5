#include "script/api/camera_values.h"

#define AREA_TYPE "corbel.camera_area"
#define LIMIT BIND_COORDINATE_LIMIT

// In the order of their enums. Scripts may not name the last style: they give a function.
static const char *const STYLES[] = {"cut",     "linear",   "ease_in_out", "ease_in", "ease_out",
                                     "hard_in", "hard_out", "custom",      NULL};
static const char *const SHAKE_SHAPES[] = {"recoil", "bump", "explosion", "rumble", "noise", NULL};

static Vec2 point_at(lua_State *L, int index) {
    return (Vec2){bind_number_field(L, index, "x", -LIMIT, LIMIT, 0),
                  bind_number_field(L, index, "y", -LIMIT, LIMIT, 0)};
}

// A point, or one number for both axes; false or nil is zero.
static Vec2 pair_field(lua_State *L, int index, const char *key) {
    Vec2 pair = {0, 0};
    if (lua_getfield(L, index, key) == LUA_TTABLE) {
        pair = point_at(L, lua_gettop(L));
    } else if (lua_toboolean(L, -1)) {
        pair.x = pair.y = bind_coordinate(L, -1, key);
    }
    lua_pop(L, 1);
    return pair;
}

static double number_field(lua_State *L, int index, const char *key) {
    return pair_field(L, index, key).x;
}

// A number is where the centre is held, and true holds it wherever it is.
static void read_lock(lua_State *L, int index, const char *key, CameraLock *lock) {
    if (lua_getfield(L, index, key) == LUA_TNUMBER) {
        *lock = (CameraLock){CAMERA_LOCKED_AT, bind_coordinate(L, -1, key)};
    } else if (!lua_toboolean(L, -1)) {
        lock->kind = CAMERA_UNLOCKED;
    } else if (lock->kind == CAMERA_UNLOCKED) {
        lock->kind = CAMERA_LOCKED_HERE;
    }
    lua_pop(L, 1);
}

void camera_values_rail(lua_State *L, int index, CameraRail *rail) {
    int count = lua_istable(L, index) ? (int)lua_rawlen(L, index) : 0;
    rail->count = count < 2 ? 0 : min_int(count, CAMERA_RAIL_POINT_LIMIT);
    for (int i = 0; i < rail->count; i++) {
        lua_rawgeti(L, index, i + 1);
        bind_table(L, -1, "a point of the rail");
        rail->points[i] = point_at(L, lua_gettop(L));
        lua_pop(L, 1);
    }
}

// native.camera_along(points, share): the point that far along a rail, and the rail's length.
static int along(lua_State *L) {
    CameraRail rail;
    camera_values_rail(L, 1, &rail);
    luaL_argcheck(L, rail.count > 0, 1, "a rail needs two points");
    double length = camera_rail_length(&rail);
    Vec2 point = camera_rail_point(&rail, length * bind_number(L, 2, "the share", 0, 1));
    lua_pushnumber(L, point.x);
    lua_pushnumber(L, point.y);
    lua_pushnumber(L, length);
    return 3;
}

void camera_values_tuning(lua_State *L, int index, CameraDef *def) {
    bind_table(L, index, "the camera's settings");
    def->priority = (int)number_field(L, index, "priority");
    def->offset = pair_field(L, index, "offset");
    def->damping = (Vec2){number_field(L, index, "damping_x"), number_field(L, index, "damping_y")};
    def->look_ahead = number_field(L, index, "look_ahead");
    def->look_ahead_y = number_field(L, index, "look_ahead_y");
    def->look_ahead_speed = number_field(L, index, "look_ahead_speed");
    def->look_ahead_stays = bind_boolean_field(L, index, "look_ahead_stays", false);
    read_lock(L, index, "lock_x", &def->lock_x);
    read_lock(L, index, "lock_y", &def->lock_y);
    def->roll = number_field(L, index, "roll");
    def->noise = number_field(L, index, "noise");
    def->noise_frequency = bind_number_field(L, index, "noise_frequency", 0, LIMIT, 0);
    def->dead_zone = pair_field(L, index, "dead_zone");
    def->hard_limits = pair_field(L, index, "hard_limits");
    def->max_speed = number_field(L, index, "max_scroll_speed");
    def->slowing = number_field(L, index, "slowing_distance");
    def->zoom = maths_clamp(bind_number_field(L, index, "zoom", 0, INFINITY, 1), CAMERA_LEAST_ZOOM,
                            CAMERA_GREATEST_ZOOM);
    def->zoom_damping = number_field(L, index, "zoom_damping");
    def->platform_snap = bind_boolean_field(L, index, "platform_snap", false);
    def->line_of_sight = bind_boolean_field(L, index, "line_of_sight", false);
    def->fit = bind_boolean_field(L, index, "fit", true);
    def->frame = bind_boolean_field(L, index, "frame", false);
}

void camera_values_blend(lua_State *L, int index, CameraBlend *blend) {
    bind_table(L, index, "the blend");
    *blend = (CameraBlend){.style = (CameraStyle)bind_choice_field(L, index, "style", STYLES),
                           .duration = bind_number_field(L, index, "duration", 0, LIMIT, 0)};
    if (blend->style == CAMERA_STYLE_CUSTOM) {
        lua_getfield(L, index, "samples");
        bind_table(L, -1, "the samples");
        for (int i = 0; i < CAMERA_CURVE_SAMPLES; i++) {
            lua_rawgeti(L, -1, i + 1);
            blend->samples[i] = (float)bind_number(L, -1, "a weight", -1, 2);
            lua_pop(L, 1);
        }
        lua_pop(L, 1);
    }
}

CameraShake camera_values_shake(lua_State *L, int index) {
    bind_table(L, index, "the shake");
    double size = number_field(L, index, "amplitude") * number_field(L, index, "force");
    return (CameraShake){
        .shape = (CameraShakeShape)bind_choice_field(L, index, "shape", SHAKE_SHAPES),
        .amplitude = maths_clamp(size, -LIMIT / CAMERA_SHAKE_LIMIT, LIMIT / CAMERA_SHAKE_LIMIT),
        .duration = bind_number_field(L, index, "duration", 0, LIMIT, 0),
        .direction = pair_field(L, index, "direction"),
        .seed = (uint64_t)bind_number_field(L, index, "seed", 0, 0x1p53, 0),
        .source = pair_field(L, index, "source"),
        .range = number_field(L, index, "range"),
        .confined = bind_boolean_field(L, index, "confined", false),
    };
}

const CameraArea *camera_values_area(lua_State *L, int index) {
    return luaL_checkudata(L, index, AREA_TYPE);
}

static bool read_polygon(lua_State *L, int index, CameraArea *area, Error *error) {
    Vec2 points[CAMERA_AREA_POINT_LIMIT];
    int count = (int)lua_rawlen(L, index);
    for (int i = 0; i < min_int(count, COUNT_OF(points)); i++) {
        lua_rawgeti(L, index, i + 1);
        bind_table(L, -1, "a corner");
        points[i] = point_at(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    return camera_area_polygon(area, points, count, error);
}

// native.camera_shape(outline): an area and its size in square pixels, or nil and what is wrong.
static int make_shape(lua_State *L) {
    bind_table(L, 1, "the area");
    CameraArea *area = lua_newuserdatauv(L, sizeof *area, 0);
    luaL_setmetatable(L, AREA_TYPE);
    Error error;
    if (lua_getfield(L, 1, "points") != LUA_TTABLE) {
        *area = (CameraArea){.bounds = bind_rect(L, 1, "the area")};
    } else if (!read_polygon(L, lua_gettop(L), area, &error)) {
        return bind_push_failure(L, &error);
    }
    lua_pop(L, 1);
    lua_pushnumber(L, camera_area_size(area));
    return 2;
}

// native.camera_outline(area): its bounds, and its corners if it is a polygon.
static int outline(lua_State *L) {
    const CameraArea *area = camera_values_area(L, 1);
    bind_push_rect(L, area->bounds);
    if (area->point_count == 0) {
        return 1;
    }
    lua_createtable(L, area->point_count, 0);
    for (int i = 0; i < area->point_count; i++) {
        bind_push_point(L, area->points[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 2;
}

static int distance(lua_State *L) {
    Vec2 point = {luaL_checknumber(L, 2), luaL_checknumber(L, 3)};
    lua_pushnumber(L, camera_area_distance(camera_values_area(L, 1), point));
    return 1;
}

static void push_name_set(lua_State *L, const char *const *names, int count) {
    lua_createtable(L, 0, count);
    for (int i = 0; i < count; i++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, names[i]);
    }
}

static int limits(lua_State *L) {
    lua_newtable(L);
    push_name_set(L, STYLES, CAMERA_STYLE_CUSTOM);
    lua_setfield(L, -2, "styles");
    push_name_set(L, SHAKE_SHAPES, COUNT_OF(SHAKE_SHAPES) - 1);
    lua_setfield(L, -2, "shake_shapes");
    bind_set_number(L, "curve_samples", CAMERA_CURVE_SAMPLES);
    bind_set_number(L, "rail_points", CAMERA_RAIL_POINT_LIMIT);
    bind_set_number(L, "members", CAMERA_MEMBER_LIMIT);
    return 1;
}

void camera_values_open(lua_State *L) {
    luaL_newmetatable(L, AREA_TYPE);
    lua_pop(L, 1);
    bind_native(L, (const luaL_Reg[]){{"camera_shape", make_shape},
                                      {"camera_outline", outline},
                                      {"camera_distance", distance},
                                      {"camera_along", along},
                                      {"camera_limits", limits},
                                      {NULL, NULL}});
}
