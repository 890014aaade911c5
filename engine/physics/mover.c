#include "physics/mover.h"

#include "physics/sweep.h"

#include <assert.h>
#include <stdlib.h>

// A drawn slope that is a little over 45 degrees has a step of two pixels now and then.
enum { TALLEST_STEP = 2 };

bool mover_gather(PhysicsWorld *world, const Body *body, Box reach, const Body *pusher) {
    bool inside_solid = false;
    SlotList *near = &world->near;
    uint32_t blocking = pusher ? 0 : world->blocks[body->layer] & body->mask & world->used_layers;
    if (!blocking && world->solid_count == 0) {
        near->count = 0;
        return false;
    }
    broadphase_find_layers(world, reach, UINT32_MAX, blocking, near);
    int kept = 0;
    for (int i = 0; i < near->count; i++) {
        const Body *other = body_in_slot(world, near->items[i]);
        bool stops = body_is_solid(other)
                         ? solid_meets(other, body)
                         : other->type == BODY_ACTOR && layers_meet(world->blocks, body, other);
        if (!stops || other == body || other == pusher) {
            continue;
        }
        if (other->type != BODY_PLATFORM && box_overlaps(body_box(other), body_box(body))) {
            inside_solid = inside_solid || other->type == BODY_SOLID;
        } else {
            near->items[kept++] = near->items[i];
        }
    }
    near->count = kept;
    return inside_solid;
}

static unsigned sense_bodies(const PhysicsWorld *world, Box box) {
    unsigned found = 0;
    for (int i = 0; i < world->near.count; i++) {
        const Body *other = body_in_slot(world, world->near.items[i]);
        Box own = body_box(other);
        if (box_overlaps(own, box)) {
            found |= other->type != BODY_PLATFORM ? TERRAIN_SOLID | TERRAIN_SQUARE
                     : own.y == box.y             ? TERRAIN_ONE_WAY | TERRAIN_LEDGE
                                                  : TERRAIN_ONE_WAY;
        }
    }
    return found;
}

static bool lies_in_rooms(const PhysicsWorld *world, Box box) {
    int64_t uncovered = (int64_t)box.w * box.h;
    for (int i = 0; i < world->terrain_count; i++) {
        const PlacedTerrain *placed = &world->terrains[i];
        Box covered = box_intersection(box_moved(placed->room, placed->x, placed->y), box);
        uncovered -= (int64_t)covered.w * covered.h;
    }
    return uncovered <= 0;
}

// A body that is already outside the bounds is free to come back.
static bool leaves_bounds(const Mover *mover, Box box) {
    Box bounds = mover->world->bounds;
    if (mover->body->crosses_rooms && lies_in_rooms(mover->world, mover->box)) {
        return !lies_in_rooms(mover->world, box);
    }
    return bounds.w > 0 && !box_contains(box_union(bounds, mover->box), box);
}

static inline unsigned sense(const Mover *mover, Box box) {
    unsigned found = world_terrain_overlap(mover->world, box);
    if (mover->world->near.count > 0) {
        found |= sense_bodies(mover->world, box);
    }
    if (mover->body->confined && leaves_bounds(mover, box)) {
        found |= TERRAIN_SOLID | TERRAIN_SQUARE;
    }
    return found;
}

bool mover_fits(const Mover *mover, Box box) {
    return !(sense(mover, box) & TERRAIN_SOLID);
}

static Box row_under(Box box) {
    return (Box){box.x, box.y + box.h, box.w, 1};
}

bool mover_has_floor(const Mover *mover, Box box) {
    Box row = row_under(box);
    unsigned found = sense(mover, row);
    if (found & TERRAIN_SOLID || mover->body->ignores_one_ways) {
        return found & TERRAIN_SOLID;
    }
    return found & TERRAIN_LEDGE ||
           (found & TERRAIN_LADDER && !(sense(mover, box_moved(row, 0, -1)) & TERRAIN_LADDER));
}

static Box leading_edge(Box box, int dx, int dy) {
    if (dx) {
        return (Box){dx > 0 ? box.x + box.w : box.x - 1, box.y, 1, box.h};
    }
    return (Box){box.x, dy > 0 ? box.y + box.h : box.y - 1, box.w, 1};
}

static bool way_is_open(const Mover *mover, Box box, int dx, int dy) {
    return dy > 0 ? !mover_has_floor(mover, box) : mover_fits(mover, leading_edge(box, dx, dy));
}

static inline void advance(Mover *mover, int dx, int dy) {
    mover->box = box_moved(mover->box, dx, dy);
    mover->on_floor = mover->in_air = false;
}

