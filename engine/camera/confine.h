// Keeps a view inside an area without making it jump. Keep one CameraConfiner for each view, and
// call camera_confine on every tick with the centre that the view wants. In a polygon, the view
// travels round corners at a limited speed. Units are world pixels and seconds. Nothing allocates
// or fails.
#pragma once

#include "camera/area.h"

// A zeroed confiner has no history, so its first call jumps straight to the best position.
typedef struct CameraConfiner {
    bool started;
    bool inside;   // the view fits the polygon where it is now
    bool squeezed; // the subject is in `gap`, a part of the polygon too tight for the view
    Rect gap;
    Vec2 centre, wanted, half;
    double pace; // the speed at which it catches up round a corner, in pixels a second
} CameraConfiner;

typedef struct CameraConfineStep {
    Vec2 wanted, half;   // the unconfined centre, and half the view's size
    const Vec2 *subject; // to be kept in view while it is in the polygon; may be NULL
    double slowing, dt;
    Vec2 ahead; // from the subject to where it is heading, so that a view rounds a corner in time
} CameraConfineStep;

// Returns the view's centre.
Vec2 camera_confine(CameraConfiner *confiner, const CameraArea *area, CameraConfineStep step);
void camera_confiner_shift(CameraConfiner *confiner, Vec2 by);

// How many times `size` a view may grow before it fills the area, or an arm of it; at least 1.
double camera_confine_largest_scale(const CameraArea *area, Vec2 size);
