#include "script/api/entity_fields.h"
#include "script/bind.h"

// Keys in the registry.
static const char LIVE[] = "entity";
static const char REMOVED[] = "removed entity";
static const char TABLES[] = "entity tables"; // by slot
static const char FALLBACKS[] = "entity fallbacks";

static lua_Integer hidden_number(lua_State *L, int index, lua_Integer slot) {
    lua_rawgeti(L, index, slot);
    lua_Integer value = lua_tointeger(L, -1);
    lua_pop(L, 1);
    return value;
}

bool entity_is(lua_State *L, int index) {
    return lua_istable(L, index) && hidden_number(L, index, ENTITY_ID_SLOT) != 0;
}

int64_t entity_id(lua_State *L, int index) {
    return hidden_number(L, index, ENTITY_ID_SLOT);
}

bool entity_hides_key(lua_State *L, int index) {
    return lua_isinteger(L, index) && lua_tointeger(L, index) <= ENTITY_ID_SLOT;
}

static _Noreturn void fail_removed(lua_State *L, int index) {
    lua_rawgeti(L, index, ENTITY_KIND_SLOT);
    bind_fail(L, "the entity %s has been removed; only alive() may be called on it",
              lua_isstring(L, -1) ? lua_tostring(L, -1) : "");
}

Entity *entity_check(lua_State *L, int index) {
    Entity *entity = entity_fields_owner(L, index);
    if (entity) {
        return entity;
    }
    if (entity_is(L, index)) {
        fail_removed(L, index);
    }
    bind_fail(L, "expected an entity, not %s (a method needs a colon)",
              lua_isnone(L, index) ? "nil" : luaL_typename(L, index));
}

Handle entity_check_handle(lua_State *L, int index) {
    return (Handle)entity_check_body(L, index)->user;
}

void entity_push(lua_State *L, Handle handle) {
    if (!entity_get(script_of(L)->sim, handle)) {
        lua_pushnil(L);
        return;
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, TABLES);
    lua_rawgeti(L, -1, handle_slot(handle) + 1);
    lua_remove(L, -2);
}

static void set_metatable(lua_State *L, int index, const char *which) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, which);
    lua_setmetatable(L, index);
}

// Pops the entity's table, or nil.
static void set_table_of(lua_State *L, Handle handle) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, TABLES);
    lua_insert(L, -2);
    lua_rawseti(L, -2, handle_slot(handle) + 1);
    lua_pop(L, 1);
}

// native.entity_adopt(entity, kind)
static int adopt(lua_State *L) {
    bind_changing(L);
    Entity *entity = entity_check(L, 1);
    bind_table(L, 2, "the kind");
    lua_pushvalue(L, 2);
    lua_rawseti(L, 1, ENTITY_KIND_SLOT);
    entity_fields_follow_kind(L, 1, entity);
    lua_settop(L, 1);
    return 1;
}

// native.entity_create(kind): an entity at the origin.
static int create(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    lua_settop(L, 1);
    lua_createtable(L, 0, 8);
    lua_insert(L, 1);
    Handle handle = pool_add(&sim->entities);
    Handle body = handle ? physics_add_body(sim->physics, (int64_t)handle, 0, 0, 1, 1) : 0;
    if (!body) {
        pool_remove(&sim->entities, handle);
        bind_out_of_memory(L);
    }
    *entity_get(sim, handle) = (Entity){.body = body, .id = ++sim->entities_spawned, .facing = 1};
    lua_pushinteger(L, (lua_Integer)handle);
    lua_rawseti(L, 1, ENTITY_HANDLE_SLOT);
    lua_pushinteger(L, sim->entities_spawned);
    lua_rawseti(L, 1, ENTITY_ID_SLOT);
    set_metatable(L, 1, LIVE);
    lua_pushvalue(L, 1);
    set_table_of(L, handle);
    return adopt(L);
}

// native.entity_settle(entity): ends a spawn. Returns the rest of a warning if it was in a wall.
static int settle(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    Body *body = entity_check_body(L, 1);
    BodyPlace asked = body->at;
    physics_teleport(sim->physics, body, asked.x, asked.y);
    FreeResult result = physics_free_body(sim->physics, body);
    if (result == PHYSICS_MOVED_FREE) {
        lua_pushfstring(L, " was inside a wall at %d, %d, and was moved to %d, %d", asked.x,
                        asked.y, body->at.x, body->at.y);
    } else if (result == PHYSICS_STUCK) {
        lua_pushfstring(L, " is inside a wall at %d, %d, with no free place near", asked.x,
                        asked.y);
    }
    return result != PHYSICS_WAS_FREE;
}

