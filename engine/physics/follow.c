#include "physics/follow.h"

#include <assert.h>

static int within_world(int coordinate) {
    return max_int(-PHYSICS_MAX_COORDINATE, min_int(coordinate, PHYSICS_MAX_COORDINATE));
}

void physics_follow(PhysicsWorld *world, Body *child, const Body *parent, int dx, int dy,
                    bool teleport) {
    assert(child != parent);
    int x = within_world(parent->at.x + dx), y = within_world(parent->at.y + dy);
    if (teleport) {
        physics_teleport(world, child, x, y);
    } else {
        physics_set_position(world, child, x, y);
    }
    child->at.remainder_x = parent->at.remainder_x;
    child->at.remainder_y = parent->at.remainder_y;
    // A parent that rides a solid moves with it.
    child->vx = parent->vx + parent->lift.x;
    child->vy = parent->vy + parent->lift.y;
}

void physics_catch_up(PhysicsWorld *world, Body *child, const Body *parent, int dx, int dy) {
    if (!body_is_solid(child)) {
        physics_follow(world, child, parent, dx, dy, false);
        child->settled = child->at;
    }
}
