#include "physics/invariants.h"
#include "physics/mover.h"
#include "physics/query.h"

#include <assert.h>
#include <stdlib.h>

enum { SKIP_PIXELS = 32, SHORT_RAY = 512, NORMAL_RADIUS = 6 };

// Times run from 0 at the ray's start to 1 at its end.
typedef struct Cast {
    PhysicsWorld *world;
    Ray ray;
    Vec2 along;
    double length, limit; // nothing after `limit` matters
    bool found;
    RayHit hit;
} Cast;

static Vec2 point_at(const Cast *cast, double time) {
    return (Vec2){cast->ray.from.x + cast->along.x * time, cast->ray.from.y + cast->along.y * time};
}

static void record(Cast *cast, double time, Vec2 face, unsigned kinds, const Body *body) {
    Vec2 point = point_at(cast, time);
    // Every face lies between two pixels.
    point.x = face.x != 0 ? maths_round(point.x) : point.x;
    point.y = face.y != 0 ? maths_round(point.y) : point.y;
    cast->hit = (RayHit){point, face, time * cast->length, kinds, body};
    cast->limit = time;
    cast->found = true;
}

// From the line between two pixels, a ray starts in the one that it is heading into.
static int pixel_of(double value, double direction) {
    return direction < 0 ? (int)ceil(value) - 1 : (int)floor(value);
}

static Box bounds_between(Vec2 a, Vec2 b) {
    int ax = (int)floor(a.x), ay = (int)floor(a.y), bx = (int)floor(b.x), by = (int)floor(b.y);
    return (Box){min_int(ax, bx) - 1, min_int(ay, by) - 1, abs(ax - bx) + 3, abs(ay - by) + 3};
}

// When the ray is between `start` and `start + size` on one axis.
static void slab_times(double from, double along, int start, int size, double *enter,
                       double *leave) {
    if (along == 0) {
        *enter = from >= start && from < start + size ? -INFINITY : INFINITY;
        *leave = INFINITY;
        return;
    }
    *enter = (start + (along < 0 ? size : 0) - from) / along;
    *leave = (start + (along < 0 ? 0 : size) - from) / along;
}

static void cast_at_body(Cast *cast, const Body *body) {
    unsigned kinds = body_is_solid(body) ? solid_terrain_kind(body) & cast->ray.kinds : 0;
    bool on_layer = !body->dead && cast->ray.mask >> body->layer & 1;
    if (body == cast->ray.ignore || !(kinds || on_layer)) {
        return;
    }
    Box box = body_box(body);
    double enter_x, leave_x, enter_y, leave_y;
    slab_times(cast->ray.from.x, cast->along.x, box.x, box.w, &enter_x, &leave_x);
    slab_times(cast->ray.from.y, cast->along.y, box.y, box.h, &enter_y, &leave_y);
    double enter = fmax(enter_x, enter_y), time = fmax(enter, 0);
    if (time >= fmin(leave_x, leave_y) || time > cast->limit) {
        return;
    }
    Vec2 face = enter < 0           ? (Vec2){0, 0}
                : enter_x > enter_y ? (Vec2){-sign_of(cast->along.x), 0}
                                    : (Vec2){0, -sign_of(cast->along.y)};
    if (on_layer || kinds == TERRAIN_SOLID || face.y < 0) {
        record(cast, time, face, kinds, body);
    }
}

// A slope is a stair of pixels, so its normal points away from the solid pixels nearby.
static Vec2 slope_normal(const Cast *cast, Box pixel, Vec2 face) {
    Vec2 sum = {0, 0};
    for (int dy = -NORMAL_RADIUS; dy <= NORMAL_RADIUS; dy++) {
        for (int dx = -NORMAL_RADIUS; dx <= NORMAL_RADIUS; dx++) {
            if (dx * dx + dy * dy <= NORMAL_RADIUS * NORMAL_RADIUS &&
                world_terrain_overlap(cast->world, box_moved(pixel, dx, dy)) & TERRAIN_SOLID) {
                sum = (Vec2){sum.x - dx, sum.y - dy};
            }
        }
    }
    double length = sqrt(sum.x * sum.x + sum.y * sum.y);
    bool faces_ray = sum.x * cast->along.x + sum.y * cast->along.y < 0;
    return faces_ray ? (Vec2){sum.x / length, sum.y / length} : face;
}

