// Rounds the camera's position to the pixel grid so that neither its subject nor the scenery
// wobbles. The rounding depends on the previous one, which a CameraSnap remembers. Private to
// camera/.
#pragma once

#include "camera/brain.h"

// Updates `snap` for `moment`, on a grid of `steps` positions to a pixel. It rounds the corner that
// a view at zoom 1 would have, so that a zoom grows around one point. `fresh` discards the history.
void camera_snap(CameraSnap *snap, const CameraMoment *moment, Vec2 resolution, int steps,
                 bool fresh);
