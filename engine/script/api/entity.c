#include "script/api/entity_fields.h"
#include "script/bind.h"

// A key in the registry.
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
    const Sim *sim = script_of(L)->sim;
    if (!entity_get(sim, handle)) {
        lua_pushnil(L);
        return;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, sim->entity_tables);
    lua_rawgeti(L, -1, handle_slot(handle) + 1);
    lua_replace(L, -2);
}

static void set_metatable(lua_State *L, int index, int reference) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
    lua_setmetatable(L, index);
}

// native.entity_adopt(entity, kind)
static int adopt(lua_State *L) {
    bind_changing(L);
    Entity *entity = entity_check(L, 1);
    bind_table(L, 2, "the kind");
    lua_pushvalue(L, 2);
    lua_rawseti(L, 1, ENTITY_KIND_SLOT);
    entity_fields_follow_kind(L, 1, entity);
    return 0;
}

static void check_spawn_fields(lua_State *L, int index) {
    if (entity_is(L, index)) {
        bind_fail(L, "spawn takes a table of fields, not an entity");
    }
    if (lua_geti(L, index, 1) == LUA_TNUMBER) {
        bind_fail(L, "spawn takes fields by name, such as { x = 350, y = 240 }");
    }
    lua_pop(L, 1);
}

// native.entity_create(kind, fields): the fields are checked, but entity_assign sets them.
static int create(lua_State *L) {
    enum { KIND = 1, FIELDS, SELF, TABLES };
    Sim *sim = bind_changing(L)->sim;
    bind_table(L, KIND, "the kind");
    bind_table(L, FIELDS, "the fields");
    check_spawn_fields(L, FIELDS);
    lua_settop(L, FIELDS);
    lua_createtable(L, 0, 8);
    Handle handle = pool_add(&sim->entities);
    Handle body = handle ? entity_fields_add_body(L, handle, KIND, FIELDS) : 0;
    if (!body) {
        pool_remove(&sim->entities, handle);
        bind_out_of_memory(L);
    }
    Entity *entity = entity_get(sim, handle);
    *entity = (Entity){.body = body, .id = ++sim->entities_spawned, .facing = 1};
    lua_pushinteger(L, (lua_Integer)handle);
    lua_rawseti(L, SELF, ENTITY_HANDLE_SLOT);
    lua_pushinteger(L, sim->entities_spawned);
    lua_rawseti(L, SELF, ENTITY_ID_SLOT);
    lua_pushvalue(L, KIND);
    lua_rawseti(L, SELF, ENTITY_KIND_SLOT);
    set_metatable(L, SELF, sim->live_metatable);
    lua_rawgeti(L, LUA_REGISTRYINDEX, sim->entity_tables);
    lua_pushvalue(L, SELF);
    lua_rawseti(L, TABLES, handle_slot(handle) + 1);
    lua_settop(L, SELF);
    entity_fields_follow_kind(L, SELF, entity);
    return 1;
}

// native.entity_assign(entity, fields, kind_name)
static int assign(lua_State *L) {
    bind_changing(L);
    bind_table(L, 2, "the fields");
    entity_fields_assign(L, 1, 2);
    lua_pushliteral(L, "kind");
    lua_pushvalue(L, 3);
    lua_rawset(L, 1);
    return 0;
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
    lua_rawgeti(L, LUA_REGISTRYINDEX, sim->entity_tables);
    lua_pushnil(L);
    lua_rawseti(L, -2, handle_slot(handle) + 1);
    lua_settop(L, 2);
    lua_rawseti(L, 1, ENTITY_KIND_SLOT);
    for (lua_pushnil(L); lua_next(L, 1); lua_settop(L, 2)) {
        if (!entity_hides_key(L, 2)) {
            lua_pushvalue(L, 2);
            lua_pushnil(L);
            lua_rawset(L, 1);
        }
    }
    set_metatable(L, 1, sim->removed_metatable);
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

// Returns its reference in the registry.
static int push_metatable(lua_State *L) {
    lua_newtable(L);
    lua_pushliteral(L, "entity");
    lua_setfield(L, -2, "__metatable");
    lua_pushcfunction(L, describe);
    lua_setfield(L, -2, "__tostring");
    lua_pushvalue(L, -1);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

static void open_entity(lua_State *L, Script *script) {
    script->sim->entities = pool_make(script->arena, sizeof(Entity));
    script->sim->physics = physics_create(script->arena);
    if (!script->sim->physics) {
        bind_out_of_memory(L);
    }
    lua_newtable(L);
    script->sim->entity_tables = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    script->sim->live_metatable = push_metatable(L);
    entity_fields_install(L, 1);
    lua_settop(L, 1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, FALLBACKS);
    script->sim->removed_metatable = push_metatable(L);
    luaL_setfuncs(
        L, (const luaL_Reg[]){{"__index", use_removed}, {"__newindex", use_removed}, {NULL, NULL}},
        0);
    bind_native(L, (const luaL_Reg[]){{"entity_create", create},
                                      {"entity_assign", assign},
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
