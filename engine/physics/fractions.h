// Places and moves that are given in fractions of a pixel. A body's box is always on whole pixels,
// so these functions decide what becomes of the rest. Distances are in pixels.
#pragma once

#include "physics/world.h"

// What earlier moves have left over, in PHYSICS_SUBPIXELS: at most half a pixel either way. It is
// kept apart from the body's remainder, which a step resets on a floor or a moving solid.
typedef struct MoveCarry {
    int x, y;
} MoveCarry;

// Puts the feet at `value` on one axis, passing through walls. The nearest pixel is taken, and the
// rest becomes the remainder. With `accumulate`, a fractional value is added to the old remainder
// instead, and a whole value that is already the body's changes nothing.
void physics_place_on_axis(PhysicsWorld *world, Body *body, bool horizontal, double value,
                           bool accumulate);

// As physics_move, but parts of a pixel add up in `carry` until they make a whole one. Each
// distance must be within PHYSICS_MAX_SPEED.
bool physics_move_carrying(PhysicsWorld *world, Body *body, Vec2 distance, MoveCarry *carry);
