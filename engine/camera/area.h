// What a camera may show: a rectangle, or a polygon that does not cross itself.
#pragma once

#include "base/error.h"
#include "base/maths.h"

enum { CAMERA_AREA_POINT_LIMIT = 128 };

// A value with no pointers. Zeroed, it confines nothing.
typedef struct CameraArea {
    Rect bounds;
    int point_count;                      // 0 for a rectangle
    Vec2 points[CAMERA_AREA_POINT_LIMIT]; // clockwise on the screen
} CameraArea;

// Takes the corners in either order. Repeated corners and those along a straight side are dropped,
// and an upright rectangle becomes a plain one.
bool camera_area_polygon(CameraArea *area, const Vec2 *points, int count, Error *error);

static inline bool camera_area_confines(const CameraArea *area) {
    return area->bounds.w > 0;
}

// In square pixels.
double camera_area_size(const CameraArea *area);
bool camera_area_equal(const CameraArea *a, const CameraArea *b);
bool camera_area_contains(const CameraArea *area, Vec2 point);
// From the outline; 0 inside.
double camera_area_distance(const CameraArea *area, Vec2 point);
void camera_area_shift(CameraArea *area, Vec2 by);
