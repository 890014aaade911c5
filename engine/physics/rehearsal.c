#include "physics/rehearsal.h"

#include "physics/step.h"

unsigned physics_would_meet(PhysicsWorld *world, const Body *body, Box box) {
    unsigned found = world_terrain_overlap(world, box) & TERRAIN_ANY;
    if (world->solid_count == 0) {
        return found;
    }
    broadphase_find(world, box, FIND_SOLIDS, &world->near);
    for (int i = 0; i < world->near.count; i++) {
        const Body *solid = body_in_slot(world, world->near.items[i]);
        found |= solid != body && solid_meets(solid, body) ? solid_terrain_kind(solid) : 0;
    }
    return found;
}

// Naming the real body as the pusher leaves out that body, and every actor.
static Mover begin(PhysicsWorld *world, const Body *body, const Body *copy, Box reach) {
    world->near.count = 0;
    if (world->solid_count > 0) {
        mover_gather(world, copy, reach, body);
    }
    return (Mover){world, copy, body_box(copy), .rehearsing = true};
}

bool physics_would_stand(PhysicsWorld *world, const Body *body, Box box) {
    Body copy = *body;
    copy.at = (BodyPlace){.x = box.x + (body->w >> 1), .y = box.y + box.h};
    copy.confined = false;
    Mover mover = begin(world, body, &copy, box_grown(box, 0, 1));
    return mover_has_floor(&mover, box);
}

bool physics_rehearse_step(PhysicsWorld *world, const Body *body, Body *copy, double dt) {
    step_accelerate(copy, dt);
    int dx = take_pixels(&copy->at.remainder_x, copy->vx, dt);
    int dy = take_pixels(&copy->at.remainder_y, copy->vy, dt);
    Mover mover = begin(world, body, copy, mover_reach(copy, dx, dy));
    mover.walking = copy->grounded && copy->vy >= 0;
    step_travel(&mover, copy, dx, dy);
    return mover.met_hazard;
}
