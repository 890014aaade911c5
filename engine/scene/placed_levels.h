// The levels in play: the current room's, and its neighbours' around it. Placing them gives their
// terrain to the physics world and their layers to each frame. Positions are in pixels, in the
// current room's coordinates.
#pragma once

#include "assets/assets.h"
#include "camera/view.h"
#include "gfx/draw.h"
#include "level/edits.h"
#include "physics/fractions.h"

typedef struct Scene Scene;

typedef struct PlacedLevel {
    AssetId id;
    int x, y; // of the level's (0, 0)
} PlacedLevel;

// The current room's level is the last.
typedef struct PlacedLevels {
    PlacedLevel *items;
    PlacedTerrain *terrains;
    LevelEdits *edits; // one for each level
    int count, capacity, terrain_capacity, edit_capacity;
    bool has_surfaces;
} PlacedLevels;

// Replaces the levels in play, which must all be loaded, and drops their edits. `room` becomes the
// physics world's bounds. Returns false when the arena is full.
bool placed_levels_set(Scene *scene, const PlacedLevel *levels, int count, Box room);
// Marks them as in use, so that the asset store keeps them. Call it on every tick.
void placed_levels_keep(const Scene *scene);

const Level *placed_levels_level(const Scene *scene, int index);
// NULL if that level has none.
const LevelEdits *placed_levels_edits(const Scene *scene, int index);
// Changes a tile, for drawing and for physics. See level_edit.
LevelEditResult placed_levels_edit(Scene *scene, int index, LevelSpot spot, int64_t number);

// Of the tiles that the body stands on: ordinary ground if it is in the air or on another body.
LevelSurface placed_levels_surface(const Scene *scene, const Body *body);
// Carries the body along a conveyor for `dt` seconds, and scales its drag by the floor's friction.
// Call it before the physics step.
void placed_levels_apply_surface(Scene *scene, Body *body, MoveCarry *carry, double dt);

typedef enum LevelSide { LEVEL_BEHIND_ENTITIES, LEVEL_IN_FRONT_OF_ENTITIES } LevelSide;

// Records the map layers on one side of the entities, in the sorting layer "map" or "map_front"
// unless they ask for another. Outside every level, the nearest one's edge carries on.
void placed_levels_draw(const Scene *scene, DrawList *list, const CameraView *camera,
                        LevelSide side);
// That level's background colour, or else the game's. An index of -1 gives the game's.
Color placed_levels_background(const Scene *scene, int index);
