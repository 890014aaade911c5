// Reads a palette from Lua, for a look or a sprite.
#pragma once

#include "script/bind.h"

// The field `palette`: old colours to new ones, { from = IMAGE, to = IMAGE }, or false for none,
// which gives 0. Returns `fallback` if the field is nil.
AssetId bind_palette_field(lua_State *L, int index, AssetId fallback);
