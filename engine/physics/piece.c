#include "physics/piece.h"

#include "base/buffer.h"

#include <stdlib.h>

enum { ELLIPSE_CORNERS = 64, MAX_SPANS = 1 << 24, MAX_CROSSINGS = 1 << 20 };

// Covers rounding in rotations and flips, so that a shape and its mirror image get the same pixels.
static const double SLACK = 1e-6;

// Where an edge passes the middle of a column.
typedef struct Crossing {
    int rank, column; // rank counts down the column, from 0
    double y;
} Crossing;

typedef struct Crossings {
    Crossing *items;
    int count, capacity;
} Crossings;

static Vec2 turned(Vec2 point, double rotation, double x, double y) {
    double sine = rotation == 0 ? 0 : maths_sin(rotation);
    double cosine = rotation == 0 ? 1 : maths_cos(rotation);
    return (Vec2){x + point.x * cosine - point.y * sine, y + point.x * sine + point.y * cosine};
}

static double snapped(double value, double size) {
    double reach = fmax(0.75, size / 50);
    return fabs(value) <= reach ? 0 : fabs(value - size) <= reach ? size : value;
}

static Vec2 placed(Vec2 point, const TerrainShape *shape, const ShapeTransform *transform) {
    point = turned(point, shape->rotation, shape->x, shape->y);
    Vec2 size = transform->size;
    if (size.x == 0) {
        return point;
    }
    if (shape->type != TERRAIN_ELLIPSE) {
        point = (Vec2){snapped(point.x, size.x), snapped(point.y, size.y)};
    }
    if (transform->flips & TERRAIN_FLIP_DIAGONAL) {
        point = (Vec2){point.y, point.x};
        size = (Vec2){size.y, size.x};
    }
    point.x = transform->flips & TERRAIN_FLIP_X ? size.x - point.x : point.x;
    point.y = transform->flips & TERRAIN_FLIP_Y ? size.y - point.y : point.y;
    TerrainStamp stamp = transform->stamp;
    point.x = stamp.frame.x + point.x * stamp.frame.w / size.x;
    point.y = stamp.frame.y + point.y * stamp.frame.h / size.y;
    return turned(point, stamp.rotation, stamp.x, stamp.y);
}

static Vec2 corner_of(const TerrainShape *shape, int index) {
    if (shape->type == TERRAIN_RECTANGLE) {
        return (Vec2){index == 1 || index == 2 ? shape->w : 0, index >= 2 ? shape->h : 0};
    }
    if (shape->type == TERRAIN_ELLIPSE) {
        double angle = 2 * MATHS_PI * index / ELLIPSE_CORNERS;
        return (Vec2){shape->w * (1 + maths_cos(angle)) / 2, shape->h * (1 + maths_sin(angle)) / 2};
    }
    return shape->points[index];
}

bool pieces_add(PieceList *list, Piece piece, Error *error) {
    if (!array_reserve(&list->items, &list->capacity, list->count + 1, sizeof piece)) {
        return error_out_of_memory(error);
    }
    list->items[list->count++] = piece;
    return true;
}

// The first pixel whose centre is at or after `edge`, and the first whose centre is after it.
static int pixel_from(double edge) {
    return (int)ceil(edge - 0.5 - SLACK);
}

static int pixel_after(double edge) {
    return (int)floor(edge - 0.5 + SLACK) + 1;
}

// Makes a piece of the spans from `first` on, whose last column is the one before `end_column`.
static bool close_piece(PieceList *list, int first, int end_column, unsigned kinds, Error *error) {
    int width = list->span_count - first;
    if (width == 0) {
        return true;
    }
    Span all = list->spans[first];
    bool filled = true;
    for (int i = first; i < list->span_count; i++) {
        Span span = list->spans[i];
        filled = filled && span.top == all.top && span.bottom == all.bottom;
        all = (Span){min_int(all.top, span.top), max_int(all.bottom, span.bottom)};
    }
    list->span_count = filled ? first : list->span_count;
    Box bounds = {end_column - width, all.top, width, all.bottom - all.top};
    return pieces_add(list, (Piece){bounds, kinds, filled ? -1 : first}, error);
}

static bool add_crossings(Crossings *crossings, Vec2 from, Vec2 to, Error *error) {
    Vec2 left = from.x < to.x ? from : to, right = from.x < to.x ? to : from;
    int first = pixel_from(left.x), end = pixel_from(right.x);
    if (end - first > MAX_CROSSINGS - crossings->count) {
        return error_set(
            error,
            "a collision shape has too long an outline: it may run %d pixels left and right in all",
            MAX_CROSSINGS);
    }
    if (!array_reserve(&crossings->items, &crossings->capacity, crossings->count + end - first,
                       sizeof(Crossing))) {
        return error_out_of_memory(error);
    }
    for (int column = first; column < end; column++) {
        double along = maths_clamp((column + 0.5 - left.x) / (right.x - left.x), 0, 1);
        crossings->items[crossings->count++] =
            (Crossing){.column = column, .y = maths_lerp(left.y, right.y, along)};
    }
    return true;
}

