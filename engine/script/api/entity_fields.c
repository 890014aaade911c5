#include "script/api/entity_fields.h"

#include "script/bind.h"

typedef enum Field {
    FIELD_X,
    FIELD_Y,
    FIELD_VX,
    FIELD_VY,
    FIELD_FACING,
    FIELD_GROUNDED,
    FIELD_WALL,
    FIELD_W, // from here on, a kind supplies them
    FIELD_H,
    FIELD_GRAVITY,
    FIELD_MAX_FALL,
    FIELD_NONE,
} Field;

static const char *const NAMES[] = {"x",    "y", "vx", "vy",      "facing",  "grounded",
                                    "wall", "w", "h",  "gravity", "max_fall"};
static const double KIND_DEFAULTS[] = {
    [FIELD_W] = 16, [FIELD_H] = 16, [FIELD_GRAVITY] = 785, [FIELD_MAX_FALL] = PHYSICS_MAX_SPEED};

enum { NAME_SLOTS = 128 };

// In the arena. Every read of a field comes through here, so it compares addresses and not texts.
typedef struct FieldCache {
    const void *last_table; // a script tends to use one entity many times in a row
    Handle last_handle;
    // Lua keeps one copy of each short string, so a name is found by its address. An empty slot
    // has no name and FIELD_NONE.
    const void *names[NAME_SLOTS];
    uint8_t fields[NAME_SLOTS];
    int name_references[FIELD_NONE]; // in the registry, which keeps the names at their addresses
} FieldCache;

static inline size_t slot_of_name(const FieldCache *cache, const void *name) {
    size_t slot = (uintptr_t)name / 32 % NAME_SLOTS;
    while (cache->names[slot] != name && cache->names[slot]) {
        slot = (slot + 1) % NAME_SLOTS;
    }
    return slot;
}

static inline Field field_named(lua_State *L, const FieldCache *cache, int index) {
    return (Field)cache->fields[slot_of_name(cache, lua_topointer(L, index))];
}

static Entity *look_up_owner(lua_State *L, int index, const void *table) {
    const Sim *sim = script_of(L)->sim;
    lua_rawgeti(L, index, ENTITY_HANDLE_SLOT);
    Handle handle = (Handle)lua_tointeger(L, -1);
    lua_pop(L, 1);
    Entity *entity = entity_get(sim, handle);
    if (entity) {
        sim->field_cache->last_table = table;
        sim->field_cache->last_handle = handle;
    }
    return entity;
}

// A live entity's table is never freed, so its address is its own until entity_fields_forget.
static inline Entity *last_owner(const Sim *sim) {
    return (Entity *)sim->entities.items + handle_slot(sim->field_cache->last_handle);
}

void entity_fields_forget(const Sim *sim) {
    sim->field_cache->last_table = sim->field_cache; // no value of Lua's has this address
}

Entity *entity_fields_owner(lua_State *L, int index) {
    const Sim *sim = script_of(L)->sim;
    const void *table = lua_topointer(L, index);
    if (table == sim->field_cache->last_table) {
        return last_owner(sim);
    }
    return lua_istable(L, index) ? look_up_owner(L, index, table) : NULL;
}

// For a metamethod, whose first argument is always a table.
static inline Entity *self_entity(lua_State *L, const Sim *sim) {
    const void *table = lua_topointer(L, 1);
    if (table == sim->field_cache->last_table) {
        return last_owner(sim);
    }
    Entity *entity = look_up_owner(L, 1, table);
    if (!entity) {
        bind_fail(L, "this entity's table was damaged");
    }
    return entity;
}

