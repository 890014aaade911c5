// Keeps the player in sight, even where that takes a view out of its area. The brain has one ward,
// which its owner describes before each tick. Every camera that minds the ward guards its own shot,
// so a blend between two of them shows him too, and stays as smooth as its curve. Units are world
// pixels and seconds. Nothing allocates or fails.
#pragma once

#include "camera/blend.h"

// A zeroed ward is nobody.
typedef struct CameraWard {
    Handle target;
    Vec2 size;
    Rect world;     // no view is taken beyond this for his sake
    double deepest; // in a fall, no view is taken below this height to show what is coming

    // The rest is kept by camera_ward_advance.
    bool present;
    Vec2 middle;
    double left, right, up, down; // how far the box that must be seen reaches from the middle
    double lead;                  // how much a fall calls for below his feet
    double drop;                  // the part of `lead` that is above `deepest`
} CameraWard;

// `fresh` discards the history, as at a cut.
void camera_ward_advance(CameraWard *ward, Vec2 feet, Vec2 moved, double dt, bool fresh);

// A lead below the feet, cut down to what a view of that height can spare.
double camera_ward_lead_within(double lead, double view_height);

typedef struct CameraGuard {
    bool holding;
    double slack;     // how far out of sight he may still be, after the guard took hold
    double dip, pace; // how far the view is lowered for a fall, and how fast that grows
    Vec2 push;        // all that the guard adds to the centre
} CameraGuard;

typedef struct CameraGuardStep {
    bool across, upright; // the axes on which he is to be kept in sight
    bool foresees;        // the view also dips ahead of a fall
    bool fresh;
    double dt;
} CameraGuardStep;

bool camera_ward_in_sight(const CameraWard *ward, const CameraShot *shot);
// Moves the shot as little as will show the ward, and widens its bounds to match. Taking hold and
// letting go are both gradual.
void camera_guard(CameraGuard *guard, CameraShot *shot, const CameraWard *ward,
                  CameraGuardStep step);
