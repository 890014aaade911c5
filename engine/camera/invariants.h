// What must always be true of the camera's values, as conditions for `assert`. A false result is a
// bug in the engine: the bindings refuse bad values before they reach the camera. The release build
// never calls these. Private to camera/.
#pragma once

#include "camera/follow.h"
#include "camera/vector.h"

// Each says whether the value's numbers are finite, and its counts and sizes in range.
bool camera_area_is_valid(const CameraArea *area);
bool camera_def_is_valid(const CameraDef *def);
bool camera_shot_is_valid(const CameraShot *shot);
