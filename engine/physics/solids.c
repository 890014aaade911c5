// Solids move a pixel at a time, and after each one they carry and push whatever they meet.
#include "physics/step.h"

#include <stdlib.h>

// One pixel of a solid's way. The boxes differ along one axis, at either edge or at both.
typedef struct Stride {
    PhysicsWorld *world;
    const Body *solid;
    Vec2 velocity;
    Box before, after;
} Stride;

static bool stands_on(const Body *body, const Body *solid, Box top) {
    bool passes = solid->type == BODY_PLATFORM && body->ignores_one_ways;
    return !passes && body->at.y == top.y && box_overlaps(box_moved(body_box(body), 0, 1), top);
}

static bool holds(const Body *body, const Body *solid, Box side) {
    return body->holding && solid->type == BODY_SOLID &&
           box_overlaps(box_moved(body_box(body), body->holding, 0), side);
}

// A body on two solids rides the first that moves.
static bool boards(const Stride *stride, Body *body) {
    Handle solid = handle_of_body(stride->world, stride->solid);
    bool rides = (body->vy >= 0 && stands_on(body, stride->solid, stride->before)) ||
                 holds(body, stride->solid, stride->before);
    if (!rides || (body->carrier && body->carrier != solid)) {
        return false;
    }
    body->carrier = solid;
    body->lift = stride->velocity;
    return true;
}

static bool shove(PhysicsWorld *world, Body *body, const Body *solid, int dx, int dy) {
    if (dx ? body->lock_x : body->lock_y) {
        return false;
    }
    Mover mover = mover_begin(world, body, mover_reach(body, dx, dy), solid);
    mover.walking = body->grounded;
    bool moved = mover_step(&mover, dx, dy);
    mover_finish(&mover, body);
    return moved;
}

static void push(const Stride *stride, Body *body) {
    Box box = body_box(body), from = stride->before;
    int dx = (box.x >= from.x + from.w) - (box.x + box.w <= from.x);
    int dy = dx ? 0 : box.y >= from.y + from.h ? 1 : -1;
    if (!shove(stride->world, body, stride->solid, dx, dy)) {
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
        shove(stride->world, body, stride->solid, dx, dy);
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
}

// True if going the way it was pushed takes it clear of the solid.
static bool escapes(PhysicsWorld *world, Body *body, const Body *solid) {
    Box closing = body_box(solid);
    int dx = (int)body->squeeze_x, dy = (int)body->squeeze_y;
    Box reach = mover_reach(body, dx * (closing.w + body->w), dy * (closing.h + body->h));
    Mover mover = mover_begin(world, body, reach, solid);
    while (box_overlaps(mover.box, closing)) {
        if ((dx ? body->lock_x : body->lock_y) || !mover_step(&mover, dx, dy)) {
            return false;
        }
    }
    mover_finish(&mover, body);
    return !mover.inside_solid;
}

void solids_resolve_squeeze(PhysicsWorld *world, Body *body) {
    const Body *solid = physics_body(world, body->squeezer);
    body->squeezer = 0;
    // A solid that went right through it in one step has crushed it too.
    if (box_overlaps(body_box(body), body_box(solid)) && escapes(world, body, solid)) {
        return;
    }
    if (!body->crushed && !body->dead) {
        world_raise(world, PHYSICS_CRUSH, body->user, solid->user);
    }
    body->crushed = true;
}
