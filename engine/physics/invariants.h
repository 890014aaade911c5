// What must always be true of bodies and of the world, as conditions for `assert`. A false result
// is a bug in the engine: the bindings refuse bad values before they reach physics. The release
// build never calls these. Private to physics/.
#pragma once

#include "physics/world.h"

static inline bool physics_size_is_valid(int w, int h) {
    return min_int(w, h) >= 1 && max_int(w, h) <= PHYSICS_MAX_SIZE;
}

static inline bool physics_layer_is_valid(int layer) {
    return layer >= 0 && layer < PHYSICS_LAYERS;
}

// Whether the body's numbers are finite and within the ranges that body.h gives.
bool physics_body_is_valid(const Body *body);
// Whether `body` points at a live body of this world. A pointer goes stale when the pool grows.
bool physics_owns_body(const PhysicsWorld *world, const Body *body);
// Whether every body is valid and listed in the broadphase, and the counts match the bodies.
bool physics_world_is_valid(const PhysicsWorld *world);
