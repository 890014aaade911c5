// Solids move a pixel at a time, and after each one they carry and push whatever they meet.
#include "physics/shove.h"
#include "physics/step.h"

#include <assert.h>
#include <stdlib.h>

// One pixel of a solid's way. The boxes differ along one axis, at either edge or at both.
typedef struct Stride {
    PhysicsWorld *world;
    const Body *solid;
    Vec2 velocity;
    Box before, after;
    Shove shove;
} Stride;

static bool stands_on(const Body *body, const Body *solid, Box top) {
    bool passes = solid->type == BODY_PLATFORM && body->ignores_one_ways;
    return !passes && body->at.y == top.y && box_overlaps(box_moved(body_box(body), 0, 1), top);
}

static bool holds(const Body *body, const Body *solid, Box side) {
    return body->holding && solid->type == BODY_SOLID &&
           box_overlaps(box_moved(body_box(body), body->holding, 0), side);
}

static bool is_still(const Body *solid) {
    return solid->vx == 0 && solid->vy == 0 && solid->at.x == solid->settled.x &&
           solid->at.y == solid->settled.y;
}

// Whether the body has a floor that is not moving, and at most half of its feet on the solid.
static bool stays_on_ground(const Stride *stride, const Body *body) {
    Box box = body_box(body);
    if (2 * box_intersection(box_moved(box, 0, 1), stride->before).w > box.w) {
        return false;
    }
    Mover mover = mover_begin(stride->world, body, box_grown(box, 0, 1), stride->solid);
    SlotList *near = &stride->world->near;
    int kept = 0;
    for (int i = 0; i < near->count; i++) {
        if (is_still(body_in_slot(stride->world, near->items[i]))) {
            near->items[kept++] = near->items[i];
        }
    }
    near->count = kept;
    return mover_has_floor(&mover, box);
}

// A body on two moving solids rides the first.
static bool boards(const Stride *stride, Body *body) {
    Handle solid = handle_of_body(stride->world, stride->solid);
    bool rides = (body->vy >= 0 && stands_on(body, stride->solid, stride->before) &&
                  !stays_on_ground(stride, body)) ||
                 holds(body, stride->solid, stride->before);
    if (!rides || (body->carrier && body->carrier != solid)) {
        return false;
    }
    if (!body->carrier) {
        shove_board(stride->world, body, solid, stride->velocity);
    }
    return true;
}

static void push(const Stride *stride, Body *body) {
    int dx, dy;
    shove_direction(stride->before, body_box(body), &dx, &dy);
    if (!shove_push(&stride->shove, body, dx, dy)) {
        stride->world->any_squeezed = true;
        body->squeezer = handle_of_body(stride->world, stride->solid);
        body->squeeze_x = (int8_t)dx;
        body->squeeze_y = (int8_t)dy;
    }
}

static void carry(const Stride *stride, Body *body) {
    Box before = stride->before, after = stride->after;
    int left = after.x - before.x, right = left + after.w - before.w;
    bool standing = body->at.y == before.y;
    int dx = standing ? (left == right ? left : 0) : body->holding > 0 ? left : right;
    int dy = after.y - before.y;
    if (dx || dy) {
        shove_carry(&stride->shove, body, dx, dy);
    }
}

static void meet(const Stride *stride, Body *body) {
    bool solid = stride->solid->type == BODY_SOLID;
    if (solid && box_overlaps(body_box(body), stride->before)) {
        return;
    }
    bool riding = boards(stride, body);
    if (solid && box_overlaps(body_box(body), stride->after)) {
        push(stride, body);
    } else if (riding || (stride->after.y < stride->before.y &&
                          stands_on(body, stride->solid, stride->before))) {
        carry(stride, body);
    }
}

static void take_stride(Stride *stride, Box after) {
    stride->after = after;
    stride->shove = shove_begin(stride->world, stride->solid, after);
    const SlotList *passengers = &stride->world->passengers;
    for (int i = 0; i < passengers->count; i++) {
        meet(stride, body_in_slot(stride->world, passengers->items[i]));
    }
    stride->before = after;
}

