#include "physics/step.h"

#include "physics/air_cache.h"
#include "physics/floor_cache.h"
#include "physics/invariants.h"
#include "physics/sweep.h"

#include <assert.h>
#include <stdlib.h>

void physics_raise_event(PhysicsWorld *world, PhysicsEventType type, int64_t body, int64_t other) {
    if (!arena_reserve(world->arena, &world->events, &world->event_capacity, world->event_count + 1,
                       sizeof(PhysicsEvent))) {
        world->out_of_memory = true;
        return;
    }
    world->events[world->event_count++] = (PhysicsEvent){type, body, other};
}

static inline void accelerate(Body *body, double dt) {
    double vx = body->vx, vy = body->vy + body->gravity * dt;
    if (body->drag > 0) {
        double kept = maths_exp(-body->drag * dt);
        vx *= kept;
        vy *= kept;
    }
    if (body->gravity > 0 && vy > body->max_fall) {
        vy = body->max_fall;
    } else if (body->gravity < 0 && vy < -body->max_fall) {
        vy = -body->max_fall;
    }
    body->vx = body->lock_x ? 0 : limited_speed(vx);
    body->vy = body->lock_y ? 0 : limited_speed(vy);
}

// A bounce that gravity would end within two ticks is no bounce, or nothing would come to rest.
static double rebound(double speed, double bounce, double gravity) {
    double back = -speed * bounce;
    return fabs(back) * TICKS_PER_SECOND > 2 * fabs(gravity) ? back : 0;
}

// Part of a pixel toward a wall is a hit too, so that slow bodies feel walls on every tick.
static void feel_walls(Mover *mover, const Body *body) {
    if (!mover->blocked_x && body->vx * body->at.remainder_x > 0 &&
        mover_would_stop(mover, sign_of(body->vx), 0)) {
        mover->blocked_x = sign_of(body->vx);
    }
    if (!mover->blocked_y && body->vy < 0 && body->at.remainder_y < 0 &&
        mover_would_stop(mover, 0, -1)) {
        mover->blocked_y = -1;
    }
}

static void respond(const Mover *mover, Body *body) {
    body->wall = (int8_t)mover->blocked_x;
    body->ceiling = mover->blocked_y < 0;
    body->grounded =
        body->vy >= 0 && !mover->in_air && (mover->on_floor || mover_has_floor(mover, mover->box));
    if (mover->blocked_x) {
        body->vx = rebound(body->vx, body->bounce, 0);
        body->at.remainder_x = 0;
    }
    bool nudges_past = body->nudge_down && body->vy > 0 && !mover_would_stop(mover, 0, 1);
    if (mover->blocked_y || (body->grounded && !nudges_past)) {
        body->vy = rebound(body->vy, body->bounce, body->gravity);
        body->at.remainder_y = 0;
    }
}

void step_accelerate(Body *body, double dt) {
    accelerate(body, dt);
}

void step_travel(Mover *mover, Body *body, int dx, int dy) {
    mover_travel(mover, body, dx, dy, 1);
    feel_walls(mover, body);
    mover_finish(mover, body);
    respond(mover, body);
}

// A rider at rest shares its solid's part of a pixel, so that the two are drawn moving as one.
static void share_remainder(const PhysicsWorld *world, Body *body) {
    const Body *carrier = physics_body(world, body->carrier);
    if (!carrier) {
        body->carrier = 0;
        body->lift = (Vec2){0};
        return;
    }
    if (body->vx == 0 && !body->lock_x) {
        body->at.remainder_x = carrier->at.remainder_x;
    }
    if (body->vy == 0 && !body->lock_y) {
        body->at.remainder_y = carrier->at.remainder_y;
    }
}

static void walk_cached_floor(PhysicsWorld *world, Body *body, int dx) {
    broadphase_move(world, body, body->at.x + dx, body->at.y);
    body->at.remainder_y = 0;
    body->vy = 0;
    body->wall = 0;
    body->ceiling = false;
}

static void fly_through_cached_air(PhysicsWorld *world, Body *body, int dx, int dy) {
    int limit = PHYSICS_MAX_COORDINATE;
    broadphase_move(world, body, clamp_int(body->at.x + dx, -limit, limit),
                    clamp_int(body->at.y + dy, -limit, limit));
    body->wall = 0;
    body->ceiling = body->grounded = false;
}

// Out of line, so that the loop over all bodies stays tight.
static __attribute__((noinline)) void travel(PhysicsWorld *world, Body *body, bool walking, int dx,
                                             int dy) {
    step_travel(&(Mover){world, body, body_box(body), .walking = walking}, body, dx, dy);
}

static void move_actor(PhysicsWorld *world, Body *body, int dx, int dy) {
    bool inside_solid = mover_find_near(world, body, dx, dy);
    bool walking = body->grounded && body->vy >= 0;
    bool bounces = body->bounce > 0 && rebound(body->vy, body->bounce, body->gravity) != 0;
    bool plain = !body->confined && !body->nudge_down && !bounces;
    if (walking && plain && world->near.count == 0 && floor_cache_allows(world, body, dx)) {
        walk_cached_floor(world, body, dx);
    } else if (!walking && !body->confined && world->near.count == 0 &&
               air_cache_allows(world, body, dx, dy)) {
        fly_through_cached_air(world, body, dx, dy);
    } else {
        travel(world, body, walking, dx, dy);
    }
    body->crushed = body->crushed && inside_solid;
    if (body->carrier) {
        share_remainder(world, body);
    }
}

static void check_place(PhysicsWorld *world, Body *body) {
    if (!body->crushed && physics_free_body(world, body) == PHYSICS_MOVED_FREE) {
        physics_raise_event(world, PHYSICS_FREED, body->user, 0);
    }
    body->unchecked = false;
    // Being put somewhere is not travel: the sweep starts from there.
    Vec2 start = sweep_first_bend(world, body);
    body->from_x = (int)start.x;
    body->from_y = (int)start.y;
}

static void step_body(PhysicsWorld *world, Body *body, double dt) {
    body->from_x = body->settled.x;
    body->from_y = body->settled.y;
    if (body->unchecked) {
        check_place(world, body);
    }
    if (dt > 0) {
        accelerate(body, dt);
        int dx = take_pixels(&body->at.remainder_x, body->vx, dt);
        int dy = take_pixels(&body->at.remainder_y, body->vy, dt);
        if (body->type == BODY_ACTOR) {
            move_actor(world, body, dx, dy);
        } else {
            mover_pass(world, body, dx, dy);
        }
    }
    if (body->met_hazard && !body->dead) {
        physics_raise_event(world, PHYSICS_HAZARD, body->user, 0);
    }
    body->met_hazard = false;
}

bool physics_step(PhysicsWorld *world, double dt) {
    assert(dt >= 0 && dt <= 1);
    assert(physics_world_is_valid(world));
    world->event_count = 0;
    if (world->solid_count > 0) {
        solids_step(world, dt);
    }
    int longest = 0;
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (!body) {
            continue;
        }
        if (!body_is_solid(body)) {
            step_body(world, body, dt);
        }
        body->previous = body->settled;
        body->settled = body->at;
        longest = max_int(longest, abs(body->at.x - body->from_x) + abs(body->at.y - body->from_y));
    }
    world->longest_move = max_int(longest, sweeps_longest_reach(world));
    contacts_find_touches(world);
    contacts_update_triggers(world);
    sweeps_clear(world);
    assert(physics_world_is_valid(world));
    bool whole = !world->out_of_memory;
    world->out_of_memory = false;
    return whole;
}
