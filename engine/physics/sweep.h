// A sweep is the route that a body has taken since the last step. Touches and triggers are tested
// along it, so that a fast body skips nothing. It is a straight line from (from_x, from_y) to the
// body's position, plus a bend wherever a wall, a slope or physics_move changed its course. Bends
// are kept in the arena until sweeps_clear ends the step. Private to physics/.
#pragma once

#include "physics/broadphase.h"

// Adds a bend. `time` is the fraction of the step that had passed, and never decreases along a
// sweep.
void sweep_bend(PhysicsWorld *world, Body *body, Vec2 feet, double time);
// The first bend, or the body's position if there is none.
Vec2 sweep_first_bend(const PhysicsWorld *world, const Body *body);
// The last bend, or the start of the sweep if there is none.
Vec2 sweep_last_bend(const PhysicsWorld *world, const Body *body);

// A box around every position that the body's box has had.
Box sweep_bounds(const PhysicsWorld *world, const Body *body);
// The farthest that any sweep with bends reaches beyond its body's box, in pixels.
int sweeps_longest_reach(const PhysicsWorld *world);

// Whether a sweep overlaps a fixed box, or another sweep at the same moment. An overlap that is
// there at the start but not at the end does not count: the previous step reported it.
bool sweep_meets(const PhysicsWorld *world, const Body *body, Box still);
bool sweeps_meet(const PhysicsWorld *world, const Body *a, const Body *b);

void sweeps_clear(PhysicsWorld *world);
