// Finds bodies by place: a hashed grid in which each body is listed once, in the cell of its
// top-left corner, and is relisted only when that changes. Private to this layer.
#pragma once

#include "physics/world.h"

// Solids are listed apart, so that finding them costs nothing more in a crowd.
enum { FIND_SOLIDS = 1, FIND_OTHERS = 2, FIND_ALL = 3 };
enum { OTHER_CELL_BITS = 6, SOLID_CELL_BITS = 8 };

// Makes room for one more body. False when the arena is full.
bool broadphase_reserve(PhysicsWorld *world);
void broadphase_insert(PhysicsWorld *world, Body *body);
void broadphase_remove(PhysicsWorld *world, Body *body);
// Call after any change to a body's place, size or type.
void broadphase_update(PhysicsWorld *world, Body *body);

// Moves an actor sideways, which seldom takes it into another cell.
static inline void broadphase_slide(PhysicsWorld *world, Body *body, int dx) {
    int left = body_box(body).x;
    body->at.x += dx;
    if ((left + dx) >> OTHER_CELL_BITS != left >> OTHER_CELL_BITS) {
        broadphase_update(world, body);
    }
}

// Fills `list` with the bodies that overlap the box, in an order that depends on the past.
void broadphase_find(const PhysicsWorld *world, Box box, unsigned classes, SlotList *list);
void slots_sort(SlotList *list);

static inline Body *body_in_slot(const PhysicsWorld *world, int slot) {
    return (Body *)world->bodies.items + slot;
}

static inline int slot_of_body(const PhysicsWorld *world, const Body *body) {
    return (int)(body - body_in_slot(world, 0));
}

static inline Handle handle_of_body(const PhysicsWorld *world, const Body *body) {
    return pool_handle_at(&world->bodies, slot_of_body(world, body));
}
