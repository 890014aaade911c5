// Reads the Lua values that the bindings for drawing, looks and particles share. As in bind.h, each
// function raises on a bad value, and `fallback` stands in for a field that is nil.
#pragma once

#include "assets/media.h"
#include "scene/view.h"
#include "script/bind.h"

static inline Scene *scene_of(lua_State *L) {
    return script_of(L)->sim->scene;
}

// "#rrggbb" and its like, or { r, g, b, a } from 0 to 1.
Color bind_color(lua_State *L, int index, const char *what);
Color bind_color_field(lua_State *L, int index, const char *key, Color fallback);
// A number for both axes, or { x, y } by name.
Vec2 bind_pair_field(lua_State *L, int index, const char *key, double limit, Vec2 fallback);
// A sorting layer's name; "hud" only if it is allowed.
int bind_sorting_layer(lua_State *L, int index, bool allow_hud);
// Reads the fields `layer` and `order` into `depth`.
void bind_depth_fields(lua_State *L, int index, Depth *depth);
// A blend mode's name; "erase" only if it is allowed.
BlendMode bind_blend(lua_State *L, int index, bool allow_erase);
BlendMode bind_blend_field(lua_State *L, int index, BlendMode fallback);

// Loads a sprite: a file's name, or a table with one as its `sheet`.
AssetId bind_sheet(lua_State *L, int index);
// Has the sprite loaded between ticks, so that bind_sheet will find it ready.
void bind_expect_sheet(lua_State *L, int index);
// The clip whose name is at `index`.
const Clip *bind_clip(lua_State *L, int index, const Sheet *sheet);
// The look whose handle is at `index`.
Look *bind_look(lua_State *L, int index);

// The view, during a draw function.
View *bind_view(lua_State *L);
// A number from 0 to 1, as Emission has it.
uint8_t bind_glow(lua_State *L, int index);
// Reads the fields `unlit` and `glow` into `emission`.
void bind_emission_fields(lua_State *L, int index, Emission *emission);
