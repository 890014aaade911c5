// The outlines of Tiled's objects.
#include "level/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

enum { CURVE_POINTS = 64 };

static const char *const SHAPE_KEYS[] = {"polygon", "polyline", "ellipse", "capsule", "point"};

// JSON has `true` where XML has an empty element.
static bool has_shape(Node object, const char *key) {
    const cJSON *field = node_field(object, key);
    return field && !cJSON_IsFalse(field);
}

static Vec2 *allocate_points(Loader *loader, LevelShape *shape, int count) {
    Vec2 *points = loader_alloc(loader, (size_t)count, sizeof *points);
    shape->points = points;
    shape->point_count = points ? count : 0;
    return points;
}

static Vec2 *parse_points(Node holder, LevelShape *shape) {
    const char *at = node_text(holder, "points", "");
    int count = 0;
    for (const char *comma = at; (comma = strchr(comma, ',')); comma++) {
        count++;
    }
    Vec2 *points = allocate_points(holder.loader, shape, count);
    for (int i = 0; i < shape->point_count; i++) {
        char *comma, *end = NULL;
        points[i].x = strtod(at, &comma);
        if (comma > at && *comma == ',') {
            points[i].y = strtod(comma + 1, &end);
        }
        if (!end || end == comma + 1 || !(fabs(points[i].x) + fabs(points[i].y) <= LEVEL_REACH)) {
            node_fail(holder, "point %d should be two numbers, as in 16,-8", i + 1);
            break;
        }
        at = end;
    }
    return points;
}

static Vec2 *read_points(Node object, const char *key, LevelShape *shape) {
    const cJSON *list = node_field(object, key);
    if (cJSON_IsObject(list)) {
        return parse_points(node_with(object, list), shape);
    }
    Vec2 *points = allocate_points(object.loader, shape, cJSON_GetArraySize(list));
    Vec2 *next = points;
    if (!points) {
        return NULL;
    }
    FOR_EACH_NODE(point, object, key) {
        *next++ = (Vec2){node_pixels(point, "x", 0), node_pixels(point, "y", 0)};
    }
    return points;
}

// A box whose corners are quarter ellipses of that radius.
static Vec2 *round_box(Loader *loader, LevelShape *shape, Vec2 size, Vec2 radius) {
    enum { QUARTER = CURVE_POINTS / 4 };
    Vec2 *points = allocate_points(loader, shape, CURVE_POINTS);
    for (int i = 0; i < shape->point_count; i++) {
        int corner = i / QUARTER;
        double angle = (corner + (i % QUARTER) / (QUARTER - 1.0)) * MATHS_PI / 2;
        Vec2 centre = {corner == 0 || corner == 3 ? size.x - radius.x : radius.x,
                       corner < 2 ? size.y - radius.y : radius.y};
        points[i] =
            (Vec2){centre.x + radius.x * maths_cos(angle), centre.y + radius.y * maths_sin(angle)};
    }
    return points;
}

static Vec2 *unturned_points(Node object, Vec2 size, LevelShape *shape) {
    if (has_shape(object, "polygon") || has_shape(object, "polyline")) {
        bool closed = has_shape(object, "polygon");
        shape->kind = closed ? LEVEL_POLYGON : LEVEL_POLYLINE;
        return read_points(object, closed ? "polygon" : "polyline", shape);
    }
    if (has_shape(object, "point") || (size.x == 0 && size.y == 0)) {
        shape->kind = LEVEL_POINT;
        return allocate_points(object.loader, shape, 1);
    }
    if (has_shape(object, "ellipse")) {
        shape->kind = LEVEL_ELLIPSE;
        return round_box(object.loader, shape, size, (Vec2){size.x / 2, size.y / 2});
    }
    if (has_shape(object, "capsule")) {
        double radius = fmin(size.x, size.y) / 2;
        shape->kind = LEVEL_POLYGON;
        return round_box(object.loader, shape, size, (Vec2){radius, radius});
    }
    Vec2 *points = allocate_points(object.loader, shape, 4);
    if (points) {
        points[1].x = points[2].x = size.x;
        points[2].y = points[3].y = size.y;
    }
    return points;
}

LevelShape tiled_shape(Node object, Node inherited, Vec2 at, Vec2 size, double angle) {
    bool has_own = false;
    for (int i = 0; i < COUNT_OF(SHAPE_KEYS); i++) {
        has_own |= has_shape(object, SHAPE_KEYS[i]);
    }
    LevelShape shape = {0};
    Vec2 *points = unturned_points(has_own ? object : inherited, size, &shape);
    for (int i = 0; points && i < shape.point_count; i++) {
        points[i] = point_turned(at, points[i], angle);
    }
    return shape;
}