static void push_field(lua_State *L, const Entity *entity, const Body *body, Field field) {
    switch (field) {
    case FIELD_X:
        lua_pushinteger(L, body->at.x);
        break;
    case FIELD_Y:
        lua_pushinteger(L, body->at.y);
        break;
    case FIELD_VX:
        bind_push_number(L, body->vx);
        break;
    case FIELD_VY:
        bind_push_number(L, body->vy);
        break;
    case FIELD_FACING:
        lua_pushinteger(L, entity->facing);
        break;
    case FIELD_GROUNDED:
        lua_pushboolean(L, body->grounded);
        break;
    case FIELD_WALL:
        lua_pushinteger(L, body->wall);
        break;
    case FIELD_W:
        lua_pushinteger(L, body->w);
        break;
    case FIELD_H:
        lua_pushinteger(L, body->h);
        break;
    case FIELD_GRAVITY:
        bind_push_number(L, body->gravity);
        break;
    default:
        bind_push_number(L, body->max_fall);
    }
}

static int read_field(lua_State *L) {
    const Sim *sim = script_of(L)->sim;
    Field field = field_named(L, sim->field_cache, 2);
    if (field != FIELD_NONE) {
        const Entity *entity = self_entity(L, sim);
        push_field(L, entity, entity_body(sim, entity), field);
        return 1;
    }
    lua_rawgeti(L, 1, ENTITY_KIND_SLOT);
    lua_pushvalue(L, 2);
    if (lua_gettable(L, 3) == LUA_TNIL) {
        lua_pushvalue(L, 2);
        lua_rawget(L, lua_upvalueindex(1));
    }
    return 1;
}

static void set_position(lua_State *L, Entity *entity, Field field, int index) {
    Sim *sim = script_of(L)->sim;
    double value = bind_coordinate(L, index, NAMES[field]);
    physics_place_on_axis(sim->physics, entity_body(sim, entity), field == FIELD_X, value,
                          !sim->rules.exact_fractions);
    *(field == FIELD_X ? &entity->carry.x : &entity->carry.y) = 0;
}

static double speed(lua_State *L, int index, Field field, double lowest) {
    double value = bind_number(L, index, NAMES[field], lowest < 0 ? -INFINITY : 0, INFINITY);
    return maths_clamp(value, lowest, PHYSICS_MAX_SPEED);
}

static inline __attribute__((always_inline)) void store(lua_State *L, Entity *entity, Field field,
                                                        int index) {
    Sim *sim = script_of(L)->sim;
    Body *body = entity_body(sim, entity);
    switch (field) {
    case FIELD_X:
    case FIELD_Y:
        set_position(L, entity, field, index);
        break;
    case FIELD_VX:
        body->vx = speed(L, index, field, -PHYSICS_MAX_SPEED);
        break;
    case FIELD_VY:
        body->vy = speed(L, index, field, -PHYSICS_MAX_SPEED);
        break;
    case FIELD_FACING: {
        double facing = bind_number(L, index, "facing", -INFINITY, INFINITY);
        if (fabs(facing) != 1) {
            bind_fail(L, "facing must be -1 or 1, not %g", facing);
        }
        entity->facing = (int)facing;
        break;
    }
    case FIELD_W:
    case FIELD_H: {
        int size = (int)maths_round(bind_number(L, index, NAMES[field], 1, PHYSICS_MAX_SIZE));
        if (size != (field == FIELD_W ? body->w : body->h)) {
            physics_set_size(sim->physics, body, field == FIELD_W ? size : body->w,
                             field == FIELD_H ? size : body->h);
        }
        break;
    }
    case FIELD_GRAVITY:
        body->gravity = bind_coordinate(L, index, "gravity");
        break;
    case FIELD_MAX_FALL:
        body->max_fall = speed(L, index, field, 0);
        break;
    default:
        bind_fail(L, "%s is set by the physics, and can only be read", NAMES[field]);
    }
}

// Pushes the field of the table at the absolute `index`, with no metamethod, and returns its type.
static int push_raw(lua_State *L, int index, Field field) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, script_of(L)->sim->field_cache->name_references[field]);
    return lua_rawget(L, index);
}

