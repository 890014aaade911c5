// The stages of physics_step, which runs them in this order: solids move, then the other bodies,
// then touches and triggers are found. Also the conversion from speeds (pixels a second) to whole
// pixels, which the stages share. Private to physics/.
#pragma once

#include "physics/mover.h"

// What one pixel a second covers in one tick.
enum { SUBPIXELS_A_TICK = PHYSICS_SUBPIXELS / TICKS_PER_SECOND };

// Adds a distance in subpixels to the remainder. Returns the whole pixels, and leaves the rest.
static inline int take_subpixels(int *remainder, int64_t distance) {
    int64_t total = *remainder + distance;
    // Rounding to the nearest, with ties toward zero, treats left and right alike.
    int64_t half = PHYSICS_SUBPIXELS / 2 - 1;
    int64_t pixels = (total + (total < 0 ? -half : half)) / PHYSICS_SUBPIXELS;
    *remainder = (int)(total - pixels * PHYSICS_SUBPIXELS);
    return (int)pixels;
}

// The same for the distance that a speed covers in `dt`.
static inline int take_pixels(int *remainder, double speed, double dt) {
    return take_subpixels(remainder, (int64_t)(speed * (dt * TICKS_PER_SECOND * SUBPIXELS_A_TICK)));
}

// Clamps to PHYSICS_MAX_SPEED. A NaN becomes 0, so that converting it to an integer is defined.
static inline double limited_speed(double speed) {
    return fabs(speed) <= PHYSICS_MAX_SPEED ? speed : sign_of(speed) * PHYSICS_MAX_SPEED;
}

// Adds an event. If the arena is full, the step reports that when it ends.
void physics_raise_event(PhysicsWorld *world, PhysicsEventType type, int64_t body, int64_t other);

// The two halves of an actor's step, which a rehearsal shares.
void step_accelerate(Body *body, double dt);
void step_travel(Mover *mover, Body *body, int dx, int dy);

void solids_step(PhysicsWorld *world, double dt);

void contacts_find_touches(PhysicsWorld *world);
void contacts_update_triggers(PhysicsWorld *world);
