#include "script/entity_fields.h"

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

// Every field that a script reads from a kind passes through here, so this is kept short.
static Field field_named(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TSTRING) {
        return FIELD_NONE;
    }
    size_t length;
    const char *name = lua_tolstring(L, index, &length);
#define IS(text) (memcmp(name, text, sizeof(text)) == 0)
    switch (length) {
    case 1:
        return IS("x")   ? FIELD_X
               : IS("y") ? FIELD_Y
               : IS("w") ? FIELD_W
               : IS("h") ? FIELD_H
                         : FIELD_NONE;
    case 2:
        return IS("vx") ? FIELD_VX : IS("vy") ? FIELD_VY : FIELD_NONE;
    case 4:
        return IS("wall") ? FIELD_WALL : FIELD_NONE;
    case 6:
        return IS("facing") ? FIELD_FACING : FIELD_NONE;
    case 7:
        return IS("gravity") ? FIELD_GRAVITY : FIELD_NONE;
    case 8:
        return IS("grounded") ? FIELD_GROUNDED : IS("max_fall") ? FIELD_MAX_FALL : FIELD_NONE;
    default:
        return FIELD_NONE;
    }
#undef IS
}

// The metatable is out of scripts' reach, so a metamethod's first argument is always an entity.
static Entity *self_entity(lua_State *L, const Sim *sim) {
    lua_rawgeti(L, 1, ENTITY_HANDLE_SLOT);
    Entity *entity = entity_get(sim, (Handle)lua_tointeger(L, -1));
    if (!entity) {
        bind_fail(L, "this entity's table was damaged");
    }
    return entity;
}

static double number_of(const Entity *entity, const Body *body, Field field) {
    switch (field) {
    case FIELD_X:
        return body->at.x;
    case FIELD_Y:
        return body->at.y;
    case FIELD_VX:
        return body->vx;
    case FIELD_VY:
        return body->vy;
    case FIELD_FACING:
        return entity->facing;
    case FIELD_WALL:
        return body->wall;
    case FIELD_W:
        return body->w;
    case FIELD_H:
        return body->h;
    case FIELD_GRAVITY:
        return body->gravity;
    default:
        return body->max_fall;
    }
}

static int read_field(lua_State *L) {
    Field field = field_named(L, 2);
    if (field == FIELD_NONE) {
        lua_rawgeti(L, 1, ENTITY_KIND_SLOT);
        lua_pushvalue(L, 2);
        if (lua_gettable(L, 3) == LUA_TNIL) {
            lua_pushvalue(L, 2);
            lua_rawget(L, lua_upvalueindex(1));
        }
        return 1;
    }
    const Sim *sim = script_of(L)->sim;
    const Entity *entity = self_entity(L, sim);
    const Body *body = entity_body(sim, entity);
    if (field == FIELD_GROUNDED) {
        lua_pushboolean(L, body->grounded);
    } else {
        bind_push_number(L, number_of(entity, body, field));
    }
    return 1;
}

// A fraction is kept as the remainder, so that `x = x + 0.25` four times moves a pixel.
static void set_position(lua_State *L, PhysicsWorld *world, Body *body, Field field, int index) {
    bool across = field == FIELD_X;
    double value = bind_coordinate(L, index, NAMES[field]);
    int *remainder = across ? &body->at.remainder_x : &body->at.remainder_y;
    bool fractional = value != floor(value);
    value += fractional ? (double)*remainder / PHYSICS_SUBPIXELS : 0;
    int whole = (int)maths_round(value);
    physics_set_position(world, body, across ? whole : body->at.x, across ? body->at.y : whole);
    if (fractional) {
        *remainder = (int)((value - whole) * PHYSICS_SUBPIXELS);
    }
}

static double speed(lua_State *L, int index, Field field, double lowest) {
    double value = bind_number(L, index, NAMES[field], lowest < 0 ? -INFINITY : 0, INFINITY);
    return maths_clamp(value, lowest, PHYSICS_MAX_SPEED);
}

static void store(lua_State *L, Entity *entity, Field field, int index) {
    Sim *sim = script_of(L)->sim;
    Body *body = entity_body(sim, entity);
    switch (field) {
    case FIELD_X:
    case FIELD_Y:
        set_position(L, sim->physics, body, field, index);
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

void entity_fields_follow_kind(lua_State *L, int index, Entity *entity) {
    lua_rawgeti(L, index, ENTITY_KIND_SLOT);
    for (Field field = FIELD_W; field < FIELD_NONE; field++) {
        if (entity->own_fields & 1U << field) {
            continue;
        }
        // A kind's __index could spawn, and so move the entity; hence the raw read.
        lua_pushstring(L, NAMES[field]);
        if (lua_rawget(L, -2) == LUA_TNIL) {
            lua_pop(L, 1);
            lua_pushnumber(L, KIND_DEFAULTS[field]);
        }
        store(L, entity, field, -1);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static int write_field(lua_State *L) {
    const Script *script = script_of(L);
    if (script->phase != PHASE_TICK) {
        bind_changing(L);
    }
    Field field = field_named(L, 2);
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
    lua_pushvalue(L, fallbacks);
    lua_pushcclosure(L, read_field, 1);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, write_field);
    lua_setfield(L, -2, "__newindex");
}