static bool hits_pixel(Cast *cast, Box pixel, double time, Vec2 face) {
    unsigned found = world_terrain_overlap(cast->world, pixel);
    bool onto_ledge = face.y < 0 && found & TERRAIN_LEDGE;
    unsigned kinds = found & cast->ray.kinds & (onto_ledge ? ~0U : ~(unsigned)TERRAIN_ONE_WAY);
    if (!kinds) {
        return false;
    }
    record(cast, time, face, kinds, NULL);
    if (kinds & TERRAIN_SOLID && !(found & TERRAIN_SQUARE) && (face.x != 0 || face.y != 0)) {
        cast->hit.normal = slope_normal(cast, pixel, face);
    }
    return true;
}

static Box pixel_at(const Cast *cast, double time) {
    Vec2 point = point_at(cast, time);
    return (Box){pixel_of(point.x, cast->along.x), pixel_of(point.y, cast->along.y), 1, 1};
}

static double time_to_leave(double from, double along, int pixel) {
    return along == 0 ? INFINITY : (pixel + (along > 0) - from) / along;
}

// Walks from pixel to pixel until `until`. True if the cast is over.
static bool walk_pixels(Cast *cast, Box *pixel, double *time, double until) {
    while (*time <= until) {
        double time_x = time_to_leave(cast->ray.from.x, cast->along.x, pixel->x);
        double time_y = time_to_leave(cast->ray.from.y, cast->along.y, pixel->y);
        int dx = time_x < time_y ? sign_of(cast->along.x) : 0;
        int dy = dx ? 0 : sign_of(cast->along.y);
        *time = fmin(time_x, time_y);
        *pixel = box_moved(*pixel, dx, dy);
        if (*time > cast->limit || hits_pixel(cast, *pixel, *time, (Vec2){-dx, -dy})) {
            return true;
        }
    }
    return false;
}

// A ray that starts on a surface and heads into it has met that surface.
static Vec2 starting_face(const Cast *cast, Box pixel) {
    Vec2 from = cast->ray.from;
    int dx = from.x == floor(from.x) ? sign_of(cast->along.x) : 0;
    int dy = from.y == floor(from.y) ? sign_of(cast->along.y) : 0;
    unsigned kinds = cast->ray.kinds & ~(unsigned)TERRAIN_ONE_WAY;
    if (dy && !(world_terrain_overlap(cast->world, box_moved(pixel, 0, -dy)) & kinds)) {
        return (Vec2){0, -dy};
    }
    if (dx && !(world_terrain_overlap(cast->world, box_moved(pixel, -dx, 0)) & kinds)) {
        return (Vec2){-dx, 0};
    }
    return (Vec2){0, 0};
}

// A level or upright ray covers few cells, so one query can clear the whole of it.
static bool is_straight_and_clear(const Cast *cast) {
    Ray ray = cast->ray;
    return (cast->along.x == 0 || cast->along.y == 0) && cast->length <= SHORT_RAY &&
           !(world_terrain_overlap(cast->world, bounds_between(ray.from, ray.to)) & ray.kinds);
}

static void cast_at_terrain(Cast *cast) {
    Box pixel = pixel_at(cast, 0);
    if (hits_pixel(cast, pixel, 0, starting_face(cast, pixel)) || cast->length == 0) {
        return;
    }
    for (double time = 0; time < cast->limit;) {
        double until = fmin(time + SKIP_PIXELS / cast->length, cast->limit);
        Box stretch = bounds_between(point_at(cast, time), point_at(cast, until));
        if (!(world_terrain_overlap(cast->world, stretch) & cast->ray.kinds)) {
            time = until;
            pixel = pixel_at(cast, time);
        } else if (walk_pixels(cast, &pixel, &time, until)) {
            return;
        }
    }
}

bool physics_raycast(PhysicsWorld *world, Ray ray, RayHit *hit) {
    assert(isfinite(ray.from.x) && isfinite(ray.from.y));
    assert(isfinite(ray.to.x) && isfinite(ray.to.y));
    assert(!ray.ignore || physics_owns_body(world, ray.ignore));
    Vec2 along = {ray.to.x - ray.from.x, ray.to.y - ray.from.y};
    ray.kinds &= TERRAIN_ANY;
    Cast cast = {world, ray, along, sqrt(along.x * along.x + along.y * along.y), .limit = 1};
    if (ray.kinds && !is_straight_and_clear(&cast)) {
        cast_at_terrain(&cast);
    }
    Box reach = bounds_between(ray.from, point_at(&cast, cast.limit));
    broadphase_find_layers(world, reach, UINT32_MAX, ray.mask, &world->near);
    slots_sort(&world->near);
    for (int i = 0; i < world->near.count; i++) {
        cast_at_body(&cast, body_in_slot(world, world->near.items[i]));
    }
    *hit = cast.hit;
    return cast.found;
}
