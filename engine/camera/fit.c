// How far a view may zoom out, and still go everywhere in its area that it could before.
#include "camera/confine.h"

#include "camera/polygon.h"
#include "camera/vector.h"

#include <assert.h>
#include <stddef.h>

static bool can_show(const CameraArea *area, Vec2 size, double scale, const Vec2 *point) {
    Vec2 nearest;
    return polygon_nearest(area, vector_scale(size, scale / 2), point ? *point : area->points[0],
                           point, &nearest);
}

// Lowers `scale` until a view can still show the point, or fits at all if there is none.
static double largest_showing(const CameraArea *area, Vec2 size, double scale, const Vec2 *point) {
    if (can_show(area, size, scale, point)) {
        return scale;
    }
    double fitting = 1;
    for (int halving = 0; halving < 16; halving++) {
        double middle = (fitting + scale) / 2;
        *(can_show(area, size, middle, point) ? &fitting : &scale) = middle;
    }
    return fitting;
}

// Lowers `scale` if the two points of the outline make a neck that the plain view passes through.
static double largest_between(const CameraArea *area, Vec2 size, double scale, Vec2 a, Vec2 b) {
    double neck = greater(fabs(a.x - b.x) / size.x, fabs(a.y - b.y) / size.y);
    bool narrows = neck > 1 - 1e-6 && neck < scale &&
                   polygon_fits(area, vector_scale(size, neck / 2), vector_lerp(a, b, 0.5));
    return narrows ? greater(neck, 1) : scale;
}

static double largest_past_corner(const CameraArea *area, Vec2 size, double scale, int index) {
    static const Vec2 AXES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Vec2 corner = area->points[index], speck = {1e-3, 1e-3};
    for (int i = 0; i < area->point_count; i++) {
        scale = largest_between(area, size, scale, corner, area->points[i]);
    }
    for (int i = 0; i < COUNT_OF(AXES); i++) {
        Vec2 from = vector_add(corner, AXES[i]);
        double across = 1 + speck.x + polygon_room(area, speck, from, AXES[i]);
        Vec2 opposite = vector_add(corner, vector_scale(AXES[i], across));
        scale = largest_between(area, size, scale, corner, opposite);
    }
    return scale;
}

double camera_confine_largest_scale(const CameraArea *area, Vec2 size) {
    assert(vector_is_size(size));
    if (!camera_area_confines(area)) {
        return INFINITY;
    }
    double scale = greater(lesser(area->bounds.w / size.x, area->bounds.h / size.y), 1);
    if (area->point_count > 0) {
        scale = largest_showing(area, size, scale, NULL);
    }
    // Every arm has a side, so a view that still reaches the middle of each side enters each arm.
    for (int i = 0; i < area->point_count && scale > 1; i++) {
        Vec2 middle = vector_lerp(area->points[i], polygon_corner(area, i + 1), 0.5);
        if (can_show(area, size, 1, &middle)) {
            scale = largest_showing(area, size, scale, &middle);
        }
        if (polygon_is_inner_corner(area, i)) {
            scale = largest_past_corner(area, size, scale, i);
        }
    }
    return scale;
}
