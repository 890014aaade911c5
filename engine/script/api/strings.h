// Makes the conversions between values and strings the same on every system. C libraries print NaN
// as "nan", "-nan" or "-nan(ind)", and the sizes of `long` and `size_t` differ.
#pragma once

#include "script/host.h"

// Replaces tostring, string.format and the string.pack family.
void strings_open(lua_State *L);
// As luaL_tolstring.
void strings_push_text(lua_State *L, int index);
