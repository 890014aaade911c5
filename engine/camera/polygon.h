// Geometry for fitting a view inside a polygonal area. In every function, `half` is half the view's
// size and points are positions of its centre, in world pixels. Sliding the view along a side rules
// out a hexagon of centres, and the centres left inside the polygon are called the inset. Private
// to camera/.
#pragma once

#include "camera/area.h"

#include <assert.h>

static inline Vec2 polygon_corner(const CameraArea *area, int index) {
    assert(index >= 0 && index < 2 * area->point_count);
    return area->points[index < area->point_count ? index : index - area->point_count];
}

bool polygon_is_inner_corner(const CameraArea *area, int index);
bool polygon_fits(const CameraArea *area, Vec2 half, Vec2 centre);
// The fraction of the way to `to`, 0 to 1, that a view which fits at `from` can travel.
double polygon_travel(const CameraArea *area, Vec2 half, Vec2 from, Vec2 to);
// How many pixels the view can move along `axis`, which is a unit vector.
double polygon_room(const CameraArea *area, Vec2 half, Vec2 from, Vec2 axis);

// The fitting centre nearest to `wanted`, measured in views, that shows `subject` unless that is
// NULL. Returns false if there is none.
bool polygon_nearest(const CameraArea *area, Vec2 half, Vec2 wanted, const Vec2 *subject,
                     Vec2 *nearest);

// Moves `reach` along the shortest way between two fitting centres, or straight if none is open.
Vec2 polygon_route(const CameraArea *area, Vec2 half, Vec2 from, Vec2 to, double reach);
