// The native half of runtime/lights.lua, and corbel.draw's functions for light.
#include "base/hash.h"
#include "script/api/draw_values.h"
#include "script/api/level.h"

#define DEFAULT_RADIUS 64
#define ANGLE_LIMIT 1e9

// Reads the options at `index`, whose keys have been checked.
static Lamp lamp_at(lua_State *L, int index) {
    Lamp lamp = {0};
    Light *light = &lamp.light;
    light->color = bind_color_field(L, index, "color", COLOR_WHITE);
    light->radius = bind_number_field(L, index, "radius", 0, LIGHT_RADIUS_LIMIT, DEFAULT_RADIUS);
    light->intensity = bind_number_field(L, index, "intensity", 0, LIGHT_INTENSITY_LIMIT, 1);
    light->angle = bind_number_field(L, index, "angle", -ANGLE_LIMIT, ANGLE_LIMIT, 0);
    light->spread = bind_number_field(L, index, "spread", 0, 2 * MATHS_PI, 0);
    light->shadows = bind_boolean_field(L, index, "shadows", true);
    if (lua_getfield(L, index, "bands") != LUA_TNIL) {
        light->bands = bind_integer(L, -1, "bands", 0, LIGHT_BAND_LIMIT);
    }
    lua_pop(L, 1);
    lamp.flicker = bind_number_field(L, index, "flicker", 0, 1, 0);
    return lamp;
}

#define LIGHT_KEYS "radius", "color", "intensity", "angle", "spread", "shadows", "bands", "flicker"

static Lamp placed_lamp_at(lua_State *L, int index) {
    bind_known_keys(L, index, "a light", (const char *[]){LIGHT_KEYS, "x", "y", NULL});
    Lamp lamp = lamp_at(L, index);
    const double far = BIND_COORDINATE_LIMIT;
    lamp.at.x = bind_number_field(L, index, "x", -far, far, 0);
    lamp.at.y = bind_number_field(L, index, "y", -far, far, 0);
    return lamp;
}

static int set_lamp(lua_State *L, Lamp lamp) {
    LampResult result = lights_set(scene_of(L), lamp);
    if (result == LAMP_TOO_MANY) {
        bind_fail(L, "a room and its neighbours may have at most %d lights", LAMP_LIMIT);
    } else if (result == LAMP_OUT_OF_MEMORY) {
        bind_out_of_memory(L);
    }
    return 0;
}

// native.light_check(options)
static int check(lua_State *L) {
    placed_lamp_at(L, 1);
    return 0;
}

// native.light_carry(look, options or nil)
static int carry(lua_State *L) {
    Handle look = (Handle)lua_tointeger(L, 1);
    if (lua_isnoneornil(L, 2)) {
        lights_remove(scene_of(L), look);
        return 0;
    }
    Lamp lamp = placed_lamp_at(L, 2);
    bind_look(L, 1);
    lamp.look = look;
    lamp.seed = (uint32_t)hash_int(0, (int64_t)look);
    return set_lamp(L, lamp);
}

// native.light_fix(options, dx, dy) adds a lamp; with no arguments, it drops all fixed lamps.
static int fix(lua_State *L) {
    if (lua_gettop(L) == 0) {
        scene_of(L)->lights.fixed.count = 0;
        return 0;
    }
    Lamp lamp = placed_lamp_at(L, 1);
    // From the place in its own room, so that it flickers alike from either side of a join.
    lamp.seed = (uint32_t)hash_double(hash_double(0, lamp.at.x), lamp.at.y);
    Vec2 offset = bind_point(L, 2);
    lamp.at = (Vec2){lamp.at.x + offset.x, lamp.at.y + offset.y};
    return set_lamp(L, lamp);
}

// native.lights_cross(dx, dy, the looks that stay)
static int cross(lua_State *L) {
    Vec2 offset = bind_point(L, 1);
    bind_table(L, 3, "the looks");
    for (int i = 1; lua_rawgeti(L, 3, i) != LUA_TNIL; i++) {
        lights_keep(scene_of(L), (Handle)lua_tointeger(L, -1));
        lua_pop(L, 1);
    }
    lights_cross(scene_of(L), offset);
    return 0;
}

