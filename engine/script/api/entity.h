// Entities, as scripts see them. An entity is a Lua table that holds the script's own fields, and
// whose metatable forwards fields such as x and vx to a physics body. These functions convert
// between that table and the C side.
#pragma once

#include "physics/fractions.h"
#include "script/host.h"

// The C side of an entity, kept in sim->entities. The body's `user` field holds its handle.
typedef struct Entity {
    Handle body;
    int64_t id; // counts up in spawn order
    int facing;
    MoveCarry carry;
    bool teleported;     // a script has teleported it since the camera last checked
    unsigned own_fields; // a bit for each of w, h, gravity and max_fall that a script has set
} Entity;

// True for a removed entity too.
bool entity_is(lua_State *L, int index);
int64_t entity_id(lua_State *L, int index);
// Whether the key at `index` is one of the slots that the engine keeps in an entity's table.
bool entity_hides_key(lua_State *L, int index);

// Both raise unless the value is a live entity. A pointer is valid until the next spawn.
Handle entity_check_handle(lua_State *L, int index);
Entity *entity_check(lua_State *L, int index);
// Pushes the entity's table, or nil if the entity has been removed.
void entity_push(lua_State *L, Handle handle);

static inline Entity *entity_get(const Sim *sim, Handle handle) {
    return pool_get(&sim->entities, handle);
}

static inline Body *entity_body(const Sim *sim, const Entity *entity) {
    // An entity's body lives as long as it does, so the handle needs no check.
    assert(physics_body(sim->physics, entity->body));
    return (Body *)sim->physics->bodies.items + handle_slot(entity->body);
}

// The body of the live entity at `index`.
static inline Body *entity_check_body(lua_State *L, int index) {
    return entity_body(script_of(L)->sim, entity_check(L, index));
}
