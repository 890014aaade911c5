// Takes the view from a room to its neighbour. The straight line between their views cuts the
// corner that neither covers, so the view first lines up with the lane that runs through both.
#pragma once

#include "camera/follow.h"

// Zeroed, there is none.
typedef struct CameraLane {
    Rect rect;
    double time;      // the seconds that there are to line up in; it takes longer rather than jump
    Handle traveller; // a target, whom the view does not outrun
    double height;    // the traveller's
} CameraLane;

typedef struct CameraPassage {
    CameraLane asked; // may be changed between ticks
    Rect lane;        // in force
    bool under_way;   // from the first lane, until the view is the live camera's alone
    // What a change of lane would have made the view jump by is eased away.
    Vec2 gap, gap_speed;
    double time_left;
} CameraPassage;

typedef struct CameraPassageStep {
    bool applies;  // the lane binds this shot
    bool blending; // the shot may leave its bounds
    bool continuous;
    double dt;
    const CameraTarget *traveller; // may be NULL
    const CameraShot *last, *live; // the last tick's shot, and the live camera's own
} CameraPassageStep;

// Returns false, and leaves the shot alone, if no passage is under way.
bool camera_passage_steer(CameraPassage *passage, CameraShot *shot, const CameraPassageStep *step);
void camera_passage_shift(CameraPassage *passage, Vec2 by);
