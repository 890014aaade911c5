// The fields of an entity that live in its body: reading and writing them from Lua.
#pragma once

#include "script/api/entity.h"

// Keys that no script would choose.
#define ENTITY_HANDLE_SLOT (LUA_MININTEGER + 1)
#define ENTITY_KIND_SLOT (LUA_MININTEGER + 2) // once removed, its name for messages
#define ENTITY_ID_SLOT (LUA_MININTEGER + 3)

// The entity behind the table at `index`; NULL for any other value, and for a removed entity.
Entity *entity_fields_owner(lua_State *L, int index);
// Adds __index and __newindex to the metatable on top. `fallbacks` is where a read looks last.
void entity_fields_install(lua_State *L, int fallbacks);
// Gives the body whatever the entity at `index` leaves to its kind. May raise.
void entity_fields_follow_kind(lua_State *L, int index, Entity *entity);
