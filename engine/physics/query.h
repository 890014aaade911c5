// Asks what is in a region or along a ray, without moving anything. Queries see the world as it is
// now, allocate nothing and cannot fail. They take a mutable world only because they use its
// scratch lists. Units are pixels, and coordinates must be finite.
#pragma once

#include "physics/world.h"

#include <assert.h>

// A box (a point is a box of one pixel), or a circle when `radius` is above 0.
typedef struct Region {
    Box box;
    Vec2 centre;
    double radius;
} Region;

// Which of the TERRAIN_ `kinds` are in the region. Solids count as solid and platforms as one-way.
unsigned physics_overlap_terrain(PhysicsWorld *world, Region region, unsigned kinds);

// Finds the living bodies on the layers of `mask` that are in the region, and returns how many.
// Read them with physics_found, before the next call that takes the world.
int physics_overlap_bodies(PhysicsWorld *world, Region region, uint32_t mask);

static inline Body *physics_found(const PhysicsWorld *world, int index) {
    assert(index >= 0 && index < world->found.count);
    return (Body *)world->bodies.items + world->found.items[index];
}

// Whether anything that stops this body is inside the box.
bool physics_blocked(PhysicsWorld *world, const Body *body, Box box);
// Whether this body would have a floor, one-way or not, right under it if it were at `box`.
bool physics_supported(PhysicsWorld *world, const Body *body, Box box);

typedef struct Ray {
    Vec2 from, to;
    unsigned kinds;     // of terrain; a one-way floor stops only a ray that comes down onto it
    uint32_t mask;      // the layers of the living bodies that stop it
    const Body *ignore; // or NULL
} Ray;

typedef struct RayHit {
    Vec2 point;
    Vec2 normal; // of length 1; zero when the ray starts inside what it hits
    double distance;
    unsigned kinds;   // the TERRAIN_ kinds that were hit; a solid body counts as terrain
    const Body *body; // or NULL
} RayHit;

// Finds the nearest hit between the two ends. Returns false if there is none.
bool physics_raycast(PhysicsWorld *world, Ray ray, RayHit *hit);
