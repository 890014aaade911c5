// The levels that are in play: the current room's, and its neighbours' around it.
#pragma once

#include "level/draw.h"
#include "level/world_map.h"
#include "physics/world.h"
#include "script/host.h"

typedef struct PlacedLevel {
    AssetId id;
    int x, y;
} PlacedLevel;

// The current room's level is the last.
typedef struct PlacedLevels {
    PlacedLevel *items;
    PlacedTerrain *terrains;
    int count, capacity, terrain_capacity;
} PlacedLevels;

// The sorting layer that a map's layer asks for, or -1. Its name counts only for one that the game
// added: an artist's "back" need not lie behind the rest of the map.
int levels_sorting_layer(const struct Art *art, const LevelLayer *layer);

// Records the layers that lie behind the entities, or those in `front` of them, at the list's
// current depth or in the sorting layer that they name. `centre` is the camera's, in the room's
// coordinates.
void levels_draw(Script *script, DrawList *list, Vec2 centre, int64_t milliseconds, bool front);
// The current room's background colour; 0 if it has none.
Color levels_background(Script *script);

// The options of each are a JSON object; see level_assets.c.
extern const AssetType LEVEL_ASSET, LEVEL_BOUNDS_ASSET, WORLD_MAP_ASSET;

// The level whose id is at `index`.
const Level *bind_level(lua_State *L, int index);
// Adds the functions that read a level's objects and properties.
void bind_level_data(lua_State *L);
