// Turns a Lua failure into "path:line: what is wrong" and a traceback, allocating nothing in Lua.
#pragma once

#include "base/path.h"
#include "script/host.h"

// `failed` is a coroutine whose stack is still in place. What the engine raises is blamed on the
// innermost line of the game's own code, since that is the line to mend.
void traceback_describe(const Script *script, lua_State *failed, const char *message, Error *error);

// The error value at `index`, as text.
const char *traceback_message(lua_State *L, int index);

// Where a chunk's name is on disk. Chunks have short names, as Lua cuts long ones in messages.
Path traceback_chunk_path(const Script *script, const char *chunk);
