// What the overlay shows on one frame: marks to draw, and handles to drag. dev/overlay.lua decides
// what they are, and devtools/ draws them and follows the mouse. A new kind of mark or handle made
// of these shapes needs Lua only. All places are in the room's coordinates.
#pragma once

#include "base/maths.h"
#include "gfx/color.h"
#include "script/script.h"

enum { OVERLAY_TEXT_SIZE = 256 };

typedef enum MarkShape {
    MARK_RECT,
    MARK_PATH,  // a line through its points
    MARK_ARROW, // a path with a head on its last point
} MarkShape;

typedef struct OverlayMark {
    MarkShape shape;
    Color color;
    Rect rect;                    // also places the label of a path
    int first_point, point_count; // in the scene's `points`
    char label[OVERLAY_TEXT_SIZE];
    bool label_inside; // in the rectangle's visible corner, and not above it
} OverlayMark;

// Names what a drag changes. C passes it back to Lua, and reads only `corner`.
typedef struct ZoneId {
    char room[OVERLAY_TEXT_SIZE];
    char list[16]; // the room's table that holds the zone: such as "areas"
    char name[OVERLAY_TEXT_SIZE];
    int corner; // of a polygon, from 1; 0 for a whole rectangle
} ZoneId;

// A rectangle with a grip on each side and corner, or one corner of a polygon.
typedef struct OverlayHandle {
    ZoneId zone;
    Color color;
    Rect rect;          // of no size for a polygon's corner
    Rect other_corners; // the bounds of the rest of the polygon
    Vec2 least_size;
    bool movable; // has a grip in the middle too
} OverlayHandle;

// Starts zeroed, and keeps its memory from frame to frame.
typedef struct OverlayScene {
    char room[OVERLAY_TEXT_SIZE];
    Rect bounds;
    double tile_size;
    Buffer status; // text for a corner of the window
    OverlayMark *marks;
    OverlayHandle *handles;
    Vec2 *points;
    int mark_count, handle_count, point_count;
    int mark_capacity, handle_capacity, point_capacity;
} OverlayScene;

// Replaces the scene's contents. After a failure they are incomplete.
bool script_describe_overlay(Script *script, OverlayScene *scene, Error *error);
void overlay_scene_free(OverlayScene *scene);
