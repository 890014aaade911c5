// How entities look: each one's sprite, animation and paint.
#pragma once

#include "script/api/art.h"
#include "script/api/entity.h"

// What `look` in a kind and set_look can change.
typedef struct LookStyle {
    Color tint;
    double alpha, angle, speed;
    Vec2 scale, offset;
    Depth depth;
    bool visible, mirror;
} LookStyle;

typedef struct Look {
    Handle entity;
    AssetId sheet; // or 0, for a plain box
    bool draws_itself;
    LookStyle style;
    Animation animation;
    Vec2 unmoved; // root motion of under a pixel, still to be made
    Color flash;
    double flash_seconds;
} Look;

// Where and how large a look's entity is. A left-behind look keeps its last one.
typedef struct Stance {
    Vec2 feet;
    int w, h, facing;
} Stance;

// The look of an entity of the room just left, which stays in view while the camera crosses.
typedef struct Afterlook {
    Look look;
    Stance stance;
} Afterlook;

// In the arena.
typedef struct Looks {
    Pool pool;
    Handle *in_order; // of spawning; a removed one stays until the next step
    int count, capacity;
    bool unsettled; // one of them may be flashing, or removed
    Afterlook *left_behind;
    int left_behind_count, left_behind_capacity;
} Looks;

// NULL once the look or its entity has been removed.
static inline Look *looks_get(const Sim *sim, Handle handle) {
    Look *look = pool_get(&sim->looks->pool, handle);
    return look && entity_get(sim, look->entity) ? look : NULL;
}

// The look whose handle is at `index`.
Look *looks_check(lua_State *L, int index);
// Where its entity is after the last tick.
Stance looks_stance(Script *script, const Look *look);
// Where it is drawn, `fraction` of the way through that tick.
Vec2 looks_drawn_feet(Script *script, const Look *look, double fraction);
// The scale that its sprite is drawn at, negative where it is mirrored.
Vec2 looks_scale(const Look *look, int facing);
// Where its sprite's pivot is, from the feet.
Vec2 looks_anchor(const Look *look, int facing);
void looks_draw(Script *script, DrawList *list, double fraction);
