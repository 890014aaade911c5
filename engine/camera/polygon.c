#include "camera/polygon.h"

#include "camera/vector.h"

#include <assert.h>
#include <stddef.h>

// A view may overlap a side by this much, so that a passage of exactly its size is open.
#define SLACK 1e-6

bool polygon_is_inner_corner(const CameraArea *area, int index) {
    Vec2 corner = area->points[index];
    Vec2 before = polygon_corner(area, index + area->point_count - 1);
    return vector_cross(vector_sub(corner, before),
                        vector_sub(polygon_corner(area, index + 1), corner)) < 0;
}

// The part of a path, from 0 to 1, that is inside a side's hexagon.
typedef struct Overlap {
    double enter, leave;
} Overlap;

static bool clip(Overlap *overlap, double start, double change, double reach) {
    if (change == 0) {
        return fabs(start) < reach;
    }
    double first = (-reach - start) / change, second = (reach - start) / change;
    overlap->enter = greater(overlap->enter, lesser(first, second));
    overlap->leave = lesser(overlap->leave, greater(first, second));
    return overlap->enter < overlap->leave;
}

// Where along `path` a view that starts at `from` first overlaps the side; 1 if it never does.
static double side_contact(Vec2 a, Vec2 b, Vec2 half, Vec2 from, Vec2 path) {
    Vec2 side = vector_sub(b, a), start = vector_sub(from, vector_lerp(a, b, 0.5));
    Overlap overlap = {0, 1};
    bool meets = clip(&overlap, start.x, path.x, half.x + fabs(side.x) / 2) &&
                 clip(&overlap, start.y, path.y, half.y + fabs(side.y) / 2) &&
                 clip(&overlap, vector_cross(side, start), vector_cross(side, path),
                      half.x * fabs(side.y) + half.y * fabs(side.x));
    return meets ? overlap.enter : 1;
}

double polygon_travel(const CameraArea *area, Vec2 half, Vec2 from, Vec2 to) {
    Vec2 slim = {half.x - SLACK, half.y - SLACK}, path = vector_sub(to, from);
    double share = 1;
    for (int i = 0; i < area->point_count && share > 0; i++) {
        Vec2 a = area->points[i], b = polygon_corner(area, i + 1);
        share = lesser(share, side_contact(a, b, slim, from, path));
    }
    return share;
}

bool polygon_fits(const CameraArea *area, Vec2 half, Vec2 centre) {
    return polygon_travel(area, half, centre, centre) == 1 && camera_area_contains(area, centre);
}

double polygon_room(const CameraArea *area, Vec2 half, Vec2 from, Vec2 axis) {
    double far = area->bounds.w + area->bounds.h;
    double room = far * polygon_travel(area, half, from, vector_add(from, vector_scale(axis, far)));
    return greater(room - 2 * SLACK, 0); // takes back the overlap that travelling allows
}

// The points p with dot(normal, p) == offset, where p counts half views from the wanted centre.
typedef struct Line {
    Vec2 normal;
    double offset;
} Line;

// The nearest point of the inset is the foot of a perpendicular on one of the lines that bound
// it, or a crossing of two of them.
typedef struct Search {
    const CameraArea *area;
    Vec2 half, wanted;
    Vec2 low, high; // the centres worth trying
    Vec2 best;
    double best_cost;
    int line_count;
    Line lines[5 * CAMERA_AREA_POINT_LIMIT + 4];
} Search;

static void try_point(Search *search, Vec2 point) {
    double cost = vector_dot(point, point);
    Vec2 centre = {search->wanted.x + point.x * search->half.x,
                   search->wanted.y + point.y * search->half.y};
    if (cost < search->best_cost && centre.x >= search->low.x - SLACK &&
        centre.x <= search->high.x + SLACK && centre.y >= search->low.y - SLACK &&
        centre.y <= search->high.y + SLACK && polygon_fits(search->area, search->half, centre)) {
        search->best = centre;
        search->best_cost = cost;
    }
}

static Vec2 in_half_views(const Search *search, Vec2 point) {
    return (Vec2){(point.x - search->wanted.x) / search->half.x,
                  (point.y - search->wanted.y) / search->half.y};
}

static void add_line(Search *search, Vec2 normal, double offset) {
    assert(search->line_count < COUNT_OF(search->lines));
    search->lines[search->line_count++] = (Line){normal, offset};
    try_point(search, vector_scale(normal, offset));
}

static void add_box(Search *search, Vec2 low, Vec2 high) {
    low = in_half_views(search, low);
    high = in_half_views(search, high);
    add_line(search, (Vec2){1, 0}, low.x);
    add_line(search, (Vec2){1, 0}, high.x);
    add_line(search, (Vec2){0, 1}, low.y);
    add_line(search, (Vec2){0, 1}, high.y);
}

static void add_side(Search *search, int index) {
    Vec2 a = search->area->points[index], b = polygon_corner(search->area, index + 1);
    Vec2 half = search->half;
    if (lesser(a.x, b.x) - half.x > search->high.x || greater(a.x, b.x) + half.x < search->low.x ||
        lesser(a.y, b.y) - half.y > search->high.y || greater(a.y, b.y) + half.y < search->low.y) {
        return;
    }
    Vec2 start = in_half_views(search, a), side = vector_sub(in_half_views(search, b), start);
    Vec2 inward = vector_scale((Vec2){-side.y, side.x}, 1 / vector_length(side));
    add_line(search, inward, vector_dot(inward, start) + fabs(inward.x) + fabs(inward.y));
    if (polygon_is_inner_corner(search->area, index)) {
        add_box(search, vector_sub(a, half), vector_add(a, half));
    }
}

static void try_crossings(Search *search) {
    for (int i = 0; i < search->line_count; i++) {
        Line a = search->lines[i];
        for (int j = 0; j < i && a.offset * a.offset < search->best_cost; j++) {
            Line b = search->lines[j];
            double sine = vector_cross(a.normal, b.normal);
            if (fabs(sine) > 1e-9 && b.offset * b.offset < search->best_cost) {
                try_point(search, (Vec2){(a.offset * b.normal.y - b.offset * a.normal.y) / sine,
                                         (b.offset * a.normal.x - a.offset * b.normal.x) / sine});
            }
        }
    }
}

bool polygon_nearest(const CameraArea *area, Vec2 half, Vec2 wanted, const Vec2 *subject,
                     Vec2 *nearest) {
    assert(area->point_count >= 3 && vector_is_size(half));
    Rect bounds = area->bounds;
    Search search; // not cleared: the lines are most of it
    search.area = area;
    search.half = half;
    search.wanted = search.best = wanted;
    search.best_cost = INFINITY;
    search.line_count = 0;
    search.low = (Vec2){bounds.x + half.x, bounds.y + half.y};
    search.high = (Vec2){bounds.x + bounds.w - half.x, bounds.y + bounds.h - half.y};
    if (subject) {
        search.low.x = greater(search.low.x, subject->x - half.x);
        search.low.y = greater(search.low.y, subject->y - half.y);
        search.high.x = lesser(search.high.x, subject->x + half.x);
        search.high.y = lesser(search.high.y, subject->y + half.y);
    }
    try_point(&search, (Vec2){0, 0});
    if (search.best_cost > 0) {
        add_box(&search, search.low, search.high);
        for (int i = 0; i < area->point_count; i++) {
            add_side(&search, i);
        }
        try_crossings(&search);
    }
    *nearest = search.best;
    return search.best_cost < INFINITY;
}
