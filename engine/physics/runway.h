// A shortcut for the commonest move of all: along level ground with nothing near. A body remembers
// a stretch along which it meets no terrain and has one solid pixel under it, and asks again only
// when it leaves that. The result is the one that stepping gives. Private to this layer.
#pragma once

#include "physics/mover.h"

// Looks for a stretch that starts where the body is and goes the way that it is going.
bool runway_survey(const PhysicsWorld *world, Body *body);

static inline bool runway_holds(const Runway *runway, int x) {
    return (unsigned)(x - runway->first_x) < (unsigned)(runway->end_x - runway->first_x);
}

// A body never moves against its speed, so the two ends stand for all that is between them.
static inline bool runway_covers(const Body *body, int dx) {
    const Runway *runway = &body->runway;
    return runway->y == body->at.y && runway_holds(runway, body->at.x) &&
           runway_holds(runway, body->at.x + dx + sign_of(body->vx));
}

// Whether a grounded body can go `dx` with a floor all the way, and find no wall at the end.
static inline bool runway_allows(const PhysicsWorld *world, Body *body, int dx) {
    return runway_covers(body, dx) || (runway_survey(world, body) && runway_covers(body, dx));
}