// How far up it must go to pass what is ahead, or 0 if that is a wall.
static int rise_over(const Mover *mover, int dx, unsigned ahead) {
    bool square = ahead & TERRAIN_SQUARE;
    if (!mover->body->follows_slopes || mover->body->lock_y || (square && !mover->walking)) {
        return 0;
    }
    if (mover_fits(mover, box_moved(mover->box, dx, -1))) {
        return 1;
    }
    // Looking further ahead tells one tall step from a slope that is too steep.
    bool gentle = !square && mover_fits(mover, box_moved(mover->box, dx, -TALLEST_STEP)) &&
                  mover_fits(mover, box_moved(mover->box, 4 * dx, -5));
    return gentle ? TALLEST_STEP : 0;
}

static inline bool step_sideways(Mover *mover, int dx) {
    unsigned ahead = sense(mover, leading_edge(mover->box, dx, 0));
    int rise = ahead & TERRAIN_SOLID ? rise_over(mover, dx, ahead) : 0;
    if (ahead & TERRAIN_SOLID && rise == 0) {
        return false;
    }
    advance(mover, dx, -rise);
    return true;
}

static bool watches_hazards(const Mover *mover) {
    return mover->world->terrain_kinds & TERRAIN_HAZARD && mover->body->senses_hazards;
}

static inline void note_hazard(Mover *mover) {
    if (watches_hazards(mover) && !mover->met_hazard) {
        mover->met_hazard = world_terrain_overlap(mover->world, mover->box) & TERRAIN_HAZARD;
    }
}

static bool step_vertically(Mover *mover, int dy) {
    bool open = way_is_open(mover, mover->box, 0, dy);
    if (open) {
        advance(mover, 0, dy);
    }
    return open;
}

bool mover_step(Mover *mover, int dx, int dy) {
    assert(abs(dx) + abs(dy) == 1);
    bool moved = dx ? step_sideways(mover, dx) : step_vertically(mover, dy);
    note_hazard(mover);
    return moved;
}

// Nothing stops a body that walks into a one-way slope, so it must look for the rise.
static void climb_one_way_slope(Mover *mover, int dx) {
    Box soles = box_moved(row_under(mover->box), 0, -1);
    if (mover->body->ignores_one_ways || sense(mover, box_moved(soles, -dx, 0)) & TERRAIN_ONE_WAY) {
        return;
    }
    for (int rise = 1; rise <= TALLEST_STEP; rise++) {
        if (sense(mover, box_moved(soles, 0, 1 - rise)) & TERRAIN_LEDGE &&
            mover_fits(mover, box_moved(mover->box, 0, -rise))) {
            advance(mover, 0, -rise);
            return;
        }
    }
}

// In the air too, feet that cross a one-way slope from above stay on top of it.
static void skim_one_way_slope(Mover *mover, int dx) {
    if (!mover->body->follows_slopes || mover->body->lock_y) {
        return;
    }
    for (int gap = 0; gap < TALLEST_STEP; gap++) {
        if (mover_has_floor(mover, box_moved(mover->box, -dx, gap))) {
            climb_one_way_slope(mover, dx);
            return;
        }
    }
}

static inline void keep_to_ground(Mover *mover, int dx) {
    bool slopes = mover->body->follows_slopes && !mover->body->lock_y;
    if (slopes && mover->world->terrain_kinds & TERRAIN_SLOPED_LEDGE) {
        climb_one_way_slope(mover, dx);
    }
    for (int drop = 0; drop <= (slopes ? TALLEST_STEP : 0); drop++) {
        if (mover_has_floor(mover, box_moved(mover->box, 0, drop))) {
            advance(mover, 0, drop);
            mover->on_floor = true;
            return;
        }
    }
    mover->walking = false;
}

// How far it must shift across its way, to the given side, for the way to be open; or 0.
static int clearance(const Mover *mover, int dx, int dy, int side, int limit) {
    int across_x = dx ? 0 : side, across_y = dx ? side : 0;
    if ((dx ? mover->body->vy : mover->body->vx) * side < 0) {
        return 0;
    }
    Box box = mover->box;
    for (int shift = 1; shift <= limit && way_is_open(mover, box, across_x, across_y); shift++) {
        box = box_moved(box, across_x, across_y);
        if (way_is_open(mover, box, dx, dy)) {
            return shift;
        }
    }
    return 0;
}

