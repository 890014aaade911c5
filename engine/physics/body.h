// A body: a box of whole pixels that moves, placed by the middle of its feet. Units are pixels and
// seconds, y down. Callers keep numbers finite; the step holds speeds and places within the limits.
#pragma once

#include "base/handle.h"
#include "physics/terrain.h"

enum {
    PHYSICS_MAX_SPEED = 60000,
    PHYSICS_MAX_SIZE = 16384,
    PHYSICS_LAYERS = 32,
    // A multiple of the tick rate, so that a whole speed covers its distance with nothing lost.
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

// Places for a body's feet; see physics/runway.h. Zeroed, it holds none.
typedef struct Runway {
    int first_x, end_x, y;
} Runway;

typedef struct Body {
    // Read and write these freely.
    double vx, vy;
    double gravity, max_fall; // the cap applies only while there is gravity
    double drag;              // speed falls by a factor of e^drag each second
    double bounce;            // the share of its speed that comes back from a hit
    double mass;              // above 0; only impulses use it
    uint32_t mask;            // a bit for each layer that it can meet
    uint8_t layer;
    int8_t holding; // the side on which it holds a wall, so that a solid there carries it; or 0
    // How far it may be shifted to slip round a corner that stops it going up, down or sideways.
    uint8_t nudge_up, nudge_down, nudge_side;
    bool lock_x, lock_y;
    bool follows_slopes; // otherwise a slope stops it as a wall does
    bool ignores_one_ways;
    bool confined;      // the world's bounds are walls to it
    bool crosses_rooms; // except where a terrain's room lies beyond them
    bool senses_hazards;
    bool dead; // meets only terrain and solids, raises no events, and queries miss it

    // Read these freely, and change them through physics/world.h.
    bool grounded, ceiling;
    int8_t wall; // the side on which the last move was blocked, or 0
    BodyType type;
    BodyPlace at;
    int w, h;
    BodyPlace previous; // where the step before the last one left it
    int64_t user;
    Handle carrier; // the solid that carried it in the last step, or 0
    Vec2 lift;      // that solid's velocity, or zero

    // The rest belongs to the step.
    BodyPlace settled; // where the last step left it
    int settled_w, settled_h;
    int from_x, from_y, last_bend; // its path; see physics/path.h
    int cell, next_in_cell, previous_in_cell;
    Runway runway;
    uint32_t last_shove; // the number of the last one that moved it
    Handle squeezer;     // a solid that failed to push it, and the way that it pushed
    int8_t squeeze_x, squeeze_y;
    bool unchecked; // was put here, and may be inside something
    bool crushed, met_hazard;
} Body;

// An odd width has its extra pixel on the right.
static inline Box body_box_at(const Body *body, int x, int y) {
    return (Box){x - (body->w >> 1), y - body->h, body->w, body->h};
}

static inline Box body_box(const Body *body) {
    return body_box_at(body, body->at.x, body->at.y);
}

// The place with its remainder: what a camera follows.
static inline Vec2 body_place_exact(BodyPlace place) {
    return (Vec2){place.x + (double)place.remainder_x / PHYSICS_SUBPIXELS,
                  place.y + (double)place.remainder_y / PHYSICS_SUBPIXELS};
}

static inline bool body_is_solid(const Body *body) {
    return body->type >= BODY_SOLID;
}

static inline void body_apply_impulse(Body *body, Vec2 impulse) {
    double limit = PHYSICS_MAX_SPEED;
    body->vx = maths_clamp(body->vx + impulse.x / body->mass, -limit, limit);
    body->vy = maths_clamp(body->vy + impulse.y / body->mass, -limit, limit);
}
