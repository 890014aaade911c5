// Fonts as scripts give them: by a name from game.lua's `fonts`, or as { file, size, prefer }.
#pragma once

#include "gfx/text.h"
#include "script/bind.h"

// The font that the value at `index` stands for. Nil is the game's own font.
Font *bind_font(lua_State *L, int index);