static void find_passengers(PhysicsWorld *world, const Body *solid, Box swept) {
    SlotList *list = &world->passengers;
    broadphase_find(world, box_grown(swept, 1, 1), FIND_OTHERS, list);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const Body *body = body_in_slot(world, list->items[i]);
        if (body->type == BODY_ACTOR && solid_meets(solid, body)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
    // They may push one another, so their order counts.
    slots_sort(list);
}

static int part_way(int from, int to, int done, int total) {
    return from + (int)((int64_t)(to - from) * done / total);
}

static void sweep(Stride *stride, Box from, Box to) {
    int from_right = from.x + from.w, to_right = to.x + to.w;
    int from_bottom = from.y + from.h, to_bottom = to.y + to.h;
    int total = max_int(max_int(abs(to.x - from.x), abs(to_right - from_right)),
                        max_int(abs(to.y - from.y), abs(to_bottom - from_bottom)));
    // Even with no whole pixel to go, its riders learn its speed.
    take_stride(stride, from);
    for (int i = 1; i <= total; i++) {
        Box box = stride->before;
        box.x = part_way(from.x, to.x, i, total);
        box.w = part_way(from_right, to_right, i, total) - box.x;
        take_stride(stride, box);
        box.y = part_way(from.y, to.y, i, total);
        box.h = part_way(from_bottom, to_bottom, i, total) - box.y;
        take_stride(stride, box);
    }
}

static void step_solid(PhysicsWorld *world, Body *solid, double dt) {
    solid->vx = solid->lock_x ? 0 : limited_speed(solid->vx);
    solid->vy = solid->lock_y ? 0 : limited_speed(solid->vy);
    BodyPlace start = solid->settled;
    Vec2 velocity = {solid->vx, solid->vy};
    if (dt > 0) {
        velocity.x = limited_speed(velocity.x + (solid->at.x - start.x) / dt);
        velocity.y = limited_speed(velocity.y + (solid->at.y - start.y) / dt);
    }
    int dx = take_pixels(&solid->at.remainder_x, solid->vx, dt);
    int dy = take_pixels(&solid->at.remainder_y, solid->vy, dt);
    mover_pass(world, solid, dx, dy);

    int w = solid->settled_w, h = solid->settled_h;
    Box from = {start.x - (w >> 1), start.y - h, w, h}, to = body_box(solid);
    solid->settled_w = solid->w;
    solid->settled_h = solid->h;
    solid->from_x = start.x;
    solid->from_y = start.y;
    bool same_box = box_contains(from, to) && box_contains(to, from);
    if (same_box && velocity.x == 0 && velocity.y == 0) {
        return;
    }
    find_passengers(world, solid, box_union(from, to));
    if (world->passengers.count > 0) {
        sweep(&(Stride){world, solid, velocity, .before = from}, from, to);
    }
}

// The solid's box, drawn back to the body if it has gone right through it.
static Box closing_box(const Body *body, const Body *solid) {
    Box box = body_box(solid), own = body_box(body);
    int dx = (own.x - box.x) * body->squeeze_x < 0 ? own.x - box.x : 0;
    int dy = (own.y - box.y) * body->squeeze_y < 0 ? own.y - box.y : 0;
    return box_union(box, box_moved(box, dx, dy));
}

// True if going the way it was pushed takes it clear of the solid.
static bool escapes(PhysicsWorld *world, Body *body, const Body *solid, Box closing) {
    int dx = (int)body->squeeze_x, dy = (int)body->squeeze_y;
    Box reach = mover_reach(body, dx * (closing.w + body->w), dy * (closing.h + body->h));
    Mover mover = mover_begin(world, body, reach, solid);
    while (box_overlaps(mover.box, closing)) {
        if ((dx ? body->lock_x : body->lock_y) || !mover_step(&mover, dx, dy)) {
            return false;
        }
    }
    // Nothing fixed is in the way, but other actors may be.
    while (box_overlaps(body_box(body), closing)) {
        Shove shove = shove_begin(world, solid, closing);
        if (!shove_push(&shove, body, dx, dy)) {
            return false;
        }
    }
    return !mover.inside_solid;
}

// Another solid may have taken it clear. Clear on any other side, it has been run over.
static bool is_ahead(const Body *body, const Body *solid) {
    Box box = body_box(body), closing = body_box(solid);
    if (body->squeeze_x) {
        return body->squeeze_x > 0 ? box.x >= closing.x + closing.w : box.x + box.w <= closing.x;
    }
    return body->squeeze_y > 0 ? box.y >= closing.y + closing.h : box.y + box.h <= closing.y;
}

// Gives a body that a solid could not push a second chance, now that all solids have moved.
static void resolve_squeeze(PhysicsWorld *world, Body *body) {
    const Body *solid = physics_body(world, body->squeezer);
    assert(solid && "no body is removed during a step");
    body->squeezer = 0;
    Box closing = closing_box(body, solid);
    if (box_overlaps(body_box(body), closing) ? escapes(world, body, solid, closing)
                                              : is_ahead(body, solid)) {
        return;
    }
    if (!body->crushed && !body->dead) {
        physics_raise_event(world, PHYSICS_CRUSH, body->user, solid->user);
    }
    body->crushed = true;
}

void solids_step(PhysicsWorld *world, double dt) {
    SlotList *solids = &world->found;
    solids->count = 0;
    for (int slot = 0; slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body && body_is_solid(body)) {
            solids->items[solids->count++] = slot;
        } else if (body && body->carrier) {
            body->carrier = 0;
            body->lift = (Vec2){0};
        }
    }
    for (int i = 0; i < solids->count; i++) {
        step_solid(world, body_in_slot(world, solids->items[i]), dt);
    }
    for (int slot = 0; world->any_squeezed && slot < world->bodies.slot_count; slot++) {
        Body *body = pool_at(&world->bodies, slot);
        if (body && body->squeezer) {
            resolve_squeeze(world, body);
        }
    }
    world->any_squeezed = false;
}
