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

// Whether a box as wide as the body is known to have a solid pixel under it.
static inline bool floor_cache_supports(const Body *body, Box box) {
    return box.w == body->w && box.y + box.h == body->floor_cache.y &&
           floor_cache_holds(&body->floor_cache, box.x + (body->w >> 1));
}

// Whether these columns are known to be solid at the body's feet, and clear of terrain up to its
// height. At either end of the stretch, the body may hang over an edge by all but one pixel.
static inline bool floor_cache_is_level(const Body *body, int left, int right) {
    const FloorCache *floor_cache = &body->floor_cache;
    int half = body->w >> 1;
    return floor_cache->y == body->at.y && floor_cache->end_x > floor_cache->first_x &&
           left >= floor_cache->first_x - half + body->w - 1 &&
           right <= floor_cache->end_x - 1 - half;
}

// Whether a grounded body can go `dx` with a floor all the way, and find no wall at the end.
static inline bool floor_cache_allows(const PhysicsWorld *world, Body *body, int dx) {
    return floor_cache_covers(body, dx) ||
           (floor_cache_refill(world, body) && floor_cache_covers(body, dx));
}
