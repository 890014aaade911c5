// Asks what would become of a body somewhere else, without changing the world: this is what path
// finding plans with. Terrain and solid bodies count, as they are now, and other actors do not.
#pragma once

#include "physics/world.h"

// The TERRAIN_ kinds that the body would meet inside the box.
unsigned physics_would_meet(PhysicsWorld *world, const Body *body, Box box);
// Whether it would have a floor right under it at `box`.
bool physics_would_stand(PhysicsWorld *world, const Body *body, Box box);
// Moves `copy`, a copy of the actor `body`, exactly as a step of `dt` seconds would. Returns
// whether it met a hazard.
bool physics_rehearse_step(PhysicsWorld *world, const Body *body, Body *copy, double dt);