static bool nudge_round_corner(Mover *mover, int dx, int dy) {
    const Body *body = mover->body;
    int limit = dx ? body->nudge_side : dy < 0 ? body->nudge_up : body->nudge_down;
    if (limit == 0 || (dx ? body->lock_y : body->lock_x)) {
        return false;
    }
    int before = clearance(mover, dx, dy, -1, limit), after = clearance(mover, dx, dy, 1, limit);
    // Choosing between equal ways left and right would break the mirror symmetry of movement.
    if (before == after && (before == 0 || dy)) {
        return false;
    }
    int shift = after == 0 || (before && before <= after) ? -before : after;
    advance(mover, dx ? dx : shift, dx ? shift : dy);
    return true;
}

static inline bool travel_one(Mover *mover, int dx, int dy) {
    bool moved = dx ? step_sideways(mover, dx) : step_vertically(mover, dy);
    if (!moved && !nudge_round_corner(mover, dx, dy)) {
        return false;
    }
    if (dx && mover->walking) {
        keep_to_ground(mover, dx);
    } else if (dx && mover->world->terrain_kinds & TERRAIN_SLOPED_LEDGE) {
        skim_one_way_slope(mover, dx);
    }
    note_hazard(mover);
    return true;
}

bool mover_would_stop(const Mover *mover, int dx, int dy) {
    assert(abs(dx) + abs(dy) == 1);
    Mover trial = *mover;
    bool moved = dx ? step_sideways(&trial, dx) : step_vertically(&trial, dy);
    return !moved && !nudge_round_corner(&trial, dx, dy);
}

static bool crosses_open_space(Mover *mover, int dx, int dy) {
    Box end = box_moved(mover->box, dx, dy), path = box_union(mover->box, end);
    // Taking in the row under its feet saves asking about a floor afterwards.
    bool in_air = !(sense(mover, box_union(path, row_under(end))) & TERRAIN_ANY);
    if (!in_air && sense(mover, path) & TERRAIN_ANY) {
        return false;
    }
    advance(mover, dx, dy);
    mover->in_air = in_air;
    return true;
}

// What a solid has carried the body in this step is spread over the step, as it is on a straight
// sweep, so that two riders keep their distance.
static void note_bend(PhysicsWorld *world, Body *body, Box box, Vec2 carried, double time) {
    Vec2 feet = {box.x + (body->w >> 1) - carried.x * (1 - time),
                 box.y + body->h - carried.y * (1 - time)};
    sweep_bend(world, body, feet, time);
}

void mover_travel(Mover *mover, Body *body, int dx, int dy, double span) {
    assert(body == mover->body);
    assert(span == 0 || span == 1);
    int64_t run = abs(dx), fall = abs(dy);
    if (run + fall == 0) {
        note_hazard(mover);
        return;
    }
    if (!mover->walking && run + fall > 1 && crosses_open_space(mover, dx, dy)) {
        return;
    }
    Vec2 turn = sweep_last_bend(mover->world, body);
    Vec2 carried = {body->at.x - turn.x, body->at.y - turn.y};
    int step_x = sign_of(dx), step_y = sign_of(dy), last_swerve = 0;
    double time = 0;
    for (int64_t x = 0, y = 0; x < run || y < fall;) {
        // Take the axis whose next pixel the line reaches first.
        bool across = y == fall || (x < run && (2 * x + 1) * fall <= (2 * y + 1) * run);
        Box before = mover->box;
        bool moved = across ? travel_one(mover, step_x, 0) : travel_one(mover, 0, step_y);
        int swerve = across ? mover->box.y - before.y : mover->box.x - before.x;
        if ((!moved || swerve != last_swerve) && !mover->rehearsing) {
            time = fmax(time, across ? (double)x / (double)run : (double)y / (double)fall);
            note_bend(mover->world, body, before, carried, time * span);
            last_swerve = swerve;
        }
        if (moved) {
            x += across;
            y += !across;
        } else if (across) {
            mover->blocked_x = step_x;
            x = run;
        } else {
            mover->blocked_y = step_y;
            mover->walking = mover->on_floor = step_y > 0;
            y = fall;
        }
    }
    if (mover->blocked_x || mover->blocked_y) {
        note_hazard(mover);
    }
}

void mover_finish(const Mover *mover, Body *body) {
    assert(mover->box.w == body->w && mover->box.h == body->h);
    int limit = PHYSICS_MAX_COORDINATE;
    body->at.x = clamp_int(mover->box.x + (body->w >> 1), -limit, limit);
    body->at.y = clamp_int(mover->box.y + body->h, -limit, limit);
    body->met_hazard = body->met_hazard || mover->met_hazard;
    if (!mover->rehearsing) {
        broadphase_update(mover->world, body);
    }
}
