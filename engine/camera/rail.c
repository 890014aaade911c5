#include "camera/rail.h"

#include "camera/vector.h"

#include <assert.h>

// Catching up: px/s², px/s, and px/s for each pixel still to go.
#define CATCH_UP_ACCELERATION 2400.0
#define CATCH_UP_FASTEST 720.0
#define CATCH_UP_SLOWEST 30.0
#define CATCH_UP_BRAKING 8.0

double camera_rail_length(const CameraRail *rail) {
    double length = 0;
    for (int i = 1; i < rail->count; i++) {
        length += vector_distance(rail->points[i - 1], rail->points[i]);
    }
    return length;
}

Vec2 camera_rail_point(const CameraRail *rail, double distance) {
    assert(rail->count >= 2);
    distance = greater(distance, 0);
    for (int i = 1; i < rail->count; i++) {
        double length = vector_distance(rail->points[i - 1], rail->points[i]);
        if (distance < length) {
            return vector_lerp(rail->points[i - 1], rail->points[i], distance / length);
        }
        distance -= length;
    }
    return rail->points[rail->count - 1];
}

// The distance along the rail of its point nearest to `wanted`; of equals, the nearest to `now`.
static double nearest_place(const CameraRail *rail, Vec2 wanted, double now) {
    double best = 0, best_gap = INFINITY, start = 0;
    for (int i = 1; i < rail->count; i++) {
        Vec2 from = rail->points[i - 1], side = vector_sub(rail->points[i], from);
        double length = vector_length(side);
        if (length == 0) {
            continue;
        }
        double along = maths_clamp(vector_dot(vector_sub(wanted, from), side) / length, 0, length);
        double gap = vector_distance(wanted, vector_add(from, vector_scale(side, along / length)));
        double gain = without_rounding_error(best_gap - gap);
        if (gain > 0 || (gain == 0 && fabs(start + along - now) < fabs(best - now))) {
            best = start + along;
            best_gap = gap;
        }
        start += length;
    }
    return best;
}

static void travel(CameraCart *cart, const CameraRail *rail, double goal, double reach, double dt) {
    double length = camera_rail_length(rail), way = goal - cart->distance;
    bool loop = vector_equal(rail->points[0], rail->points[rail->count - 1]);
    if (loop && fabs(way) > length / 2) {
        way -= copysign(length, way);
    }
    double fastest = lesser(CATCH_UP_SLOWEST + CATCH_UP_BRAKING * fabs(way), CATCH_UP_FASTEST);
    cart->pace = lesser(cart->pace + CATCH_UP_ACCELERATION * dt, fastest);
    reach += cart->pace * dt;
    cart->distance = fabs(way) <= reach ? goal : cart->distance + copysign(reach, way);
    if (loop && (cart->distance < 0 || cart->distance > length)) {
        cart->distance -= copysign(length, cart->distance);
    }
}

Vec2 camera_rail_ride(CameraCart *cart, const CameraRail *rail, Vec2 wanted, double dt) {
    double goal = nearest_place(rail, wanted, cart->distance);
    if (cart->started) {
        travel(cart, rail, goal, vector_distance(wanted, cart->wanted), dt);
    } else {
        *cart = (CameraCart){.started = true, .distance = goal};
    }
    cart->wanted = wanted;
    return camera_rail_point(rail, cart->distance);
}

void camera_rail_shift(CameraRail *rail, Vec2 by) {
    for (int i = 0; i < rail->count; i++) {
        rail->points[i] = vector_add(rail->points[i], by);
    }
}
