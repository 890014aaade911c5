// The metamethods of an entity's table. They read and write fields such as x and vx in the body,
// and look up any other unset field in the kind and then among the engine's methods.
#pragma once

#include "script/api/entity.h"

// Integer keys under which the engine keeps its own values in the table. `pairs` skips them.
#define ENTITY_HANDLE_SLOT (LUA_MININTEGER + 1)
#define ENTITY_KIND_SLOT (LUA_MININTEGER + 2) // once removed, its name for messages
#define ENTITY_ID_SLOT (LUA_MININTEGER + 3)

// The entity behind the table at `index`; NULL for any other value, and for a removed entity.
Entity *entity_fields_owner(lua_State *L, int index);
// Call it when an entity is removed.
void entity_fields_forget(const Sim *sim);
// Adds __index and __newindex to the metatable on top. `fallbacks` is where a read looks last.
void entity_fields_install(lua_State *L, int fallbacks);
// Copies w, h, gravity and max_fall from the kind to the body, except those that a script has set
// on the entity at `index`. May raise.
void entity_fields_follow_kind(lua_State *L, int index, Entity *entity);