static int compare_crossings(const void *first, const void *second) {
    const Crossing *a = first, *b = second;
    if (a->rank / 2 != b->rank / 2) {
        return a->rank - b->rank;
    }
    return a->column != b->column ? a->column - b->column : (a->y > b->y) - (a->y < b->y);
}

// Orders them as the top and bottom of every column's first span, then of every second span, ...
static void sort_crossings(Crossings *crossings) {
    Crossing *items = crossings->items;
    qsort(items, (size_t)crossings->count, sizeof *items, compare_crossings);
    for (int i = 1; i < crossings->count; i++) {
        items[i].rank = items[i].column == items[i - 1].column ? items[i - 1].rank + 1 : 0;
    }
    qsort(items, (size_t)crossings->count, sizeof *items, compare_crossings);
}

static bool add_spans(PieceList *list, const Crossings *crossings, unsigned kinds, Error *error) {
    int wanted = list->span_count + crossings->count / 2;
    if (wanted > MAX_SPANS) {
        return error_set(error, "the collision shapes are wider than %d pixels in all", MAX_SPANS);
    }
    if (!array_reserve(&list->spans, &list->span_capacity, wanted, sizeof(Span))) {
        return error_out_of_memory(error);
    }
    int first = list->span_count, next_column = 0;
    for (int i = 0; i + 1 < crossings->count; i += 2) {
        const Crossing *pair = &crossings->items[i];
        Span span = {pixel_from(pair[0].y), pixel_after(pair[1].y)};
        if (span.top >= span.bottom) {
            continue;
        }
        if (pair->column != next_column) {
            if (!close_piece(list, first, next_column, kinds, error)) {
                return false;
            }
            first = list->span_count;
        }
        list->spans[list->span_count++] = span;
        next_column = pair->column + 1;
    }
    return close_piece(list, first, next_column, kinds, error);
}

static bool is_upright_rectangle(const Vec2 *corners, int count) {
    for (int i = 0; count == 4 && i < 4; i++) {
        Vec2 a = corners[i], b = corners[(i + 1) % 4];
        if (fabs(a.x - b.x) > SLACK && fabs(a.y - b.y) > SLACK) {
            return false;
        }
    }
    return count == 4;
}

static bool add_polygon(PieceList *list, const Vec2 *corners, int count, unsigned kinds,
                        Error *error) {
    if (is_upright_rectangle(corners, count)) {
        Vec2 a = corners[0], b = corners[2];
        int x = pixel_from(fmin(a.x, b.x)), y = pixel_from(fmin(a.y, b.y));
        Box box = {x, y, pixel_after(fmax(a.x, b.x)) - x, pixel_after(fmax(a.y, b.y)) - y};
        return box.w <= 0 || box.h <= 0 || pieces_add(list, (Piece){box, kinds, -1}, error);
    }
    Crossings crossings = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = add_crossings(&crossings, corners[i], corners[(i + 1) % count], error);
    }
    if (ok && crossings.count > 0) {
        sort_crossings(&crossings);
        ok = add_spans(list, &crossings, kinds, error);
    }
    free(crossings.items);
    return ok;
}

// A floor is thickened downward, so that bodies stand on the line as it was drawn.
static bool add_polyline(PieceList *list, const Vec2 *points, int count, unsigned kinds,
                         Error *error) {
    for (int i = 0; i + 1 < count; i++) {
        Vec2 a = points[i], b = points[i + 1];
        Vec2 floor[] = {a, b, {b.x, b.y + 2}, {a.x, a.y + 2}};
        Vec2 wall[] = {{a.x - 1, a.y}, {b.x - 1, b.y}, {b.x + 1, b.y}, {a.x + 1, a.y}};
        bool steep = fabs(a.y - b.y) > 2 * fabs(a.x - b.x);
        if (!add_polygon(list, steep ? wall : floor, 4, kinds, error)) {
            return false;
        }
    }
    return true;
}

bool pieces_add_shape(PieceList *list, const TerrainShape *shape, const ShapeTransform *transform,
                      Error *error) {
    int count = shape->type == TERRAIN_RECTANGLE ? 4
                : shape->type == TERRAIN_ELLIPSE ? ELLIPSE_CORNERS
                                                 : shape->point_count;
    unsigned kinds = shape->kinds & TERRAIN_ANY;
    if (count < 2 || !kinds) {
        return true;
    }
    Vec2 *corners = calloc((size_t)count, sizeof *corners);
    if (!corners) {
        return error_out_of_memory(error);
    }
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        Vec2 corner = corners[i] = placed(corner_of(shape, i), shape, transform);
        if (!(fabs(corner.x) <= PHYSICS_MAX_COORDINATE &&
              fabs(corner.y) <= PHYSICS_MAX_COORDINATE)) {
            ok = error_set(error, "a collision shape reaches (%g, %g); the limit is %d either way",
                           corner.x, corner.y, PHYSICS_MAX_COORDINATE);
        }
    }
    if (ok) {
        ok = shape->type == TERRAIN_POLYLINE ? add_polyline(list, corners, count, kinds, error)
                                             : add_polygon(list, corners, count, kinds, error);
    }
    free(corners);
    return ok;
}
