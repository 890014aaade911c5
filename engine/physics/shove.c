#include "physics/shove.h"

#include <assert.h>

// Bounds the recursion. The next body of a longer row or stack stays where it is.
enum { LONGEST_CHAIN = 256 };

// Lists in `near`, by slot, the actors in the box that block the body and are not inside it.
static const SlotList *find_blockers(PhysicsWorld *world, const Body *body, Box box) {
    SlotList *near = &world->near;
    near->count = 0;
    if (world->blocks[body->layer]) {
        broadphase_find(world, box, FIND_OTHERS, near);
    }
    int kept = 0;
    for (int i = 0; i < near->count; i++) {
        const Body *other = body_in_slot(world, near->items[i]);
        if (other->type == BODY_ACTOR && layers_meet(world->blocks, body, other) &&
            !box_overlaps(body_box(other), body_box(body))) {
            near->items[kept++] = near->items[i];
        }
    }
    near->count = kept;
    slots_sort(near);
    return near;
}

// The first actor after that slot that rests on the top of the box, or NULL. It searches afresh
// each time, because its callers recurse and there is only one list.
static Body *next_rider(PhysicsWorld *world, const Body *body, Box top, int *slot) {
    const SlotList *near = find_blockers(world, body, (Box){top.x, top.y - 1, top.w, 1});
    for (int i = 0; i < near->count; i++) {
        Body *rider = body_in_slot(world, near->items[i]);
        if (near->items[i] > *slot && rider->at.y == top.y && rider->vy >= 0) {
            *slot = near->items[i];
            return rider;
        }
    }
    return NULL;
}

static void board(PhysicsWorld *world, Body *body, Handle solid, Vec2 velocity, int depth) {
    body->carrier = solid;
    body->lift = velocity;
    Body *rider;
    for (int slot = -1; (rider = next_rider(world, body, body_box(body), &slot));) {
        if (!rider->carrier && depth < LONGEST_CHAIN) {
            board(world, rider, solid, velocity, depth + 1);
        }
    }
}

void shove_board(PhysicsWorld *world, Body *body, Handle solid, Vec2 velocity) {
    board(world, body, solid, velocity, 0);
}

typedef struct Chain {
    const Shove *shove;
    int dx, dy; // the way that its first body goes
} Chain;

static bool move_link(const Chain *chain, Body *body, int dx, int dy, int depth);

static void carry_riders(const Chain *chain, const Body *body, Box top, int depth) {
    const Shove *shove = chain->shove;
    Handle solid = handle_of_body(shove->world, shove->solid);
    Body *rider;
    for (int slot = -1; (rider = next_rider(shove->world, body, top, &slot));) {
        if (rider->last_shove != shove->number && (!rider->carrier || rider->carrier == solid)) {
            move_link(chain, rider, chain->dx, chain->dy, depth + 1);
        }
    }
}

// A mover does not see the solid, whose body is already at the end of its way.
static bool enters_solid(const Shove *shove, const Body *body, Box box) {
    return shove->solid->type == BODY_SOLID && solid_meets(shove->solid, body) &&
           box_overlaps(box, shove->box) && !box_overlaps(body_box(body), shove->box);
}

// Pushes actors out of the place that the body's next pixel takes it to, and then takes it there.
static bool clear_way_and_step(const Chain *chain, Body *body, int dx, int dy, int depth) {
    PhysicsWorld *world = chain->shove->world;
    // A body that it pushes carries riders, which may take this one along.
    for (BodyPlace start = body->at; dx ? body->at.x == start.x : body->at.y == start.y;) {
        Mover mover = mover_begin(world, body, mover_reach(body, dx, dy), chain->shove->solid);
        mover.walking = body->grounded;
        if (!mover_step(&mover, dx, dy) || enters_solid(chain->shove, body, mover.box)) {
            return false;
        }
        const SlotList *blockers = find_blockers(world, body, mover.box);
        if (blockers->count == 0) {
            mover_finish(&mover, body);
            return true;
        }
        Body *blocker = body_in_slot(world, blockers->items[0]);
        int away_x, away_y;
        shove_direction(body_box(body), body_box(blocker), &away_x, &away_y);
        if (!move_link(chain, blocker, away_x, away_y, depth + 1)) {
            return false;
        }
    }
    return true;
}

static bool move_link(const Chain *chain, Body *body, int dx, int dy, int depth) {
    Box top = body_box(body);
    if (depth == LONGEST_CHAIN || (dx ? body->lock_x : body->lock_y) ||
        !clear_way_and_step(chain, body, dx, dy, depth)) {
        return false;
    }
    // One that was only lifted, by another going up a slope, has yet to be carried along.
    if (dx == chain->dx && dy == chain->dy) {
        body->last_shove = chain->shove->number;
        top.y = min_int(top.y, body_box(body).y);
        carry_riders(chain, body, top, depth);
    }
    return true;
}

bool shove_push(const Shove *shove, Body *body, int dx, int dy) {
    assert(body->type == BODY_ACTOR && body_is_solid(shove->solid));
    return move_link(&(Chain){shove, dx, dy}, body, dx, dy, 0);
}

void shove_carry(const Shove *shove, Body *body, int dx, int dy) {
    if (body->last_shove != shove->number) {
        shove_push(shove, body, dx, dy);
    }
}
