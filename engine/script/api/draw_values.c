#include "script/api/draw_values.h"

// Returns the path of a sprite's sheet, and pushes its settings as text.
static Path read_sprite(lua_State *L, int index) {
    if (lua_type(L, index) == LUA_TSTRING) {
        Path path = bind_path(L, index, "a sprite");
        lua_pushliteral(L, "");
        return path;
    }
    if (!lua_istable(L, index)) {
        bind_fail(L, "a sprite must be a file's name or a table, not %s", luaL_typename(L, index));
    }
    index = lua_absindex(L, index);
    lua_getfield(L, index, "sheet");
    Path path = bind_path(L, -1, "a sprite's sheet");
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_getfield(L, -1, "to_json");
    lua_pushvalue(L, index);
    lua_call(L, 1, 1);
    lua_replace(L, -3);
    lua_pop(L, 1);
    return path;
}

AssetId bind_sheet(lua_State *L, int index) {
    Path path = read_sprite(L, index);
    AssetId id = bind_asset(L, &SHEET_ASSET, path.text, lua_tostring(L, -1));
    lua_pop(L, 1);
    return id;
}

void bind_expect_sheet(lua_State *L, int index) {
    Path path = read_sprite(L, index);
    assets_expect(script_of(L)->assets, &SHEET_ASSET, path.text, lua_tostring(L, -1));
    lua_pop(L, 1);
}

const Clip *bind_clip(lua_State *L, int index, const Sheet *sheet) {
    const char *name = bind_string(L, index, "the clip");
    const Clip *clip = sheet_clip(sheet, clip_key(name));
    if (!clip) {
        Error error;
        sheet_no_clip(sheet, name, &error);
        bind_fail(L, "%s", error.text);
    }
    return clip;
}

Color bind_color(lua_State *L, int index, const char *what) {
    Color color = 0;
    if (lua_type(L, index) == LUA_TSTRING && color_parse(lua_tostring(L, index), &color)) {
        return color;
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) < 3) {
        const char *given = lua_type(L, index) == LUA_TSTRING
                                ? lua_pushfstring(L, "\"%s\"", lua_tostring(L, index))
                            : lua_isnone(L, index) ? "nil"
                                                   : luaL_typename(L, index);
        bind_fail(
            L, "%s must be \"#rrggbb\", \"#rrggbbaa\" or a list { r, g, b, a } from 0 to 1, not %s",
            what, given);
    }
    for (int i = 1; i <= 4; i++) {
        // An eased fade may overshoot a little; 255 is a mistake.
        int type = lua_rawgeti(L, index, i);
        if (type == LUA_TNUMBER && (lua_tonumber(L, -1) < -2 || lua_tonumber(L, -1) > 2)) {
            bind_fail(L, "a colour's channel must be from 0 to 1, not %.10g", lua_tonumber(L, -1));
        }
        double value =
            type == LUA_TNIL && i == 4 ? 1 : bind_number(L, -1, "a colour's channel", -2, 2);
        color = color << 8 | (Color)maths_round(255 * maths_clamp(value, 0, 1));
        lua_pop(L, 1);
    }
    return color >> 8 | color << 24;
}

Color bind_color_field(lua_State *L, int index, const char *key, Color fallback) {
    Color color =
        lua_getfield(L, index, key) == LUA_TNIL ? fallback : bind_color(L, lua_gettop(L), key);
    lua_pop(L, 1);
    return color;
}

Vec2 bind_pair_field(lua_State *L, int index, const char *key, double limit, Vec2 fallback) {
    int type = lua_getfield(L, index, key);
    Vec2 pair = fallback;
    if (type == LUA_TTABLE) {
        bind_known_keys(L, -1, key, (const char *[]){"x", "y", NULL});
        pair.x = bind_number_field(L, -1, "x", -limit, limit, fallback.x);
        pair.y = bind_number_field(L, -1, "y", -limit, limit, fallback.y);
    } else if (type != LUA_TNIL) {
        pair.x = pair.y = bind_number(L, -1, key, -limit, limit);
    }
    lua_pop(L, 1);
    return pair;
}

int bind_sorting_layer(lua_State *L, int index, bool allow_hud) {
    const SortingLayers *layers = &scene_of(L)->layers;
    const char *names[SORTING_LAYER_LIMIT + 2] = {0};
    for (int i = 0; i < layers->count; i++) {
        names[i] = layers->names[i];
    }
    names[layers->count] = allow_hud ? "hud" : NULL;
    int layer = bind_choice(L, index, "sorting layer", names);
    return layer == layers->count ? HUD_LAYER : layer;
}

void bind_depth_fields(lua_State *L, int index, Depth *depth) {
    if (lua_getfield(L, index, "layer") != LUA_TNIL) {
        depth->layer = bind_sorting_layer(L, -1, false);
    }
    lua_pop(L, 1);
    if (lua_getfield(L, index, "order") != LUA_TNIL) {
        depth->order = bind_integer(L, -1, "order", -SORTING_ORDER_LIMIT, SORTING_ORDER_LIMIT);
    }
    lua_pop(L, 1);
}

BlendMode bind_blend(lua_State *L, int index, bool allow_erase) {
    const char *names[] = {[BLEND_NORMAL] = "normal",
                           [BLEND_ADD] = "add",
                           [BLEND_MULTIPLY] = "multiply",
                           [BLEND_SCREEN] = "screen",
                           [BLEND_ERASE] = allow_erase ? "erase" : NULL,
                           NULL};
    return (BlendMode)bind_choice(L, index, "blend mode", names);
}

BlendMode bind_blend_field(lua_State *L, int index, BlendMode fallback) {
    BlendMode mode =
        lua_getfield(L, index, "blend") == LUA_TNIL ? fallback : bind_blend(L, -1, false);
    lua_pop(L, 1);
    return mode;
}

Look *bind_look(lua_State *L, int index) {
    Look *look = looks_get(scene_of(L), (Handle)lua_tointeger(L, index));
    if (!look) {
        bind_fail(L, "only a live entity has a look");
    }
    return look;
}

View *bind_view(lua_State *L) {
    View *view = bind_drawing(L)->view;
    if (!view->list) {
        bind_fail(L, "drawing works only inside a draw function");
    }
    return view;
}

uint8_t bind_glow(lua_State *L, int index) {
    return (uint8_t)maths_round(255 * bind_number(L, index, "glow", 0, 1));
}

void bind_emission_fields(lua_State *L, int index, Emission *emission) {
    emission->unlit = bind_boolean_field(L, index, "unlit", emission->unlit);
    if (lua_getfield(L, index, "glow") != LUA_TNIL) {
        emission->glow = bind_glow(L, -1);
    }
    lua_pop(L, 1);
}
