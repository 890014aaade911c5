// The way that each body has come since the last step: straight from `from` to `at`, unless a wall,
// a slope or physics_move has bent it. Private to this layer.
#pragma once

#include "physics/broadphase.h"

// `time` is the share of the step that had passed, and never less than at the bend before.
void sweep_bend(PhysicsWorld *world, Body *body, Vec2 feet, double time);
// The path's first bend, or where the body is if there is none.
Vec2 sweep_first_bend(const PhysicsWorld *world, const Body *body);
// Where its last leg starts.
Vec2 sweep_last_turn(const PhysicsWorld *world, const Body *body);

// Holds every place that the body's box has been.
Box sweep_bounds(const PhysicsWorld *world, const Body *body);
// How far the bounds of any bent path reach beyond its body's box.
int sweeps_longest_bent(const PhysicsWorld *world);

// For both, an overlap at the start that is not there at the end belongs to the step before.
bool sweep_meets(const PhysicsWorld *world, const Body *body, Box still);
bool sweeps_meet(const PhysicsWorld *world, const Body *a, const Body *b);

void sweeps_forget(PhysicsWorld *world);
