// Turns a Lua failure into "path:line: what is wrong" and a traceback. traceback_describe
// allocates nothing in Lua, since the failure may be that memory ran out.
#pragma once

#include "base/path.h"
#include "script/host.h"

// `failed` is a coroutine whose stack is still in place. What the engine raises is blamed on the
// innermost line of the game's own code, since that is the line to fix.
void traceback_describe(const Script *script, lua_State *failed, const char *message, Error *error);

// The error value at `index`, as text. An object's __tostring is called, in protected mode, and
// that text lasts until the next call.
const char *traceback_message(lua_State *L, int index);

// Where a chunk's name is on disk. Chunks have short names, as Lua cuts long ones in messages.
Path traceback_chunk_path(const Script *script, const char *chunk);

// Call it once, before any chunk is compiled. May raise.
void traceback_open(lua_State *L);
// Call it before compiling a file, since Lua's own messages shorten a long name. May raise.
void traceback_note_chunk(lua_State *L, const char *chunk);
// Pushes a local or an upvalue of the function that raised the last error described, if it has one.
bool traceback_push_variable(lua_State *L, const char *name);
