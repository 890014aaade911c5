// The scene is the part of the simulation that says what the player sees: the levels in play, the
// look of each entity, the particles and the sorting layers. It lives in the arena, so it rewinds
// with the game. Ticks change it; scene/view.h turns it into pixels and changes nothing.
#pragma once

#include "camera/brain.h"
#include "gfx/particles.h"
#include "scene/effects.h"
#include "scene/lights.h"
#include "scene/looks.h"
#include "scene/placed_levels.h"
#include "scene/sorting.h"

// The rest of the game, which must outlive the scene.
typedef struct SceneLinks {
    Arena *arena;
    Assets *assets;
    PhysicsWorld *physics;
    const CameraBrain *camera;
    // Returns an entity's body and sets `facing` to 1 or -1. Returns NULL for a removed entity.
    Body *(*find_body)(void *user, Handle entity, int *facing);
    void *user;
} SceneLinks;

// What game.lua says about the screen.
typedef struct ScreenSettings {
    int w, h;            // the game's resolution
    bool screen_grid;    // things are placed on the window's pixels, not on the art's
    bool crop_x, crop_y; // otherwise a window with room to spare shows more of the world
    Color background;    // unless the current level has its own
} ScreenSettings;

struct Scene {
    SceneLinks links;
    ScreenSettings screen;
    SortingLayers layers;
    AssetId font; // 0 for the built-in font
    PlacedLevels levels;
    Looks looks;
    Particles particles;
    EasedEffects effects;
    Lights lights;
    double time; // in game seconds, for animated tiles and flickering lamps
};

// Returns NULL when the arena is full. The scene is freed with its arena.
Scene *scene_create(SceneLinks links, uint64_t seed);
// Advances the particles and the animated tiles by `dt` seconds.
void scene_step_particles_and_time(Scene *scene, double dt);
// `fraction` goes from the previous tick to the last.
void scene_draw_particles(const Scene *scene, DrawList *list, double fraction);
