#include "camera/area.h"

#include "camera/polygon.h"
#include "camera/vector.h"

#include <assert.h>
#include <string.h>

static double turn(Vec2 a, Vec2 b, Vec2 c) {
    return vector_cross(vector_sub(b, a), vector_sub(c, b));
}

static double distance_to_side(Vec2 point, Vec2 a, Vec2 b) {
    Vec2 side = vector_sub(b, a);
    double along = vector_dot(vector_sub(point, a), side) / vector_dot(side, side);
    return vector_distance(point, vector_lerp(a, b, maths_clamp(along, 0, 1)));
}

static bool sides_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) {
        return true;
    }
    return lesser(lesser(distance_to_side(a, c, d), distance_to_side(b, c, d)),
                  lesser(distance_to_side(c, a, b), distance_to_side(d, a, b))) < 1e-9;
}

static void drop_collinear_corners(CameraArea *area) {
    for (int i = 0; i < area->point_count && area->point_count >= 3;) {
        Vec2 before = polygon_corner(area, i + area->point_count - 1);
        if (turn(before, area->points[i], polygon_corner(area, i + 1)) != 0) {
            i++;
            continue;
        }
        area->point_count--;
        memmove(&area->points[i], &area->points[i + 1],
                (size_t)(area->point_count - i) * sizeof(Vec2));
        i = 0;
    }
}

static bool check_simple(const CameraArea *area, Error *error) {
    for (int i = 0; i < area->point_count; i++) {
        for (int j = i + 2; j < area->point_count - (i == 0); j++) {
            Vec2 a = area->points[i], b = polygon_corner(area, i + 1);
            Vec2 c = area->points[j], d = polygon_corner(area, j + 1);
            if (sides_meet(a, b, c, d)) {
                return error_set(error,
                                 "the polygon crosses itself: the side from (%g, %g) to (%g, %g) "
                                 "meets the side from (%g, %g) to (%g, %g)",
                                 a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y);
            }
        }
    }
    return true;
}

// Negative for a polygon that has yet to be wound clockwise.
double camera_area_size(const CameraArea *area) {
    double size = area->point_count == 0 ? area->bounds.w * area->bounds.h : 0;
    for (int i = 1; i + 1 < area->point_count; i++) {
        size += turn(area->points[0], area->points[i], area->points[i + 1]) / 2;
    }
    return size;
}

static void wind_clockwise(CameraArea *area) {
    double winding = camera_area_size(area);
    for (int i = 0, j = area->point_count - 1; winding < 0 && i < j; i++, j--) {
        Vec2 first = area->points[i];
        area->points[i] = area->points[j];
        area->points[j] = first;
    }
}

static void measure(CameraArea *area) {
    Vec2 low = area->points[0], high = low;
    bool upright = true;
    for (int i = 0; i < area->point_count; i++) {
        Vec2 point = area->points[i], next = polygon_corner(area, i + 1);
        low = (Vec2){lesser(low.x, point.x), lesser(low.y, point.y)};
        high = (Vec2){greater(high.x, point.x), greater(high.y, point.y)};
        upright = upright && (point.x == next.x || point.y == next.y);
    }
    area->bounds = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    if (upright && area->point_count == 4) {
        area->point_count = 0;
    }
}

bool camera_area_polygon(CameraArea *area, const Vec2 *points, int count, Error *error) {
    assert(count >= 0);
    if (count > CAMERA_AREA_POINT_LIMIT) {
        return error_set(error, "the polygon has %d corners, and the limit is %d", count,
                         CAMERA_AREA_POINT_LIMIT);
    }
    *area = (CameraArea){.point_count = count};
    for (int i = 0; i < count; i++) {
        area->points[i] = points[i];
    }
    drop_collinear_corners(area);
    if (area->point_count < 3) {
        return error_set(error, "a polygon needs three corners that are not in a line");
    }
    if (!check_simple(area, error)) {
        return false;
    }
    wind_clockwise(area);
    measure(area);
    return true;
}

bool camera_area_equal(const CameraArea *a, const CameraArea *b) {
    bool equal = a->point_count == b->point_count && rect_equal(a->bounds, b->bounds);
    for (int i = 0; equal && i < a->point_count; i++) {
        equal = vector_equal(a->points[i], b->points[i]);
    }
    return equal;
}

static Vec2 nearest_in_bounds(Rect bounds, Vec2 point) {
    return (Vec2){maths_clamp(point.x, bounds.x, bounds.x + bounds.w),
                  maths_clamp(point.y, bounds.y, bounds.y + bounds.h)};
}

bool camera_area_contains(const CameraArea *area, Vec2 point) {
    if (area->point_count == 0) {
        return vector_equal(point, nearest_in_bounds(area->bounds, point));
    }
    bool inside = false;
    for (int i = 0; i < area->point_count; i++) {
        Vec2 a = area->points[i], b = polygon_corner(area, i + 1);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < maths_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y))) {
            inside = !inside;
        }
    }
    return inside;
}

double camera_area_distance(const CameraArea *area, Vec2 point) {
    if (area->point_count == 0) {
        return vector_distance(point, nearest_in_bounds(area->bounds, point));
    }
    if (camera_area_contains(area, point)) {
        return 0;
    }
    double distance = INFINITY;
    for (int i = 0; i < area->point_count; i++) {
        distance =
            lesser(distance, distance_to_side(point, area->points[i], polygon_corner(area, i + 1)));
    }
    return distance;
}

void camera_area_shift(CameraArea *area, Vec2 by) {
    area->bounds.x += by.x;
    area->bounds.y += by.y;
    for (int i = 0; i < area->point_count; i++) {
        area->points[i] = vector_add(area->points[i], by);
    }
}
