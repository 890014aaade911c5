// The handles of a zone, and what dragging one does to it. All in the room's coordinates.
#pragma once

#include "base/maths.h"

// The side that it moves on each axis: -1, 1, or 0 for neither. (0, 0) moves the whole rectangle.
typedef struct Grip {
    int x, y;
} Grip;

typedef struct DragRules {
    Vec2 least; // size
    Vec2 grid;  // 1 snaps to pixels only
} DragRules;

Vec2 grip_place(Rect rect, Grip grip);
// The nearest handle within `*reach` of `place`, which then becomes its distance.
bool grip_find(Rect rect, bool movable, Vec2 place, double *reach, Grip *grip);
// The sides that the grip does not hold stay exactly where they were.
Rect grip_drag(Rect rect, Grip grip, Vec2 moved, DragRules rules);
// For a polygon, whose other corners lie in `others`. Its bounds keep the least size if they had
// it.
Vec2 corner_drag(Vec2 corner, Rect others, Vec2 moved, DragRules rules);
