// Lua knows a canvas as a table: { canvas = its id, w, h }.
#pragma once

#include "gfx/image.h"
#include "script/bind.h"

// The picture of the canvas at `index`, or NULL if the value is not a canvas. Raises if it is from
// an earlier frame, or is still being drawn.
const Image *bind_canvas(lua_State *L, int index);
