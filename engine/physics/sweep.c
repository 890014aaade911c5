#include "physics/sweep.h"

#include "physics/boxes.h"

#include <assert.h>

void sweep_bend(PhysicsWorld *world, Body *body, Vec2 feet, double time) {
    assert(isfinite(feet.x) && isfinite(feet.y));
    assert(time >= 0 && time <= 1);
    if (!arena_reserve(world->arena, &world->bends, &world->bend_capacity, world->bend_count + 1,
                       sizeof(Bend))) {
        world->out_of_memory = true;
        return;
    }
    world->bends[world->bend_count++] =
        (Bend){feet, time, slot_of_body(world, body), body->last_bend};
    body->last_bend = world->bend_count;
}

// The start of the sweep stands in for bend 0.
static Bend bend_of(const PhysicsWorld *world, const Body *body, int number) {
    assert(number >= 0 && number <= world->bend_count);
    return number ? world->bends[number - 1] : (Bend){.feet = {body->from_x, body->from_y}};
}

static Vec2 feet_of(const Body *body) {
    return (Vec2){body->at.x, body->at.y};
}

Vec2 sweep_first_bend(const PhysicsWorld *world, const Body *body) {
    Vec2 feet = feet_of(body);
    for (int number = body->last_bend; number; number = world->bends[number - 1].before) {
        feet = world->bends[number - 1].feet;
    }
    return feet;
}

Vec2 sweep_last_bend(const PhysicsWorld *world, const Body *body) {
    return bend_of(world, body, body->last_bend).feet;
}

static Box start_box(const Body *body) {
    return body_box_at(body, body->from_x, body->from_y);
}

Box sweep_bounds(const PhysicsWorld *world, const Body *body) {
    Box bounds = box_union(start_box(body), body_box(body));
    for (int number = body->last_bend; number; number = world->bends[number - 1].before) {
        Vec2 feet = world->bends[number - 1].feet;
        // The extra pixel covers the fraction that is cut off.
        bounds = box_union(bounds, box_grown(body_box_at(body, (int)feet.x, (int)feet.y), 1, 1));
    }
    return bounds;
}

int sweeps_longest_reach(const PhysicsWorld *world) {
    int longest = 0;
    for (int i = 0; i < world->bend_count; i++) {
        const Body *body = pool_at(&world->bodies, world->bends[i].slot);
        if (body && body->last_bend == i + 1) {
            Box bounds = sweep_bounds(world, body);
            longest = max_int(longest, max_int(bounds.w - body->w, bounds.h - body->h));
        }
    }
    return longest;
}

void sweeps_clear(PhysicsWorld *world) {
    for (int i = 0; i < world->bend_count; i++) {
        Body *body = pool_at(&world->bodies, world->bends[i].slot);
        if (body) {
            body->last_bend = 0;
        }
    }
    world->bend_count = 0;
}

// Narrows [*enter, *leave] to the times at which a moving point is strictly between two others.
static void clip_axis(double from, double to, int low, int high, double *enter, double *leave) {
    double near = low - from, far = high - from, move = to - from;
    if (move == 0) {
        *leave = near < 0 && far > 0 ? *leave : -1;
        return;
    }
    *enter = fmax(*enter, fmin(near / move, far / move));
    *leave = fmin(*leave, fmax(near / move, far / move));
}

static bool leg_meets(const Body *body, Vec2 from, Vec2 to, Box still) {
    Box own = body_box_at(body, 0, 0);
    double enter = 0, leave = 1;
    clip_axis(from.x, to.x, still.x - own.x - own.w, still.x + still.w - own.x, &enter, &leave);
    clip_axis(from.y, to.y, still.y, still.y + still.h + own.h, &enter, &leave);
    return enter < leave;
}

bool sweep_meets(const PhysicsWorld *world, const Body *body, Box still) {
    if (box_overlaps(body_box(body), still)) {
        return true;
    }
    if (box_overlaps(start_box(body), still)) {
        return false;
    }
    Vec2 to = feet_of(body);
    for (int number = body->last_bend;;) {
        Bend bend = bend_of(world, body, number);
        bool meets = leg_meets(body, bend.feet, to, still);
        if (meets || number == 0) {
            return meets;
        }
        to = bend.feet;
        number = bend.before;
    }
}

// A place on a sweep, which is followed from its end back to its start.
typedef struct Tracer {
    const Body *body;
    Vec2 feet;
    int number; // of the bend that it comes to next
} Tracer;

// Takes both back from `now` to whichever of their next bends is the later, and returns its time.
static double trace_back(const PhysicsWorld *world, Tracer pair[2], double now) {
    Bend next[] = {bend_of(world, pair[0].body, pair[0].number),
                   bend_of(world, pair[1].body, pair[1].number)};
    int later = next[0].time == next[1].time ? pair[1].number > pair[0].number
                                             : next[1].time > next[0].time;
    double time = next[later].time;
    Bend aim = next[!later];
    if (time < now) {
        Vec2 *feet = &pair[!later].feet;
        double share = (now - time) / (now - aim.time);
        *feet = (Vec2){feet->x + (aim.feet.x - feet->x) * share,
                       feet->y + (aim.feet.y - feet->y) * share};
    }
    pair[later].feet = next[later].feet;
    pair[later].number = next[later].before;
    return time;
}

// Rounded to a pixel, which is all that the time of a bend is good to.
static Vec2 apart(const Tracer pair[2]) {
    return (Vec2){round(pair[0].feet.x - pair[1].feet.x), round(pair[0].feet.y - pair[1].feet.y)};
}

bool sweeps_meet(const PhysicsWorld *world, const Body *a, const Body *b) {
    if (box_overlaps(body_box(a), body_box(b))) {
        return true;
    }
    if (box_overlaps(start_box(a), start_box(b))) {
        return false;
    }
    Box still = body_box_at(b, 0, 0);
    Tracer pair[] = {{a, feet_of(a), a->last_bend}, {b, feet_of(b), b->last_bend}};
    Vec2 to = apart(pair);
    for (double now = 1; pair[0].number || pair[1].number;) {
        now = trace_back(world, pair, now);
        Vec2 from = apart(pair);
        if (leg_meets(a, from, to, still)) {
            return true;
        }
        to = from;
    }
    return leg_meets(a, (Vec2){a->from_x - b->from_x, a->from_y - b->from_y}, to, still);
}
