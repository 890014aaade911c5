// The game's edition, as C needs it. scripts/runtime/editions.lua holds the table of editions, and
// passes down the rules in force (sim->rules) and the names that the game's edition lacks.
#pragma once

#include "script/host.h"

// As bind_known_keys, but a key that only a later edition adds to `group` counts as unknown.
void edition_known_keys(lua_State *L, int index, const char *what, const char *group,
                        const char *const *keys);
