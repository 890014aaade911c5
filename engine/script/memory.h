// Lua's memory: allocated in the arena, and collected in small steps that the engine paces.
#pragma once

#include "script/host.h"

enum { SCRIPT_MEMORY_LIMIT = 512 << 20 };

// A state whose collector runs only when told to. NULL when memory runs out.
lua_State *memory_new_state(Script *script);
// Between calls: collects in proportion to what was allocated since the last time.
void memory_collect_paced(Script *script);
// Puts off collecting until the heap has grown a good deal more, or a snapshot is restored.
void memory_postpone_collection(Script *script);
// Inside a call: a whole collection, if this one call has made a great deal of garbage.
void memory_collect_if_urgent(Script *script, lua_State *L);

// Each tick numbers its objects from a start of its own. A tick that is simulated again then gives
// them the same numbers, whatever was drawn or hashed before it, and a debugger can find them.
enum { BIRTHS_PER_TICK = 1 << 22 };
void memory_begin_tick(Sim *sim);

// Counts up in the order that objects were made. The value at `index` is a table, a coroutine, or a
// function other than a C function with no upvalues.
uint64_t memory_birth_number(lua_State *L, int index);
uint64_t memory_coroutine_birth_number(lua_State *coroutine);
