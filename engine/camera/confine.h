// Keeps a view inside an area, without ever making it jump.
#pragma once

#include "camera/area.h"

// Zeroed, it has no history, and goes straight to the best place.
typedef struct CameraConfiner {
    bool started;
    bool inside;   // the view fits the polygon where it is now
    bool squeezed; // the subject is in `gap`, a part of the polygon too tight for the view
    Rect gap;
    Vec2 centre, wanted, half;
    double pace; // of catching up, round a corner
} CameraConfiner;

typedef struct CameraConfineStep {
    Vec2 wanted, half;
    const Vec2 *subject; // to be kept in view while it is in the polygon; may be NULL
    double slowing, dt;
} CameraConfineStep;

// Returns the view's centre.
Vec2 camera_confine(CameraConfiner *confiner, const CameraArea *area, CameraConfineStep step);
void camera_confiner_shift(CameraConfiner *confiner, Vec2 by);

// How many times `size` a view may grow before it fills the area, or an arm of it; at least 1.
double camera_confine_largest_scale(const CameraArea *area, Vec2 size);
