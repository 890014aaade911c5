// A shove is one pixel of a moving solid's effect on actors. It spreads through actors that block
// one another: those in the way are pushed, and those standing on top are carried. Call shove_begin
// for each pixel that the solid moves, then shove_push or shove_carry for each actor. Private to
// physics/.
#pragma once

#include "physics/mover.h"

typedef struct Shove {
    PhysicsWorld *world;
    const Body *solid;
    Box box;         // the solid's box after this pixel of movement
    uint32_t number; // marks the bodies that this shove has moved
} Shove;

static inline Shove shove_begin(PhysicsWorld *world, const Body *solid, Box box) {
    return (Shove){world, solid, box, ++world->shove_count};
}

// Moves the body a pixel along one axis. Returns false if there is no room.
bool shove_push(const Shove *shove, Body *body, int dx, int dy);
// Like shove_push, but does nothing if this shove has already moved the body.
void shove_carry(const Shove *shove, Body *body, int dx, int dy);
// Makes the solid the carrier of the body, and of those stacked on it that have none.
void shove_board(PhysicsWorld *world, Body *body, Handle solid, Vec2 velocity);

// The direction, along one axis, from a box to another that it does not overlap.
static inline void shove_direction(Box from, Box to, int *dx, int *dy) {
    *dx = (to.x >= from.x + from.w) - (to.x + to.w <= from.x);
    *dy = *dx ? 0 : to.y >= from.y + from.h ? 1 : -1;
}
