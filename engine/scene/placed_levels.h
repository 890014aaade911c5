// The levels in play: the current room's, and its neighbours' around it. Placing them gives their
// terrain to the physics world and their layers to each frame. Positions are in pixels, in the
// current room's coordinates.
#pragma once

#include "assets/assets.h"
#include "gfx/draw.h"
#include "physics/world.h"

typedef struct Scene Scene;

typedef struct PlacedLevel {
    AssetId id;
    int x, y; // of the level's (0, 0)
} PlacedLevel;

// The current room's level is the last.
typedef struct PlacedLevels {
    PlacedLevel *items;
    PlacedTerrain *terrains;
    int count, capacity, terrain_capacity;
} PlacedLevels;

// Replaces the levels in play, which must all be loaded. `room` becomes the physics world's
// bounds. Returns false when the arena is full.
bool placed_levels_set(Scene *scene, const PlacedLevel *levels, int count, Box room);
// Marks them as in use, so that the asset store keeps them. Call it on every tick.
void placed_levels_keep(const Scene *scene);

typedef enum LevelSide { LEVEL_BEHIND_ENTITIES, LEVEL_IN_FRONT_OF_ENTITIES } LevelSide;

// Records the map layers on one side of the entities, in the sorting layer "map" or "map_front"
// unless they ask for another. `centre` is the camera's, for parallax.
void placed_levels_draw(const Scene *scene, DrawList *list, Vec2 centre, LevelSide side);
// The current level's background colour; 0 if it has none.
Color placed_levels_background(const Scene *scene);
