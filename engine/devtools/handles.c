#include "devtools/handles.h"

Vec2 grip_place(Rect rect, Grip grip) {
    return (Vec2){rect.x + rect.w * (grip.x + 1) / 2, rect.y + rect.h * (grip.y + 1) / 2};
}

bool grip_find(Rect rect, bool movable, Vec2 place, double *reach, Grip *grip) {
    bool found = false;
    for (int i = 0; i < 9; i++) {
        Grip each = {i % 3 - 1, i / 3 - 1};
        Vec2 at = grip_place(rect, each);
        double distance = fmax(fabs(at.x - place.x), fabs(at.y - place.y));
        if (distance < *reach && (movable || each.x || each.y)) {
            *reach = distance;
            *grip = each;
            found = true;
        }
    }
    return found;
}

static double snap(double value, double grid) {
    return maths_round(value / grid) * grid;
}

static void drag_side(double *start, double *size, int side, double moved, double least,
                      double grid) {
    double end = *start + *size;
    if (side < 0) {
        *start = fmin(snap(*start + moved, grid), floor((end - least) / grid) * grid);
        *size = end - *start;
    } else if (side > 0) {
        *size = fmax(snap(end + moved, grid), ceil((*start + least) / grid) * grid) - *start;
    }
}

Rect grip_drag(Rect rect, Grip grip, Vec2 moved, DragRules rules) {
    if (!grip.x && !grip.y) {
        // By whole cells, so that a trigger placed between them keeps its place in its cell.
        rect.x += snap(moved.x, rules.grid.x);
        rect.y += snap(moved.y, rules.grid.y);
    }
    drag_side(&rect.x, &rect.w, grip.x, moved.x, rules.least.x, rules.grid.x);
    drag_side(&rect.y, &rect.h, grip.y, moved.y, rules.least.y, rules.grid.y);
    return rect;
}

static double drag_coordinate(double from, double start, double size, double moved, double least,
                              double grid) {
    double to = snap(from + moved, grid);
    double low = start + size - least, high = start + least;
    if (size >= least || to <= low || to >= high) {
        return to;
    }
    return from <= low ? floor(low / grid) * grid : from >= high ? ceil(high / grid) * grid : to;
}

Vec2 corner_drag(Vec2 corner, Rect others, Vec2 moved, DragRules rules) {
    return (Vec2){
        drag_coordinate(corner.x, others.x, others.w, moved.x, rules.least.x, rules.grid.x),
        drag_coordinate(corner.y, others.y, others.h, moved.y, rules.least.y, rules.grid.y)};
}
