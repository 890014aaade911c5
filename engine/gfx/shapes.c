// Recording and rasterising rectangles, circles, lines and polygons. Each costs as much as the
// part of it that shows, however large it is, and touches no pixel twice unless it crosses itself.
#include "gfx/command.h"

#include <stdlib.h>

// Its origin is within one square of the canvas's, so that numbers stay small.
static UnitGrid unit_grid_of(const DrawList *list) {
    int scale = list->state.scale, x = list->state.offset_x, y = list->state.offset_y;
    return (UnitGrid){{x - floor_div(x, scale) * scale, y - floor_div(y, scale) * scale}, scale};
}

// The canvas pixels of those squares that are inside `clip`.
static Box unit_grid_pixels(UnitGrid unit_grid, Box cells, Box clip) {
    int scale = unit_grid.scale;
    cells = box_intersection(cells, unit_grid_cells(unit_grid, clip));
    if (cells.w == 0 || cells.h == 0) {
        return (Box){0};
    }
    Box pixels = {unit_grid.origin.x + cells.x * scale, unit_grid.origin.y + cells.y * scale,
                  cells.w * scale, cells.h * scale};
    return box_intersection(pixels, clip);
}

static int to_unit_grid(double value, int offset) {
    return (int)maths_clamp(maths_round(value) + offset, -DRAW_REACH, DRAW_REACH);
}

static bool snap(const DrawList *list, Vec2 position, Point *point) {
    if (isnan(position.x) || isnan(position.y)) {
        return false;
    }
    *point = (Point){to_unit_grid(position.x, floor_div(list->state.offset_x, list->state.scale)),
                     to_unit_grid(position.y, floor_div(list->state.offset_y, list->state.scale))};
    return true;
}

static DrawCommand *add_shape(DrawList *list, CommandKind kind, Box bounds, Color color,
                              const void *details, size_t size) {
    UnitGrid unit_grid = unit_grid_of(list);
    Box area = color >> 24 ? unit_grid_pixels(unit_grid, bounds, draw_list_clip(list)) : (Box){0};
    DrawCommand *command = draw_list_add(list, kind, area, details, size);
    if (command) {
        command->pixel = pixel_from_color(color);
        command->unit_grid = unit_grid;
    }
    return command;
}

void draw_rect(DrawList *list, Rect rect, Color color, ShapeStyle style) {
    assert(draw_list_is_ready(list));
    Point from, to;
    // The size is rounded apart from the place, so that a moving rectangle keeps its size.
    Vec2 far = {maths_round(rect.x) + rect.w, maths_round(rect.y) + rect.h};
    if (!snap(list, (Vec2){rect.x, rect.y}, &from) || !snap(list, far, &to)) {
        return;
    }
    int x = from.x, y = from.y, w = to.x - x, h = to.y - y;
    if (style == SHAPE_FILLED || w <= 2 || h <= 2) {
        add_shape(list, COMMAND_FILL, (Box){x, y, w, h}, color, NULL, 0);
        return;
    }
    Box sides[] = {
        {x, y, w, 1}, {x, y + h - 1, w, 1}, {x, y + 1, 1, h - 2}, {x + w - 1, y + 1, 1, h - 2}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        add_shape(list, COMMAND_FILL, sides[i], color, NULL, 0);
    }
}

void draw_circle(DrawList *list, Vec2 centre, double radius, Color color, ShapeStyle style) {
    assert(draw_list_is_ready(list));
    Circle circle = {.radius = fmin(radius, DRAW_REACH), .style = style};
    if (radius > 0 && snap(list, centre, &circle.centre)) {
        int reach = (int)ceil(circle.radius);
        Box bounds = {circle.centre.x - reach, circle.centre.y - reach, 2 * reach, 2 * reach};
        add_shape(list, COMMAND_CIRCLE, bounds, color, &circle, sizeof circle);
    }
}

