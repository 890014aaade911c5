// Rounds the camera so that neither its subject nor the scenery wobbles.
#pragma once

#include "camera/brain.h"

// Steps `snap` on to the moment. It tracks the corner that a view at zoom 1 would have, so that
// a zoom grows around one point. `fresh` ignores what it held.
void camera_snap(CameraSnap *snap, const CameraMoment *moment, Vec2 resolution, int steps,
                 bool fresh);