// native.entity_destroy(entity, label). Its fields go, so that every later use meets the metatable.
static int destroy(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    Handle handle = entity_check_handle(L, 1);
    physics_remove_body(sim->physics, entity_get(sim, handle)->body);
    pool_remove(&sim->entities, handle);
    entity_fields_forget(sim);
    lua_pushnil(L);
    set_table_of(L, handle);
    lua_settop(L, 2);
    lua_rawseti(L, 1, ENTITY_KIND_SLOT);
    for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 2)) {
        if (!entity_hides_key(L, 2)) {
            lua_pushvalue(L, 2);
            lua_pushnil(L);
            lua_rawset(L, 1);
        }
    }
    set_metatable(L, 1, REMOVED);
    return 0;
}

static int alive(lua_State *L) {
    if (!entity_is(L, 1)) {
        entity_check(L, 1);
    }
    Handle handle = (Handle)hidden_number(L, 1, ENTITY_HANDLE_SLOT);
    lua_pushboolean(L, entity_get(script_of(L)->sim, handle) != NULL);
    return 1;
}

static int box(lua_State *L) {
    bind_push_box(L, body_box(entity_check_body(L, 1)));
    return 1;
}

static int teleport(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    Body *body = entity_check_body(L, 1);
    int x = (int)maths_round(bind_coordinate(L, 2, "x"));
    int y = (int)maths_round(bind_coordinate(L, 3, "y"));
    physics_teleport(sim->physics, body, x, y);
    Entity *entity = entity_check(L, 1);
    entity->teleported = true;
    entity->carry = (MoveCarry){0};
    return 0;
}

static int is_entity(lua_State *L) {
    lua_pushboolean(L, entity_is(L, 1));
    return 1;
}

static int fallbacks(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, FALLBACKS);
    return 1;
}

static int use_removed(lua_State *L) {
    bool reading = lua_gettop(L) == 2;
    if (!reading || lua_type(L, 2) != LUA_TSTRING || strcmp(lua_tostring(L, 2), "alive") != 0) {
        fail_removed(L, 1);
    }
    lua_pushcfunction(L, alive);
    return 1;
}

static int describe(lua_State *L) {
    lua_pushfstring(L, "entity %I", (lua_Integer)entity_id(L, 1));
    return 1;
}

static void push_metatable(lua_State *L, const char *which) {
    lua_newtable(L);
    lua_pushliteral(L, "entity");
    lua_setfield(L, -2, "__metatable");
    lua_pushcfunction(L, describe);
    lua_setfield(L, -2, "__tostring");
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, which);
}

static void open_entity(lua_State *L, Script *script) {
    script->sim->entities = pool_make(script->arena, sizeof(Entity));
    script->sim->physics = physics_create(script->arena);
    if (!script->sim->physics) {
        bind_out_of_memory(L);
    }
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, TABLES);
    lua_newtable(L);
    push_metatable(L, LIVE);
    entity_fields_install(L, 1);
    lua_settop(L, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, FALLBACKS);
    push_metatable(L, REMOVED);
    luaL_setfuncs(
        L, (const luaL_Reg[]){{"__index", use_removed}, {"__newindex", use_removed}, {NULL, NULL}},
        0);
    bind_native(L, (const luaL_Reg[]){{"entity_create", create},
                                      {"entity_adopt", adopt},
                                      {"entity_settle", settle},
                                      {"entity_destroy", destroy},
                                      {"entity_fallbacks", fallbacks},
                                      {"entity_alive", alive},
                                      {"entity_box", box},
                                      {"entity_teleport", teleport},
                                      {"is_entity", is_entity},
                                      {NULL, NULL}});
}

static uint64_t hash_entities(const Script *script, uint64_t hash) {
    const Pool *entities = &script->sim->entities;
    for (int slot = 0; slot < entities->slot_count; slot++) {
        const Entity *entity = pool_at(entities, slot);
        if (entity) {
            hash = hash_int(hash, entity->id * entity->facing);
        }
        if (entity && (entity->carry.x || entity->carry.y)) {
            hash = hash_int(hash_int(hash, entity->carry.x), entity->carry.y);
        }
    }
    return physics_hash(script->sim->physics, hash);
}

const Binding ENTITY_BINDING = {.open = open_entity, .hash = hash_entities};
