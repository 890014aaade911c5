// A shortcut for the commonest move of all: along level ground with nothing near. A body remembers
// a box that holds no terrain and one solid pixel under it, and asks again only when it leaves
// them. The result is the one that stepping gives. Private to this layer.
#pragma once

#include "physics/mover.h"

static inline bool runway_covers(const Body *body, Box path, Box from, Box to) {
    return box_contains(body->runway, path) && body->runway.y + body->runway.h == body->at.y &&
           body->foothold >= max_int(from.x, to.x) && body->foothold < min_int(from.x, to.x) + to.w;
}

static inline bool runway_survey(const PhysicsWorld *world, Body *body, Box from) {
    int way = sign_of(body->vx);
    Box ahead = box_union(from, box_moved(from, way * from.w, 0));
    Box foothold = {way > 0 ? from.x + from.w - 1 : from.x, body->at.y, 1, 1};
    if (!(world_terrain_overlap(world, foothold) & TERRAIN_SOLID) ||
        world_terrain_overlap(world, ahead)) {
        return false;
    }
    body->runway = ahead;
    body->foothold = foothold.x;
    return true;
}

// Whether a grounded body can go `dx` with a floor all the way, and find no wall at the end.
static inline bool runway_allows(const PhysicsWorld *world, Body *body, int dx) {
    Box from = body_box(body), to = box_moved(from, dx, 0);
    Box path = box_union(from, box_moved(to, sign_of(body->vx), 0));
    return runway_covers(body, path, from, to) ||
           (runway_survey(world, body, from) && runway_covers(body, path, from, to));
}
