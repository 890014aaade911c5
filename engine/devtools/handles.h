// The geometry of dragging: where a rectangle's nine grips are, and what dragging a grip or a
// polygon's corner does to the shape. All places are in the room's coordinates.
#pragma once

#include "base/maths.h"

// The side that the grip moves on each axis: -1, 1, or 0 for neither. (0, 0) moves the whole
// rectangle.
typedef struct Grip {
    int x, y;
} Grip;

typedef struct DragRules {
    Vec2 least; // the smallest size allowed
    Vec2 grid;  // 1 snaps to pixels only
} DragRules;

Vec2 grip_place(Rect rect, Grip grip);
// Finds the nearest grip within `*reach` of `place`, and sets `*reach` to that grip's distance.
bool grip_find(Rect rect, bool movable, Vec2 place, double *reach, Grip *grip);
// The sides that the grip does not hold stay exactly where they were.
Rect grip_drag(Rect rect, Grip grip, Vec2 moved, DragRules rules);
// Drags one corner of a polygon. `others` bounds the other corners. A polygon that has the least
// size keeps it.
Vec2 corner_drag(Vec2 corner, Rect others, Vec2 moved, DragRules rules);
