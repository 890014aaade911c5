// For replacing a function of Lua's standard library with one that adjusts it.
#pragma once

#include "script/host.h"

// Sets `library`.`name` to `wrapper`, whose one upvalue is the original. "_G" is a library too.
void library_wrap(lua_State *L, const char *library, const char *name, lua_CFunction wrapper);

// Runs the original on the wrapper's own stack, so that its errors blame the script's call.
static inline int library_call_original(lua_State *L) {
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}
