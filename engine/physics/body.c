#include "physics/invariants.h"
#include "physics/mover.h"
#include "physics/sweep.h"

#include <assert.h>

static void update_grounded(PhysicsWorld *world, Body *body) {
    Mover mover = mover_begin(world, body, box_grown(body_box(body), 0, 1), NULL);
    body->grounded =
        body->type == BODY_ACTOR && body->vy >= 0 && mover_has_floor(&mover, mover.box);
}

// Forgets where it came from.
static void settle(PhysicsWorld *world, Body *body) {
    body->previous = body->settled = body->at;
    body->last_bend = 0;
    body->settled_w = body->w;
    body->settled_h = body->h;
    if (body->type == BODY_SOLID) {
        broadphase_find(world, body_box(body), FIND_OTHERS, &world->near);
        for (int i = 0; i < world->near.count; i++) {
            body_in_slot(world, world->near.items[i])->unchecked = true;
        }
    }
}

static int limited_coordinate(int value) {
    return clamp_int(value, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE);
}

static void count_on_layer(PhysicsWorld *world, int layer, int change) {
    world->layer_counts[layer] += change;
    world->used_layers &= ~(1U << layer);
    world->used_layers |= (uint32_t)(world->layer_counts[layer] > 0) << layer;
}

Handle physics_add_body(PhysicsWorld *world, int64_t user, int x, int y, int w, int h) {
    assert(physics_size_is_valid(w, h));
    Handle handle = broadphase_reserve(world) ? pool_add(&world->bodies) : 0;
    if (!handle) {
        return 0;
    }
    Body *body = physics_body(world, handle);
    *body = (Body){
        .gravity = 785,
        .max_fall = PHYSICS_MAX_SPEED,
        .mass = 1,
        .mask = UINT32_MAX,
        .follows_slopes = true,
        .senses_hazards = true,
        .at = {.x = limited_coordinate(x), .y = limited_coordinate(y)},
        .w = w,
        .h = h,
        .user = user,
        .unchecked = true,
    };
    count_on_layer(world, body->layer, 1);
    broadphase_insert(world, body);
    settle(world, body);
    update_grounded(world, body);
    return handle;
}

void physics_remove_body(PhysicsWorld *world, Handle handle) {
    Body *body = physics_body(world, handle);
    if (body) {
        world->solid_count -= body_is_solid(body);
        assert(world->solid_count >= 0);
        count_on_layer(world, body->layer, -1);
        broadphase_remove(world, body);
        pool_remove(&world->bodies, handle);
    }
}

static void note_change(PhysicsWorld *world, Body *body) {
    body->unchecked = true;
    broadphase_update(world, body);
    update_grounded(world, body);
}

void physics_set_position(PhysicsWorld *world, Body *body, int x, int y) {
    assert(physics_owns_body(world, body));
    if (x == body->at.x && y == body->at.y) {
        return;
    }
    body->at = (BodyPlace){limited_coordinate(x), limited_coordinate(y),
                           x == body->at.x ? body->at.remainder_x : 0,
                           y == body->at.y ? body->at.remainder_y : 0};
    body->crushed = false;
    body->last_bend = 0;
    note_change(world, body);
}

void physics_teleport(PhysicsWorld *world, Body *body, int x, int y) {
    physics_set_position(world, body, x, y);
    body->at.remainder_x = body->at.remainder_y = 0;
    body->wall = 0;
    body->met_hazard = false;
    settle(world, body);
}

void physics_set_size(PhysicsWorld *world, Body *body, int w, int h) {
    assert(physics_owns_body(world, body));
    assert(physics_size_is_valid(w, h));
    if (w != body->w || h != body->h) {
        body->w = w;
        body->h = h;
        body->floor_cache = (FloorCache){0};
        note_change(world, body);
    }
}

void physics_set_type(PhysicsWorld *world, Body *body, BodyType type) {
    assert(physics_owns_body(world, body));
    assert(type <= BODY_PLATFORM);
    if (type == body->type) {
        return;
    }
    world->solid_count -= body_is_solid(body);
    body->type = type;
    world->solid_count += body_is_solid(body);
    body->wall = 0;
    body->ceiling = false;
    body->carrier = 0;
    body->lift = (Vec2){0};
    note_change(world, body);
    settle(world, body);
}

void physics_set_layer(PhysicsWorld *world, Body *body, int layer) {
    assert(physics_owns_body(world, body));
    assert(physics_layer_is_valid(layer));
    count_on_layer(world, body->layer, -1);
    body->layer = (uint8_t)layer;
    count_on_layer(world, layer, 1);
    broadphase_update(world, body);
}

static bool move_actor(PhysicsWorld *world, Body *body, int dx, int dy) {
    Mover mover = mover_begin(world, body, mover_reach(body, dx, dy), NULL);
    mover.walking = body->grounded && dy >= 0;
    mover_travel(&mover, body, dx, dy, 0);
    mover_finish(&mover, body);
    body->grounded = body->vy >= 0 && mover_has_floor(&mover, mover.box);
    return !mover.blocked_x && !mover.blocked_y;
}

bool physics_move(PhysicsWorld *world, Body *body, int dx, int dy) {
    assert(physics_owns_body(world, body));
    assert(physics_body_is_valid(body));
    if (body_is_solid(body)) {
        physics_set_position(world, body, body->at.x + dx, body->at.y + dy);
        return true;
    }
    bool arrived = true;
    sweep_bend(world, body, (Vec2){body->at.x, body->at.y}, 0);
    if (body->type == BODY_ACTOR) {
        arrived = move_actor(world, body, dx, dy);
    } else {
        mover_pass(world, body, dx, dy);
    }
    sweep_bend(world, body, (Vec2){body->at.x, body->at.y}, 0);
    return arrived;
}

bool physics_drop_through(PhysicsWorld *world, Body *body) {
    assert(physics_owns_body(world, body));
    if (!body->grounded || body->lock_y) {
        return false;
    }
    bool ignored = body->ignores_one_ways;
    body->ignores_one_ways = true;
    bool dropped = physics_move(world, body, 0, 1);
    if (dropped && body->lift.y > 0) {
        // A platform that is going down moves first, and would get under it again.
        physics_move(world, body, 0, 1 + (int)(body->lift.y / TICKS_PER_SECOND));
        body->vy = fmax(body->vy, body->lift.y);
    }
    body->ignores_one_ways = ignored;
    return dropped;
}
