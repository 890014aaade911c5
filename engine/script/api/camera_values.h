// The camera's areas, settings, blends and shakes, from the tables that the director has checked.
#pragma once

#include "camera/brain.h"
#include "script/bind.h"

// Adds the native functions that make and measure areas.
void camera_values_open(lua_State *L);

// A value from native.camera_shape.
const CameraArea *camera_values_area(lua_State *L, int index);
// Sets what a table of camera settings covers, and leaves the position and the members.
void camera_values_tuning(lua_State *L, int index, CameraDef *def);
// From a list of points; anything else is no rail.
void camera_values_rail(lua_State *L, int index, CameraRail *rail);
void camera_values_blend(lua_State *L, int index, CameraBlend *blend);
CameraShake camera_values_shake(lua_State *L, int index);