// native.lights_set_ambient(color or nil, what is left of a crossing)
static int set_ambient(lua_State *L) {
    Lights *lights = &scene_of(L)->lights;
    lights->ambient = lua_isnoneornil(L, 1) ? 0 : bind_color(L, 1, "ambient") | COLOR_BLACK;
    lights->crossing = bind_number(L, 2, "the crossing", 0, 1);
    return 0;
}

// native.lights_read_map_layers(on)
static int read_map_layers(lua_State *L) {
    scene_of(L)->lights.map_layers_emit = lua_toboolean(L, 1);
    return 0;
}

// native.lights_layer_fault(level): what is wrong with `unlit` or `glow` of a layer, if anything.
static int layer_fault(lua_State *L) {
    const Level *level = bind_level(L, 1);
    for (int i = 0; i < level->layer_count; i++) {
        LevelSorting bad = level->layers[i].bad_emission;
        if (bad.name) {
            Error error;
            error_at(&error, bad.file, bad.line, "layer '%s': %s", level->layers[i].name, bad.name);
            lua_pushstring(L, error.text);
            return 1;
        }
    }
    return 0;
}

// native.color_channels(color, what): red, green, blue and alpha, from 0 to 1.
static int color_channels(lua_State *L) {
    Color color = bind_color(L, 1, bind_string(L, 2, "what it is"));
    for (int i = 0; i < 4; i++) {
        lua_pushnumber(L, (color >> (i < 3 ? 16 - 8 * i : 24) & 255) / 255.0);
    }
    return 4;
}

// The HUD is never lit, so light goes to the world whatever the layer.
static DrawList *list_to_light(View *view) {
    return view->list == &view->frame.hud ? &view->frame.world : view->list;
}

static int light(lua_State *L) {
    View *view = bind_view(L);
    Vec2 at = bind_point(L, 1);
    bind_options(L, 3, "a light", (const char *[]){LIGHT_KEYS, NULL});
    Lamp lamp = lamp_at(L, 3);
    DrawList *list = list_to_light(view);
    int count = draw_list_light_count(list);
    if (count >= LAMP_LIMIT) {
        bind_fail(L, "a frame may draw at most %d lights", LAMP_LIMIT);
    }
    lamp.at = at;
    lamp.seed = (uint32_t)count;
    lamp_draw(&lamp, list, scene_of(L)->time);
    return 0;
}

static int ambient(lua_State *L) {
    Color color = bind_color(L, 1, "the ambient colour");
    draw_ambient(list_to_light(bind_view(L)), color);
    return 0;
}

static int unlit(lua_State *L) {
    DrawList *list = list_to_light(bind_view(L));
    if (!lua_isnoneornil(L, 1) && !lua_isboolean(L, 1)) {
        bind_fail(L, "unlit takes true or false, not %s", luaL_typename(L, 1));
    }
    list->state.emission.unlit = lua_isnoneornil(L, 1) || lua_toboolean(L, 1);
    return 0;
}

static int glow(lua_State *L) {
    DrawList *list = list_to_light(bind_view(L));
    list->state.emission.glow = bind_glow(L, 1);
    return 0;
}

static void open_lights(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"light_check", check},
                                      {"light_carry", carry},
                                      {"light_fix", fix},
                                      {"lights_cross", cross},
                                      {"lights_set_ambient", set_ambient},
                                      {"lights_read_map_layers", read_map_layers},
                                      {"lights_layer_fault", layer_fault},
                                      {"color_channels", color_channels},
                                      {"draw_light", light},
                                      {"draw_ambient", ambient},
                                      {"draw_unlit", unlit},
                                      {"draw_glow", glow},
                                      {NULL, NULL}});
}

const Binding LIGHTS_BINDING = {.open = open_lights};
