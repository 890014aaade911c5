// A body is a moving box of whole pixels, positioned by the middle of its bottom edge (its feet).
// Create one with physics_add_body in physics/world.h, which owns it. Set its velocity and settings
// directly, call physics_step, and read where it went.
//
// Units are pixels and seconds, with y pointing down. Callers must store only finite numbers. The
// step clamps speeds to PHYSICS_MAX_SPEED and positions to PHYSICS_MAX_COORDINATE.
#pragma once

#include "base/handle.h"
#include "physics/terrain.h"

#include <assert.h>

enum {
    PHYSICS_MAX_SPEED = 60000,
    PHYSICS_MAX_SIZE = 16384,
    PHYSICS_LAYERS = 32,
    // A multiple of the tick rate, so that a whole-number speed has no rounding error.
    PHYSICS_SUBPIXELS = TICKS_PER_SECOND << 16,
};

typedef enum BodyType {
    BODY_ACTOR,    // falls, and is stopped by terrain and solids
    BODY_GHOST,    // falls, and is stopped by nothing; it still touches and is found by queries
    BODY_SOLID,    // has no weight and is stopped by nothing; it carries, pushes and crushes actors
    BODY_PLATFORM, // as a solid, but only its top edge holds
} BodyType;

typedef struct BodyPlace {
    int x, y;
    int remainder_x, remainder_y; // in PHYSICS_SUBPIXELS, at most half a pixel either way
} BodyPlace;

// A stretch of clear, level floor: feet at height y, from first_x up to but not including end_x.
// A zeroed one is empty. See physics/floor_cache.h.
typedef struct FloorCache {
    int first_x, end_x, y;
} FloorCache;

// A box that holds no terrain. A zeroed one is empty. See physics/air_cache.h.
typedef struct AirCache {
    Box clear;
    int wait; // steps until it is worth refilling
} AirCache;

typedef struct Body {
    // Read and write these freely.
    double vx, vy;
    double gravity, max_fall; // max_fall applies only while gravity is not 0
    double drag;              // speed falls by a factor of e^drag each second
    double bounce;            // the fraction of its speed that it keeps when it rebounds
    double mass;              // above 0; only impulses use it
    uint32_t mask;            // a bit for each layer that it interacts with
    int8_t holding; // -1 or 1: it grips a wall on that side, so a moving solid there carries it
    // Corner correction: the pixels that it may be shifted to pass a corner, by direction of
    // travel.
    uint8_t nudge_up, nudge_down, nudge_side;
    bool lock_x, lock_y;
    bool follows_slopes; // otherwise a slope stops it as a wall does
    bool ignores_one_ways;
    bool confined;      // the world's bounds are walls to it
    bool crosses_rooms; // with `confined`: it may cross the bounds into a neighbouring room
    bool senses_hazards;
    bool dead; // collides only with terrain and solids, raises no events, is hidden from queries

    // Read these freely, and change them through physics/world.h.
    bool grounded, ceiling;
    int8_t wall; // the side on which the last move was blocked, or 0
    uint8_t layer;
    BodyType type;
    BodyPlace at;
    int w, h;
    BodyPlace previous; // where it was one step before `settled`, for interpolation
    int64_t user;       // the caller's id for it, which events report
    Handle carrier;     // the solid that carried it in the last step, or 0
    Vec2 lift;          // that solid's velocity, or zero

    // The rest is private to physics/.
    BodyPlace settled; // where the last step left it
    int settled_w, settled_h;
    int from_x, from_y, last_bend; // its sweep; see physics/sweep.h
    int cell, next_in_cell, previous_in_cell;
    FloorCache floor_cache;
    AirCache air_cache;
    uint32_t last_shove; // the number of the last Shove that moved it
    Handle squeezer;     // a solid that failed to push it; the direction of that push follows
    int8_t squeeze_x, squeeze_y;
    bool unchecked; // it was placed or resized, so it may be inside a wall
    bool crushed, met_hazard;
} Body;

// An odd width has its extra pixel on the right.
static inline Box body_box_at(const Body *body, int x, int y) {
    return (Box){x - (body->w >> 1), y - body->h, body->w, body->h};
}

static inline Box body_box(const Body *body) {
    return body_box_at(body, body->at.x, body->at.y);
}

// The position including its fraction of a pixel, which is what a camera follows.
static inline Vec2 body_place_exact(BodyPlace place) {
    return (Vec2){place.x + (double)place.remainder_x / PHYSICS_SUBPIXELS,
                  place.y + (double)place.remainder_y / PHYSICS_SUBPIXELS};
}

static inline bool body_is_solid(const Body *body) {
    return body->type >= BODY_SOLID;
}

static inline void body_apply_impulse(Body *body, Vec2 impulse) {
    assert(isfinite(impulse.x) && isfinite(impulse.y) && body->mass > 0);
    double limit = PHYSICS_MAX_SPEED;
    body->vx = maths_clamp(body->vx + impulse.x / body->mass, -limit, limit);
    body->vy = maths_clamp(body->vy + impulse.y / body->mass, -limit, limit);
}
