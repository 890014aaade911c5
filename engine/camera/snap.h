// Rounds the camera's position to the pixel grid so that neither its subject nor the scenery
// wobbles. The rounding depends on the previous one, which a CameraSnap remembers. While the zoom
// or the roll changes, steps of a pixel would make the picture tremble, so the view leaves the grid
// and moves just as the exact camera does. Private to camera/.
#pragma once

#include "camera/brain.h"

// Updates `snap` for `moment`, on a grid of `steps` positions to a pixel. `polygon` is the area
// that holds the shot, or NULL. `fresh` discards the history.
void camera_snap(CameraSnap *snap, const CameraMoment *moment, const CameraArea *polygon,
                 Vec2 resolution, int steps, bool fresh);
// The corner of the snapped view, in world pixels.
Vec2 camera_snap_corner(const CameraSnap *snap, Vec2 size, Vec2 resolution, int steps);
// The nearest corner that keeps the shot's view in its area. One that is on the grid stays on it.
Vec2 camera_snap_confined(Vec2 corner, const CameraShot *shot, const CameraArea *polygon,
                          Vec2 resolution, int steps);
// The live camera's polygon if the moment lies within it, or else NULL.
const CameraArea *camera_snap_polygon(const CameraBrain *brain, const CameraMoment *moment);
