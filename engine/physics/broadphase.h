// The broadphase finds the bodies that overlap a box without testing every body. It is a hashed
// grid that lists each body once, in the cell of its top-left corner. Call broadphase_reserve
// before adding a body and broadphase_update after moving one; a search then cannot fail. Private
// to physics/.
#pragma once

#include "physics/world.h"

#include <assert.h>

// Solids have their own buckets, and the other bodies are hashed by layer too. So a search is no
// slower in a crowd of bodies that it does not want.
enum { FIND_SOLIDS = 1, FIND_OTHERS = 2 };
enum { OTHER_CELL_BITS = 6, SOLID_CELL_BITS = 8 };

// Makes room for one more body. Returns false when the arena is full.
bool broadphase_reserve(PhysicsWorld *world);
void broadphase_insert(PhysicsWorld *world, Body *body);
void broadphase_remove(PhysicsWorld *world, Body *body);
// Call after any change to a body's place, size, type or layer.
void broadphase_update(PhysicsWorld *world, Body *body);
// Whether the body is linked into the bucket for its present box. For assertions.
bool broadphase_lists(const PhysicsWorld *world, const Body *body);

// Moves an actor's feet a short way, which seldom takes it into another cell.
static inline void broadphase_move(PhysicsWorld *world, Body *body, int x, int y) {
    Box from = body_box(body), to = body_box_at(body, x, y);
    body->at.x = x;
    body->at.y = y;
    if (((from.x ^ to.x) | (from.y ^ to.y)) >> OTHER_CELL_BITS) {
        broadphase_update(world, body);
    }
}

// Fills `list` with the slots of the bodies that overlap the box. Their order depends on how they
// moved earlier, so call slots_sort where order matters.
// `solids` and `others` each have a bit for every layer that is wanted of that class.
void broadphase_find_layers(const PhysicsWorld *world, Box box, uint32_t solids, uint32_t others,
                            SlotList *list);
void slots_sort(SlotList *list);

// The same, for every layer of some classes.
static inline void broadphase_find(const PhysicsWorld *world, Box box, unsigned classes,
                                   SlotList *list) {
    broadphase_find_layers(world, box, classes & FIND_SOLIDS ? UINT32_MAX : 0,
                           classes & FIND_OTHERS ? UINT32_MAX : 0, list);
}

static inline Body *body_in_slot(const PhysicsWorld *world, int slot) {
    assert(pool_at(&world->bodies, slot));
    return (Body *)world->bodies.items + slot;
}

static inline int slot_of_body(const PhysicsWorld *world, const Body *body) {
    return (int)(body - (const Body *)world->bodies.items);
}

static inline Handle handle_of_body(const PhysicsWorld *world, const Body *body) {
    return pool_handle_at(&world->bodies, slot_of_body(world, body));
}