static int whole_or(lua_State *L, int index, Field field, int low, int high, int fallback) {
    lua_Integer value = push_raw(L, index, field) == LUA_TNUMBER ? lua_tointeger(L, -1) : fallback;
    lua_pop(L, 1);
    return value >= low && value <= high ? (int)value : fallback;
}

Handle entity_fields_add_body(lua_State *L, Handle entity, int kind, int fields) {
    int x = whole_or(L, fields, FIELD_X, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE, 0);
    int y = whole_or(L, fields, FIELD_Y, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE, 0);
    int w = whole_or(L, kind, FIELD_W, 1, PHYSICS_MAX_SIZE, (int)KIND_DEFAULTS[FIELD_W]);
    int h = whole_or(L, kind, FIELD_H, 1, PHYSICS_MAX_SIZE, (int)KIND_DEFAULTS[FIELD_H]);
    return physics_add_body(script_of(L)->sim->physics, (int64_t)entity, x, y, w, h);
}

void entity_fields_follow_kind(lua_State *L, int index, Entity *entity) {
    lua_rawgeti(L, index, ENTITY_KIND_SLOT);
    int kind = lua_gettop(L);
    for (Field field = FIELD_W; field < FIELD_NONE; field++) {
        if (entity->own_fields & 1U << field) {
            continue;
        }
        // A kind's __index could spawn, and so move the entity; hence the raw read.
        if (push_raw(L, kind, field) == LUA_TNIL) {
            lua_pushnumber(L, KIND_DEFAULTS[field]);
        }
        store(L, entity, field, -1);
        lua_settop(L, kind);
    }
    lua_pop(L, 1);
}

void entity_fields_assign(lua_State *L, int index, int fields) {
    const Sim *sim = script_of(L)->sim;
    Entity *entity = entity_check(L, index);
    int key = lua_gettop(L) + 1, value = key + 1;
    for (lua_pushnil(L); lua_next(L, fields); lua_settop(L, key)) {
        Field field = field_named(L, sim->field_cache, key);
        if (field == FIELD_NONE) {
            lua_pushvalue(L, key);
            lua_pushvalue(L, value);
            lua_rawset(L, index);
        } else {
            store(L, entity, field, value);
            entity->own_fields |= 1U << field;
        }
    }
    // Lua's order of keys differs between runs, so it may not matter whether vy came before y.
    Body *body = entity_body(sim, entity);
    body->grounded = body->grounded && body->vy >= 0;
}

static int write_field(lua_State *L) {
    const Script *script = script_of(L);
    if (script->phase != PHASE_TICK) {
        bind_changing(L);
    }
    Field field = field_named(L, script->sim->field_cache, 2);
    if (field == FIELD_NONE) {
        lua_rawset(L, 1);
        return 0;
    }
    Entity *entity = self_entity(L, script->sim);
    if (field >= FIELD_W && lua_isnil(L, 3)) {
        entity->own_fields &= ~(1U << field);
        entity_fields_follow_kind(L, 1, entity);
    } else {
        store(L, entity, field, 3);
        entity->own_fields |= 1U << field;
    }
    return 0;
}

void entity_fields_install(lua_State *L, int fallbacks) {
    FieldCache *cache = script_of(L)->sim->field_cache = bind_alloc(L, sizeof(FieldCache));
    memset(cache->fields, FIELD_NONE, sizeof cache->fields);
    entity_fields_forget(script_of(L)->sim);
    for (Field field = 0; field < FIELD_NONE; field++) {
        lua_pushstring(L, NAMES[field]);
        size_t slot = slot_of_name(cache, lua_topointer(L, -1));
        cache->names[slot] = lua_topointer(L, -1);
        cache->fields[slot] = (uint8_t)field;
        cache->name_references[field] = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    lua_pushvalue(L, fallbacks);
    lua_pushcclosure(L, read_field, 1);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, write_field);
    lua_setfield(L, -2, "__newindex");
}
