// Keeps one body at an offset from another, down to the part of a pixel, so that the two are drawn
// moving as one. The caller holds the link, and calls these on each side of physics_step.
#pragma once

#include "physics/world.h"

// Before a step: puts the child at its place with its parent's velocity. With `teleport`, the way
// there is not drawn, and a solid carries nothing along it.
void physics_follow(PhysicsWorld *world, Body *child, const Body *parent, int dx, int dy,
                    bool teleport);

// After a step: corrects the child's place, as if the step had left it there. A solid is left for
// the next step to correct, because it must carry its riders.
void physics_catch_up(PhysicsWorld *world, Body *child, const Body *parent, int dx, int dy);
