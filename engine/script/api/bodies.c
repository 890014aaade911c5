// What the kit asks of one body: the way ahead of a walker, and keeping up with a parent.
#include "physics/follow.h"
#include "physics/footing.h"
#include "physics/query.h"
#include "script/api/physics.h"

#include <stdlib.h>

static const double PROBE_GAP = 1.5; // pixels on each side of a walker's front

static bool probe_floor(lua_State *L, const Body *body, double from, double to) {
    Script *script = script_of(L);
    bool ends = physics_floor_ends(script->sim->physics, body, from, to);
    double height = body->h / 2.0;
    probes_note(script, PROBE_RAY, (Rect){to, body->at.y - height, 0, ends ? 2 * height : height},
                !ends);
    return ends;
}

// native.floor_ends(entity, from, to)
static int floor_ends(lua_State *L) {
    const Body *body = entity_check_body(L, 1);
    double from = bind_number(L, 2, "from", -1e9, 1e9), to = bind_number(L, 3, "to", -1e9, 1e9);
    lua_pushboolean(L, probe_floor(L, body, from, to));
    return 1;
}

// native.way_ahead(entity, room's x, room's w): whether it faces a wall, and whether a drop.
static int way_ahead(lua_State *L) {
    const Entity *entity = entity_check(L, 1);
    const Body *body = entity_body(script_of(L)->sim, entity);
    int facing = entity->facing;
    double front = body->at.x + facing * body->w / 2.0, left = lua_tonumber(L, 2);
    bool at_edge = facing < 0 ? front <= left : front >= left + lua_tonumber(L, 3);
    lua_pushboolean(L, body->wall == facing || at_edge);
    lua_pushboolean(L, body->grounded && probe_floor(L, body, front - facing * PROBE_GAP,
                                                     front + facing * PROBE_GAP));
    return 2;
}

// native.sees(entity, target, range, layer): whether a level ray from its middle, the way that it
// faces, meets the target before a wall or another body on the layer.
static int sees(lua_State *L) {
    Script *script = script_of(L);
    const Entity *entity = entity_check(L, 1);
    const Body *body = entity_body(script->sim, entity), *target = entity_check_body(L, 2);
    double range = bind_number(L, 3, "the range", -INFINITY, INFINITY);
    Vec2 from = {body->at.x, body->at.y - body->h / 2.0};
    Box box = body_box(target);
    bool in_range = abs(target->at.x - body->at.x) <= range + target->w;
    bool in_line = from.y >= box.y && from.y < box.y + box.h;
    bool ahead = entity->facing > 0 ? box.x + box.w >= from.x : box.x <= from.x;
    // The overlay shows the ray even when it cannot meet the target.
    if (!in_range || (!(in_line && (ahead || range < 0)) && !script->probes.on)) {
        lua_pushboolean(L, false);
        return 1;
    }
    double reach = entity->facing * fmin(range, PHYSICS_MAX_COORDINATE);
    uint32_t mask = 1U << bind_integer(L, 4, "the layer", 0, PHYSICS_LAYERS - 1);
    Ray ray = {from, {from.x + reach, from.y}, .kinds = TERRAIN_SOLID, .mask = mask};
    RayHit hit;
    bool met = physics_raycast(script->sim->physics, ray, &hit);
    probes_note(script, PROBE_RAY, (Rect){from.x, from.y, met ? hit.point.x - from.x : reach, 0},
                met);
    lua_pushboolean(L, met && hit.body == target);
    return 1;
}

typedef enum Moment { BEFORE_STEP, AFTER_STEP, END_OF_TICK } Moment;

// native.body_follow(child, parent, dx, dy, moment, x, y): x and y are what the last call
// returned, which is where the parent last settled. If that has changed with no step, it
// teleported.
static int follow(lua_State *L) {
    PhysicsWorld *world = bind_changing(L)->sim->physics;
    Body *child = entity_check_body(L, 1);
    const Body *parent = entity_check_body(L, 2);
    int dx = (int)round(bind_number(L, 3, "x", -1e9, 1e9));
    int dy = (int)round(bind_number(L, 4, "y", -1e9, 1e9));
    Moment moment =
        (Moment)bind_choice(L, 5, "the moment", (const char *[]){"before", "after", "late", NULL});
    BodyPlace last = moment == AFTER_STEP ? parent->previous : parent->settled;
    bool unbroken = lua_tointeger(L, 6) == last.x && lua_tointeger(L, 7) == last.y;
    bool teleport = lua_isnoneornil(L, 6) || !unbroken;
    if (moment != BEFORE_STEP && !teleport) {
        physics_catch_up(world, child, parent, dx, dy);
    } else {
        physics_follow(world, child, parent, dx, dy, teleport);
    }
    lua_pushinteger(L, parent->settled.x);
    lua_pushinteger(L, parent->settled.y);
    return 2;
}

static int is_actor(lua_State *L) {
    lua_pushboolean(L, entity_check_body(L, 1)->type == BODY_ACTOR);
    return 1;
}

static void open_bodies(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"floor_ends", floor_ends},
                                      {"way_ahead", way_ahead},
                                      {"sees", sees},
                                      {"body_follow", follow},
                                      {"body_is_actor", is_actor},
                                      {NULL, NULL}});
}

const Binding BODIES_BINDING = {.open = open_bodies};
