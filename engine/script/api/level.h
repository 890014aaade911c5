// What the two files of level bindings share.
#pragma once

#include "assets/levels.h"
#include "script/bind.h"

// The level whose id is at `index`.
const Level *bind_level(lua_State *L, int index);
// Adds the functions that read a level's objects and properties.
void bind_level_data(lua_State *L);
