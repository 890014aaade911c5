// An area is the part of the world that a camera may show: a rectangle, or a polygon that does not
// cross itself. For a rectangle, set `bounds` alone; for a polygon, call camera_area_polygon. An
// area is a plain value that can be copied. Units are world pixels.
#pragma once

#include "base/error.h"
#include "base/maths.h"

enum { CAMERA_AREA_POINT_LIMIT = 128 };

// A zeroed area does not confine the camera at all.
typedef struct CameraArea {
    Rect bounds;
    int point_count;                      // 0 for a rectangle
    Vec2 points[CAMERA_AREA_POINT_LIMIT]; // clockwise on the screen
} CameraArea;

// Takes the corners clockwise or anticlockwise. Repeated and collinear corners are dropped, and an
// axis-aligned rectangle is stored as a rectangle. Returns false and fills `error` if the polygon
// crosses itself, or has too few or too many corners.
bool camera_area_polygon(CameraArea *area, const Vec2 *points, int count, Error *error);

static inline bool camera_area_confines(const CameraArea *area) {
    return area->bounds.w > 0;
}

// In square pixels.
double camera_area_size(const CameraArea *area);
bool camera_area_equal(const CameraArea *a, const CameraArea *b);
bool camera_area_contains(const CameraArea *area, Vec2 point);
// The distance from the point to the outline, or 0 if the point is inside.
double camera_area_distance(const CameraArea *area, Vec2 point);
void camera_area_shift(CameraArea *area, Vec2 by);