// `closed` repeats the first point at the end.
static void add_points(DrawList *list, CommandKind kind, const Vec2 *positions, int count,
                       bool closed, Color color) {
    Point points[POLYGON_POINT_LIMIT + 1];
    Point low = {DRAW_REACH, DRAW_REACH}, high = {-DRAW_REACH, -DRAW_REACH};
    for (int i = 0; i < count + closed; i++) {
        if (!snap(list, positions[i % count], &points[i])) {
            return;
        }
        low = (Point){min_int(low.x, points[i].x), min_int(low.y, points[i].y)};
        high = (Point){max_int(high.x, points[i].x), max_int(high.y, points[i].y)};
    }
    Box bounds = {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    DrawCommand *command =
        add_shape(list, kind, bounds, color, points, (size_t)(count + closed) * sizeof *points);
    if (command) {
        command->point_count = count + closed;
    }
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, Color color) {
    assert(draw_list_is_ready(list));
    add_points(list, COMMAND_LINES, (Vec2[]){from, to}, 2, false, color);
}

void draw_polygon(DrawList *list, const Vec2 *points, int count, Color color, ShapeStyle style) {
    assert(draw_list_is_ready(list));
    assert(points || count == 0);
    if (count >= 2) {
        add_points(list, style == SHAPE_FILLED ? COMMAND_POLYGON : COMMAND_LINES, points,
                   min_int(count, POLYGON_POINT_LIMIT), count > 2, color);
    }
}

typedef struct Pen {
    const Target *target;
    const DrawCommand *command;
} Pen;

static void pen_fill(Pen pen, Box cells) {
    Box pixels = unit_grid_pixels(pen.command->unit_grid, cells, pen.command->area);
    if (pixels.w > 0 && pixels.h > 0) {
        raster_fill(pen.target, pixels, pen.command->pixel);
    }
}

// How many squares of row `y` are inside on each side of the centre.
static int half_width(const Circle *circle, int y) {
    double rise = y + 0.5 - circle->centre.y,
           square = circle->radius * circle->radius - rise * rise;
    return square > 0 ? (int)maths_round(sqrt(square)) : 0;
}

static void raster_circle(Pen pen, Box area, const Circle *circle) {
    int x = circle->centre.x;
    for (int y = area.y; y < area.y + area.h; y++) {
        int outer = half_width(circle, y), inner = 0;
        if (circle->style == SHAPE_OUTLINED) {
            inner = min_int(half_width(circle, y - 1), half_width(circle, y + 1));
            inner = max_int(0, min_int(inner, outer - 1));
        }
        pen_fill(pen, (Box){x - outer, y, outer - inner, 1});
        pen_fill(pen, (Box){x + inner, y, outer - inner, 1});
    }
}

// from + delta * step / steps, rounded alike from either end of the line.
static int along(int from, int delta, int step, int steps) {
    int64_t twice = 2 * (int64_t)delta * step + steps, divisor = 2 * (int64_t)max_int(steps, 1);
    return from + (int)(twice / divisor - (twice % divisor < 0));
}

static void raster_segment(Pen pen, Box area, Point from, Point to, bool with_end) {
    int dx = to.x - from.x, dy = to.y - from.y, steps = max_int(abs(dx), abs(dy));
    bool steep = abs(dy) > abs(dx);
    int near = steep ? area.y - from.y : area.x - from.x,
        far = near + (steep ? area.h : area.w) - 1;
    bool backward = (steep ? dy : dx) < 0;
    int last = min_int(backward ? -near : far, with_end ? steps : steps - 1);
    for (int step = max_int(backward ? -far : near, 0); step <= last; step++) {
        Box dot = {along(from.x, dx, step, steps), along(from.y, dy, step, steps), 1, 1};
        pen_fill(pen, dot);
    }
}

static void raster_lines(Pen pen, Box area, const Point *points, int count) {
    for (int i = 1; i < count; i++) {
        raster_segment(pen, area, points[i - 1], points[i], count == 2);
    }
}

// Where the edges cross the middle of row `y`, from left to right.
static int find_crossings(const Point *points, int count, int y, int *crossings) {
    int found = 0;
    for (int i = 1; i < count; i++) {
        bool falling = points[i - 1].y < points[i].y;
        Point top = points[falling ? i - 1 : i], bottom = points[falling ? i : i - 1];
        if (top.y <= y && y < bottom.y) {
            int x = along(top.x, bottom.x - top.x, 2 * (y - top.y) + 1, 2 * (bottom.y - top.y));
            int place = found++;
            for (; place > 0 && crossings[place - 1] > x; place--) {
                crossings[place] = crossings[place - 1];
            }
            crossings[place] = x;
        }
    }
    return found;
}

static void raster_polygon(Pen pen, Box area, const Point *points, int count) {
    int crossings[POLYGON_POINT_LIMIT];
    for (int y = area.y; y < area.y + area.h; y++) {
        int found = find_crossings(points, count, y, crossings);
        for (int i = 1; i < found; i += 2) {
            Box span = {crossings[i - 1], y, crossings[i] - crossings[i - 1], 1};
            pen_fill(pen, span);
        }
    }
}

void raster_shape(const Target *target, const DrawCommand *command, const void *details) {
    Pen pen = {target, command};
    Box cells = unit_grid_cells(command->unit_grid, command->area);
    if (command->kind == COMMAND_CIRCLE) {
        raster_circle(pen, cells, details);
    } else if (command->kind == COMMAND_LINES) {
        raster_lines(pen, cells, details, command->point_count);
    } else {
        raster_polygon(pen, cells, details, command->point_count);
    }
}
