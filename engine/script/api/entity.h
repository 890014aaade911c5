// Entities as scripts hold them: a Lua table of the script's own fields, in front of a C body.
#pragma once

#include "physics/fractions.h"
#include "script/host.h"

// In the arena, in sim->entities. Its body's `user` is its handle.
typedef struct Entity {
    Handle body;
    int64_t id; // counts up in spawn order
    int facing;
    MoveCarry carry;
    bool teleported;     // by a script, since a camera last looked
    unsigned own_fields; // those of w, h, gravity and max_fall that no longer follow the kind
} Entity;

// True for a removed entity too.
bool entity_is(lua_State *L, int index);
int64_t entity_id(lua_State *L, int index);
// Whether the key at `index` is one of the slots that the engine keeps in an entity's table.
bool entity_hides_key(lua_State *L, int index);

// Both raise unless the value is a live entity. A pointer is good until the next spawn.
Handle entity_check_handle(lua_State *L, int index);
Entity *entity_check(lua_State *L, int index);
// Pushes nil for a stale handle.
void entity_push(lua_State *L, Handle handle);

static inline Entity *entity_get(const Sim *sim, Handle handle) {
    return pool_get(&sim->entities, handle);
}

static inline Body *entity_body(const Sim *sim, const Entity *entity) {
    return physics_body(sim->physics, entity->body);
}

// The body of the live entity at `index`.
static inline Body *entity_check_body(lua_State *L, int index) {
    return entity_body(script_of(L)->sim, entity_check(L, index));
}
