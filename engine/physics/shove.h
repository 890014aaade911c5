// What a solid does to one actor for one pixel. It passes on to the actors that block that one:
// those in the way are pushed, and those on top are carried. Private to this layer.
#pragma once

#include "physics/mover.h"

// One pixel of one solid's way.
typedef struct Shove {
    PhysicsWorld *world;
    const Body *solid;
    Box box; // where that pixel leaves the solid
    uint32_t number;
} Shove;

static inline Shove shove_begin(PhysicsWorld *world, const Body *solid, Box box) {
    return (Shove){world, solid, box, ++world->shove_count};
}

// Moves it a pixel along one axis. False, with the body where it was, if there is no room.
bool shove_push(const Shove *shove, Body *body, int dx, int dy);
// The same, unless this shove has already moved it.
void shove_carry(const Shove *shove, Body *body, int dx, int dy);
// Makes the solid the carrier of the body, and of those stacked on it that have none.
void shove_board(PhysicsWorld *world, Body *body, Handle solid, Vec2 velocity);

// The way, along one axis, that leads from a box to another that it does not overlap.
static inline void shove_direction(Box from, Box to, int *dx, int *dy) {
    *dx = (to.x >= from.x + from.w) - (to.x + to.w <= from.x);
    *dy = *dx ? 0 : to.y >= from.y + from.h ? 1 : -1;
}
