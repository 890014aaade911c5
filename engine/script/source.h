// Lua files: read through the asset store, and compiled once for each version.
#pragma once

#include "script/host.h"

// Runs runtime/boot.lua, which returns the entry points. May raise.
void source_boot(lua_State *L);
// Pushes one of them. May raise.
void source_push_entry(lua_State *L, const char *name);
// The file's text as of the epoch in play, or NULL.
const Buffer *source_text_of(Script *script, const char *chunk);
