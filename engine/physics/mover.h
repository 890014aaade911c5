// A Mover moves one body through terrain and past other bodies, a pixel at a time, following slopes
// and correcting for corners. Make one with mover_begin, move it with mover_travel or mover_step,
// and store the result with mover_finish; until then the body's position is unchanged. Distances
// are in whole pixels. Private to physics/.
#pragma once

#include "physics/broadphase.h"
#include "physics/terrain_data.h"

// A Mover uses the world's `near` list, so only one may be in use at a time.
typedef struct Mover {
    PhysicsWorld *world;
    const Body *body;
    Box box;
    bool walking;  // keeps to the ground over slopes
    bool on_floor; // it is known to be on a floor; false means unknown
    bool in_air;   // it is known to have no floor; false means unknown
    bool inside_solid, met_hazard;
    bool rehearsing;          // its body is a copy, of which the world must learn nothing
    int blocked_x, blocked_y; // the direction in which each axis was stopped, or 0
} Mover;

// The TERRAIN_ bits inside the box, private ones included, from all of the world's terrains.
static inline unsigned world_terrain_overlap(const PhysicsWorld *world, Box box) {
    unsigned found = 0;
    for (int i = 0; i < world->terrain_count; i++) {
        const PlacedTerrain *placed = &world->terrains[i];
        Box own = box_moved(box, -placed->x, -placed->y);
        found |= placed->patch ? terrain_overlap_patched(placed->terrain, placed->patch, own)
                               : terrain_overlap(placed->terrain, own, ~0U);
    }
    return found;
}

static inline bool layers_meet(const uint32_t *matrix, const Body *a, const Body *b) {
    return (matrix[a->layer] & a->mask) >> b->layer & 1 && b->mask >> a->layer & 1 && !a->dead &&
           !b->dead;
}

// Solids stop every layer, unless a mask says otherwise.
static inline bool solid_meets(const Body *solid, const Body *body) {
    return body->mask >> solid->layer & solid->mask >> body->layer & 1;
}

static inline unsigned solid_terrain_kind(const Body *solid) {
    return solid->type == BODY_SOLID ? TERRAIN_SOLID : TERRAIN_ONE_WAY;
}

// Lists in `near` the bodies within `reach` that can block `body`. Bodies that it already overlaps
// are left out, so that it can move out of them; returns whether one of those is a solid. If the
// solid `pusher` is moving the body, only other solids are listed.
bool mover_gather(PhysicsWorld *world, const Body *body, Box reach, const Body *pusher);

static inline Mover mover_begin(PhysicsWorld *world, const Body *body, Box reach,
                                const Body *pusher) {
    bool inside_solid = mover_gather(world, body, reach, pusher);
    return (Mover){world, body, body_box(body), .inside_solid = inside_solid};
}

// A box around every pixel that a move might test, allowing for slopes and nudges.
static inline Box mover_reach(const Body *body, int dx, int dy) {
    enum { LOOK_AHEAD = 8 };
    int run = (dx < 0 ? -dx : dx) + LOOK_AHEAD, fall = dy < 0 ? -dy : dy;
    return box_grown(body_box(body), run + max_int(body->nudge_up, body->nudge_down),
                     fall + 2 * run + body->nudge_side);
}

// As mover_gather, at no cost in a world where only terrain can stop the body.
static inline bool mover_find_near(PhysicsWorld *world, const Body *body, int dx, int dy) {
    world->near.count = 0;
    return (world->solid_count > 0 || world->blocks[body->layer] & world->used_layers) &&
           mover_gather(world, body, mover_reach(body, dx, dy), NULL);
}

bool mover_fits(const Mover *mover, Box box);
bool mover_has_floor(const Mover *mover, Box box);
// Moves one pixel along one axis, and up a slope if there is one. Returns false if blocked.
bool mover_step(Mover *mover, int dx, int dy);
// Moves along a line, following the ground and nudging round corners. An axis that is blocked stays
// blocked for the rest of the move. Bends are added to the body's sweep; `span` is 1 for a move
// that lasts the whole step, and 0 for an instant one.
void mover_travel(Mover *mover, Body *body, int dx, int dy, double span);
// Whether mover_travel would stop at once.
bool mover_would_stop(const Mover *mover, int dx, int dy);
// Stores the result in the body.
void mover_finish(const Mover *mover, Body *body);

// Moves a body that nothing stops.
static inline void mover_pass(PhysicsWorld *world, Body *body, int dx, int dy) {
    mover_finish(&(Mover){.world = world, .box = box_moved(body_box(body), dx, dy)}, body);
}
