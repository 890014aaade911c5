// A shortcut for the commonest move of all: along level ground with nothing near. A body remembers
// a stretch along which it meets no terrain and has one solid pixel under it, and asks again only
// when it leaves that. The result is the one that stepping gives. Private to this layer.
#pragma once

#include "physics/mover.h"

// Looks for a stretch that starts where the body is and goes the way that it is going.
bool runway_survey(const PhysicsWorld *world, Body *body);

static inline bool runway_covers(const Body *body, int dx) {
    const Runway *runway = &body->runway;
    int x = body->at.x, beyond = x + dx + sign_of(body->vx);
    return runway->y == body->at.y && min_int(x, min_int(x + dx, beyond)) >= runway->first_x &&
           max_int(x, max_int(x + dx, beyond)) < runway->end_x;
}

// Whether a grounded body can go `dx` with a floor all the way, and find no wall at the end.
static inline bool runway_allows(const PhysicsWorld *world, Body *body, int dx) {
    return runway_covers(body, dx) || (runway_survey(world, body) && runway_covers(body, dx));
}
