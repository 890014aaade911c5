#include "physics/fractions.h"

#include "physics/step.h"

void physics_place_on_axis(PhysicsWorld *world, Body *body, bool horizontal, double value,
                           bool accumulate) {
    int *remainder = horizontal ? &body->at.remainder_x : &body->at.remainder_y;
    bool fractional = value != floor(value);
    if (accumulate && fractional) {
        value += (double)*remainder / PHYSICS_SUBPIXELS;
    }
    int whole = (int)maths_round(value);
    physics_set_position(world, body, horizontal ? whole : body->at.x,
                         horizontal ? body->at.y : whole);
    if (fractional || !accumulate) {
        *remainder = (int)((value - whole) * PHYSICS_SUBPIXELS);
    }
}

// The body's own remainder joins the carry, so that a move starts from the exact place. A rider's
// remainder is its solid's, and is left alone.
static int whole_pixels(const Body *body, double distance, int *remainder, int *carry) {
    if (distance == floor(distance)) {
        return (int)distance;
    }
    if (!body->carrier) {
        *carry += *remainder;
        *remainder = 0;
    }
    return take_subpixels(carry, (int64_t)round(distance * PHYSICS_SUBPIXELS));
}

bool physics_move_carrying(PhysicsWorld *world, Body *body, Vec2 distance, MoveCarry *carry) {
    int dx = whole_pixels(body, distance.x, &body->at.remainder_x, &carry->x);
    int dy = whole_pixels(body, distance.y, &body->at.remainder_y, &carry->y);
    return physics_move(world, body, dx, dy);
}
