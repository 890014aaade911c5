// Turns the brain's last two ticks into the rectangle that a frame draws, by interpolating,
// snapping to pixels, clamping to the area and adding shakes. A window keeps one CameraPresenter
// and calls camera_present for each frame; screenshots and traces call camera_view. Rectangles are
// in world pixels. Nothing here changes the simulation, allocates or fails.
#pragma once

#include "camera/area.h"
#include "camera/blend.h"

#include <stdint.h>

typedef struct CameraBrain CameraBrain;

// What rounding remembers from one frame to the next.
typedef struct CameraSnap {
    Vec2 exact, held;
    Vec2 heading; // the sign of the latest movement on each axis
    double width, roll;
    Rect bounds;
} CameraSnap;

// Starts zeroed and lives outside the arena. It starts afresh after a cut, or when time runs back.
typedef struct CameraPresenter {
    CameraSnap snap;
    double time;
    uint64_t epoch;
    int steps;
} CameraPresenter;

typedef struct CameraFrame {
    double fraction; // 0 is the previous tick and 1 the last; sprites must use the same value
    double shake;    // the player's setting: 1 is all of it
    // Drawing positions to a world pixel. With 1, the art grid, the followed sprite
    // must be drawn at round(lerp of its whole-pixel positions). With more, the screen grid, at
    // round(steps * lerp of its positions with their remainders) / steps.
    int steps;
    Vec2 spare; // room in the window beyond the resolution, in its pixels; 0 on a cropped axis
} CameraFrame;

typedef struct CameraView {
    // The part of the room to draw. Its corner is on the grid, except that it may lie between
    // steps at a zoom other than 1, or with a roll: then draw the pixels that cover it, and scale
    // from the exact rectangle. It takes only as much of the spare room as the area can fill.
    Rect rect;
    Rect designed; // the part of it that a cropped window would show
    double zoom;   // pixels of the resolution to a world pixel
    // In radians. `rect` is turned clockwise by this about its middle, so the scenery appears
    // turned anticlockwise.
    double roll;
} CameraView;

// A wider view may reach outside a polygon. Narrowing it there would make the picture jump at each
// inner corner, so the composer covers what lies outside the polygon and the designed view.
typedef struct CameraMask {
    const CameraArea *area; // valid until the next tick
    double opacity;         // the total blend weight of the cameras that use this area
} CameraMask;

enum { CAMERA_MASK_LIMIT = CAMERA_BLEND_DEPTH + 1 };

// Fills `masks` with the polygons of the cameras on screen, and returns their number.
int camera_masks(const CameraBrain *brain, CameraMask masks[CAMERA_MASK_LIMIT]);

CameraView camera_present(CameraPresenter *presenter, const CameraBrain *brain, CameraFrame frame);

// The last tick's view on the art grid, whatever frames were drawn. A zeroed presenter gives the
// same at fraction 1.
CameraView camera_view(const CameraBrain *brain, double shake);
