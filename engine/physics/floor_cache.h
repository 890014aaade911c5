// A fast path for the commonest move: walking on level ground with nothing near. Each body caches a
// stretch of floor that is solid underneath and clear of terrain, and the step queries the terrain
// again only when the body leaves it. The result equals that of moving pixel by pixel. Whatever
// changes the terrain or a body's size must zero Body.floor_cache. Private to physics/.
#pragma once

#include "physics/mover.h"

// Caches the stretch that starts at the body and runs in its direction of travel. Returns false if
// there is none.
bool floor_cache_refill(const PhysicsWorld *world, Body *body);

static inline bool floor_cache_holds(const FloorCache *floor_cache, int x) {
    return (unsigned)(x - floor_cache->first_x) <
           (unsigned)(floor_cache->end_x - floor_cache->first_x);
}

// The stretch is unbroken, so it is enough to test the start and one pixel past the end of a move.
static inline bool floor_cache_covers(const Body *body, int dx) {
    const FloorCache *floor_cache = &body->floor_cache;
    return floor_cache->y == body->at.y && floor_cache_holds(floor_cache, body->at.x) &&
           floor_cache_holds(floor_cache, body->at.x + dx + sign_of(body->vx));
}

// Whether a grounded body can go `dx` with a floor all the way, and find no wall at the end.
static inline bool floor_cache_allows(const PhysicsWorld *world, Body *body, int dx) {
    return floor_cache_covers(body, dx) ||
           (floor_cache_refill(world, body) && floor_cache_covers(body, dx));
}
