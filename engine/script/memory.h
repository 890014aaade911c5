// Lua's memory: allocated in the arena, and collected in small steps that the engine paces.
#pragma once

#include "script/host.h"

enum { SCRIPT_MEMORY_LIMIT = 512 << 20 };

// A state whose collector runs only when told to. NULL when memory runs out.
lua_State *memory_new_state(Script *script);
// Between calls: collects in proportion to what was allocated since the last time.
void memory_collect_paced(Script *script);
// Inside a call: a whole collection, if this one call has made a great deal of garbage.
void memory_collect_if_urgent(Script *script, lua_State *L);

// Counts up in the order that objects were made. The value at `index` is a table, a coroutine, or a
// function other than a C function with no upvalues.
uint64_t memory_birth_number(lua_State *L, int index);
