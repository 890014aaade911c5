// Lists the solid terrain in a region as boxes, for drawing its shadows. It changes nothing.
#pragma once

#include "physics/world.h"

typedef struct BoxVisitor {
    void (*visit)(void *user, Box box);
    void *user;
} BoxVisitor;

// Inside the region, the boxes cover exactly the pixels of solid terrain. They may overlap one
// another, and reach outside it. Bodies are left out.
void physics_visit_solid_terrain(const PhysicsWorld *world, Box region, BoxVisitor visitor);
