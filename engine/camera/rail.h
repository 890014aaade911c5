// A rail is a line of straight segments that a view's centre keeps to. Keep one CameraCart for each
// view, and call camera_rail_ride on every tick with the centre that the view wants. A rail that
// ends where it begins is a loop. Units are world pixels and seconds. Nothing allocates or fails.
#pragma once

#include "base/maths.h"

enum { CAMERA_RAIL_POINT_LIMIT = 128 };

// A zeroed rail is no rail. Points may repeat.
typedef struct CameraRail {
    int count;
    Vec2 points[CAMERA_RAIL_POINT_LIMIT];
} CameraRail;

// A zeroed cart has no history, so its first ride jumps straight to the best place.
typedef struct CameraCart {
    bool started;
    double distance; // along the rail
    double pace;     // the speed at which it catches up round a bend
    Vec2 wanted;
} CameraCart;

// These need a rail of at least two points.
double camera_rail_length(const CameraRail *rail);
Vec2 camera_rail_point(const CameraRail *rail, double distance);
// Returns the view's centre. The nearest point can flip from one segment to another, so the cart
// travels there along the rail.
Vec2 camera_rail_ride(CameraCart *cart, const CameraRail *rail, Vec2 wanted, double dt);

void camera_rail_shift(CameraRail *rail, Vec2 by);
