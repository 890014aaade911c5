// What the bindings for drawing, looks and particles share: colours, sheets and sorting layers.
#pragma once

#include "gfx/particles.h"
#include "gfx/text.h"
#include "script/bind.h"

enum { SORTING_LAYER_LIMIT = 32, SORTING_NAME_SIZE = 32, SORTING_ORDER_LIMIT = 1000000 };

// In the arena. What game.lua says about drawing, and the simulated part of what is drawn.
typedef struct Art {
    char layer_names[SORTING_LAYER_LIMIT][SORTING_NAME_SIZE];
    bool sorts_by_y[SORTING_LAYER_LIMIT];
    int layer_count;
    int map_layer, entity_layer, map_front_layer, front_layer;
    int width, height;
    bool screen_grid, crop_x, crop_y;
    Color background;
    AssetId font; // or 0

    double time; // in game seconds, for animated tiles
    Particles particles;
} Art;

// The layer named "hud", which comes after the game's.
enum { HUD_LAYER = SORTING_LAYER_LIMIT };

// "#rrggbb" and its like, or { r, g, b, a } from 0 to 1.
Color art_color(lua_State *L, int index, const char *what);
Color art_color_field(lua_State *L, int index, const char *key, Color fallback);
// A number for both axes, or { x, y } by name.
Vec2 art_pair_field(lua_State *L, int index, const char *key, double limit, Vec2 fallback);
// A sorting layer's name; "hud" only if it is allowed.
int art_layer(lua_State *L, int index, bool allow_hud);
// Reads the fields `layer` and `order` into `depth`.
void art_depth_fields(lua_State *L, int index, Depth *depth);

// Loads a sprite: a file's name, or a table with one as its `sheet`.
AssetId art_load_sheet(lua_State *L, int index);
// NULL for 0.
const Sheet *art_sheet(Script *script, AssetId id);
// The clip whose name is at `index`.
const Clip *art_clip(lua_State *L, int index, const Sheet *sheet);

Font *art_font(Script *script);
ParticleWorld art_particle_world(Script *script);

// Gives `depth` the y that it is sorted by, if its layer does that.
static inline Depth art_depth_at(const Art *art, Depth depth, int y) {
    depth.y = depth.layer < art->layer_count && art->sorts_by_y[depth.layer] ? y : 0;
    return depth;
}
