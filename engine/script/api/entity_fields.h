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
// Adds a body for a new entity, or returns 0 if the arena is full. Every change of a body's box
// looks for a floor, so it starts with any whole x, y, w and h that the two tables are about to
// set.
Handle entity_fields_add_body(lua_State *L, Handle entity, int kind, int fields);
// Assigns all that the table at `fields` holds to the new entity at `index`. May raise.
void entity_fields_assign(lua_State *L, int index, int fields);
// Copies w, h, gravity and max_fall from the kind to the body, except those that a script has set
// on the entity at `index`. May raise.
void entity_fields_follow_kind(lua_State *L, int index, Entity *entity);
