// Steers the view from a room into its neighbour. A straight line between the two rooms' views can
// show a corner that belongs to neither, so the view first lines up with a lane: a rectangle that
// runs through both rooms. Set CameraPassage.asked to start, and zero its rectangle to finish; the
// brain does the steering. Units are world pixels and seconds.
#pragma once

#include "camera/follow.h"

// A zeroed lane means that there is none.
typedef struct CameraLane {
    Rect rect;
    double time;      // seconds to line up in; exceeded if the view would otherwise lurch
    Handle traveller; // a target that must stay in view
    double height;    // the traveller's
} CameraLane;

typedef struct CameraPassage {
    CameraLane asked; // may be changed between ticks
    Rect lane;        // the lane now in effect
    bool under_way;   // from the first lane, until the view is the live camera's alone
    // The jump that a change of lane would cause, which is eased to zero over time_left.
    Vec2 gap, gap_speed;
    double time_left;
} CameraPassage;

typedef struct CameraPassageStep {
    bool applies;  // this shot must keep to the lane
    bool blending; // the shot may leave its bounds
    bool continuous;
    double dt;
    const CameraTarget *traveller; // may be NULL
    const CameraShot *last, *live; // the last tick's shot, and the live camera's own
} CameraPassageStep;

// Returns false, and leaves the shot alone, if no passage is under way.
bool camera_passage_steer(CameraPassage *passage, CameraShot *shot, const CameraPassageStep *step);
void camera_passage_shift(CameraPassage *passage, Vec2 by);
