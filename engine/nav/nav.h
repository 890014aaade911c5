// Finds a path for a body through the physics world as it is now: terrain, with its edits, and
// solid bodies. A body with no gravity flies, and any other walks, drops and jumps. Fill in a
// NavRequest, call nav_find_path, and free the path's points. The same world always gives the same
// path, and the world is not changed. Units are pixels and seconds, and positions are those of the
// body's feet.
#pragma once

#include "physics/world.h"

// A path stays within this many steps of its start, along each axis.
enum { NAV_REACH = 512 };

typedef struct NavRequest {
    const Body *body; // its gravity must not be negative
    Point goal;
    int step;          // the spacing of the places that are tried, from the corner of the bounds
    int limit;         // of the work: each place visited counts 1, and each move rehearsed 10
    double speed;      // for a walker: the most sideways, above 0
    double jump_speed; // and the most upward; 0 never jumps
} NavRequest;

// A flyer goes straight to it. A walker leaves the point before with an upward speed of `jump`, and
// heads for `at.x` at `speed`, without passing it, until it stands there.
typedef struct NavPoint {
    Point at;
    double jump, speed;
} NavPoint;

// From the first point after the body's own place to the goal. `points` is on the heap.
typedef struct NavPath {
    NavPoint *points;
    int count;
} NavPath;

typedef enum NavResult { NAV_FOUND, NAV_UNREACHABLE, NAV_LIMIT, NAV_OUT_OF_MEMORY } NavResult;

// If the body does not fit at the goal, the path ends as near as its box still holds that point. A
// walker's ends on the floor below. Hazards are avoided. The path is empty unless it is found.
NavResult nav_find_path(PhysicsWorld *world, NavRequest request, NavPath *path);
