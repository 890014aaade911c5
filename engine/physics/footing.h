// What lies just ahead of a body that walks: the test by which enemies turn at ledges. It changes
// nothing, and takes a mutable world only for its scratch lists.
#pragma once

#include "physics/world.h"

// Whether the floor that the body would find at `from` fails to go on to `to`: it is missing there,
// is a step down that no slope makes, or has a hazard on it. Both are x positions, in pixels.
bool physics_floor_ends(PhysicsWorld *world, const Body *body, double from, double to);
