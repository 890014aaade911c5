// The step, its events, triggers, layers, and the settings of an entity's body.
#include "script/api/physics.h"

#include "base/suggest.h"
#include "physics/boxes.h"
#include "physics/query.h"

// A key in the registry: the number of each layer, by name. The kit fills it in.
static const char LAYERS[] = "physics layers";

static const char *const TYPES[] = {"actor", "ghost", "solid", "platform", NULL};

// An optional distance, in whole pixels.
static inline int bind_pixels(lua_State *L, int index, const char *what) {
    if (lua_isinteger(L, index)) {
        lua_Integer pixels = lua_tointeger(L, index);
        if (pixels >= -PHYSICS_MAX_COORDINATE && pixels <= PHYSICS_MAX_COORDINATE) {
            return (int)pixels;
        }
    }
    if (lua_isnoneornil(L, index)) {
        return 0;
    }
    return (int)maths_round(
        bind_number(L, index, what, -PHYSICS_MAX_COORDINATE, PHYSICS_MAX_COORDINATE));
}

static int layer_named(lua_State *L, int index) {
    const char *name = bind_string(L, index, "a layer");
    lua_rawgetp(L, LUA_REGISTRYINDEX, LAYERS);
    if (lua_getfield(L, -1, name) == LUA_TNUMBER) {
        int layer = bind_integer(L, -1, "a layer", 0, PHYSICS_LAYERS - 1);
        lua_pop(L, 2);
        return layer;
    }
    // Lua's own order differs between runs, so the names are offered in the order of their numbers.
    const char *names[PHYSICS_LAYERS] = {0};
    for (; lua_next(L, -2); lua_pop(L, 1)) {
        names[lua_tointeger(L, -1) % PHYSICS_LAYERS] = lua_tostring(L, -2);
    }
    Suggestion suggestion = {.wrong = name};
    for (int i = 0; i < PHYSICS_LAYERS && names[i]; i++) {
        suggestion_offer(&suggestion, names[i]);
    }
    Error error;
    error_set(&error, "unknown layer '%s'", name);
    suggestion_append(&suggestion, &error);
    bind_fail(L, "%s", error.text);
}

uint32_t bind_layers(lua_State *L, int index, uint32_t fallback) {
    if (lua_isnoneornil(L, index)) {
        return fallback;
    }
    if (!lua_istable(L, index)) {
        return 1U << layer_named(L, index);
    }
    index = lua_absindex(L, index);
    uint32_t mask = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        mask |= 1U << layer_named(L, -1);
    }
    return mask;
}

static int layers(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, LAYERS);
    return 1;
}

// native.set_layer_rule(layer, other, rule). Layers are set while the scripts load.
static int set_layer_rule(lua_State *L) {
    int rule = bind_choice(L, 3, "a layer rule", (const char *[]){"pass", "touch", "block", NULL});
    int layer = layer_named(L, 1), other = layer_named(L, 2);
    physics_set_layer_rule(script_of(L)->sim->physics, layer, other, (LayerRule)rule);
    return 0;
}

static uint8_t nudge_field(lua_State *L, const char *key) {
    return (uint8_t)maths_round(bind_number_field(L, 2, key, 0, UINT8_MAX, 0));
}

// native.set_body(entity, settings): a setting that is left out goes back to its default.
static int set_body(lua_State *L) {
    PhysicsWorld *world = bind_changing(L)->sim->physics;
    bind_table(L, 2, "the body");
    Body next = *entity_check_body(L, 1);
    lua_settop(L, 2);
    BodyType type = (BodyType)bind_choice_field(L, 2, "type", TYPES);
    int layer = lua_getfield(L, 2, "layer") == LUA_TNIL ? 0 : layer_named(L, -1);
    lua_getfield(L, 2, "ignores");
    next.mask = ~bind_layers(L, -1, 0);
    next.drag = bind_number_field(L, 2, "drag", 0, 1e6, 0);
    next.bounce = bind_number_field(L, 2, "bounce", 0, 10, 0);
    next.mass = bind_number_field(L, 2, "mass", 1e-6, 1e12, 1);
    next.holding = (int8_t)sign_of(bind_number_field(L, 2, "holding", -1, 1, 0));
    next.nudge_up = nudge_field(L, "nudge_up");
    next.nudge_down = nudge_field(L, "nudge_down");
    next.nudge_side = nudge_field(L, "nudge_side");
    next.lock_x = bind_boolean_field(L, 2, "lock_x", false);
    next.lock_y = bind_boolean_field(L, 2, "lock_y", false);
    next.follows_slopes = bind_boolean_field(L, 2, "slopes", true);
    next.ignores_one_ways = !bind_boolean_field(L, 2, "one_ways", true);
    next.confined = bind_boolean_field(L, 2, "confined", false);
    next.dead = bind_boolean_field(L, 2, "dead", false);
    Body *body = entity_check_body(L, 1);
    *body = next;
    physics_set_layer(world, body, layer);
    physics_set_type(world, body, type);
    return 0;
}

// native.physics_step(dt): returns the number of events.
static int step(lua_State *L) {
    PhysicsWorld *world = bind_changing(L)->sim->physics;
    if (!physics_step(world, fmin(bind_number(L, 1, "dt", 0, INFINITY), 1))) {
        bind_out_of_memory(L);
    }
    lua_pushinteger(L, world->event_count);
    return 1;
}

// native.physics_event(index): its name, its entity, and the other entity or the trigger's number.
// An entity that has since been removed is nil.
static int event(lua_State *L) {
    static const char *const NAMES[] = {"freed", "crush", "hazard", "touch",
                                        "exit",  "enter", "stay"};
    const PhysicsWorld *world = script_of(L)->sim->physics;
    PhysicsEvent event = world->events[bind_integer(L, 1, "the event", 1, world->event_count) - 1];
    lua_pushstring(L, NAMES[event.type]);
    entity_push(L, (Handle)event.body);
    if (event.type >= PHYSICS_EXIT) {
        lua_pushinteger(L, event.other);
    } else {
        entity_push(L, (Handle)event.other);
    }
    return 3;
}

// native.set_trigger(handle or nil, rectangle, layers, number): returns the handle. One that
// exists keeps who is inside it.
static int set_trigger(lua_State *L) {
    PhysicsWorld *world = bind_changing(L)->sim->physics;
    Rect rect = bind_rect(L, 2, "a trigger");
    int x = (int)floor(rect.x), y = (int)floor(rect.y);
    // A line or a point, as an editor draws them, still has to be met.
    Box box = {x, y, max_int((int)ceil(rect.x + rect.w) - x, 1),
               max_int((int)ceil(rect.y + rect.h) - y, 1)};
    Trigger trigger = {box, bind_layers(L, 3, 0), lua_tointeger(L, 4)};
    Handle handle = (Handle)lua_tointeger(L, 1);
    handle = physics_trigger(world, handle) ? handle : physics_add_trigger(world, trigger);
    if (!handle) {
        bind_out_of_memory(L);
    }
    *physics_trigger(world, handle) = trigger;
    lua_pushinteger(L, (lua_Integer)handle);
    return 1;
}

static int remove_trigger(lua_State *L) {
    physics_remove_trigger(bind_changing(L)->sim->physics, (Handle)lua_tointeger(L, 1));
    return 0;
}

// native.exact_position(entity): x and y with their parts of a pixel.
static int exact_position(lua_State *L) {
    Vec2 place = body_place_exact(entity_check_body(L, 1)->at);
    lua_pushnumber(L, place.x);
    lua_pushnumber(L, place.y);
    return 2;
}

static int move(lua_State *L) {
    Sim *sim = bind_changing(L)->sim;
    Entity *entity = entity_check(L, 1);
    double dx = bind_number(L, 2, "dx", -PHYSICS_MAX_SPEED, PHYSICS_MAX_SPEED);
    double dy = bind_number(L, 3, "dy", -PHYSICS_MAX_SPEED, PHYSICS_MAX_SPEED);
    Vec2 distance = sim->rules.exact_fractions ? (Vec2){dx, dy} : (Vec2){round(dx), round(dy)};
    Body *body = entity_body(sim, entity);
    lua_pushboolean(L, physics_move_carrying(sim->physics, body, distance, &entity->carry));
    return 1;
}

static int impulse(lua_State *L) {
    bind_changing(L);
    Vec2 push = {bind_number(L, 2, "x", -1e18, 1e18), bind_number(L, 3, "y", -1e18, 1e18)};
    body_apply_impulse(entity_check_body(L, 1), push);
    return 0;
}

static int drop_through(lua_State *L) {
    PhysicsWorld *world = bind_changing(L)->sim->physics;
    lua_pushboolean(L, physics_drop_through(world, entity_check_body(L, 1)));
    return 1;
}

static int lift_speed(lua_State *L) {
    const Body *body = entity_check_body(L, 1);
    bind_push_number(L, body->lift.x);
    bind_push_number(L, body->lift.y);
    return 2;
}

// The entity's box, moved by arguments 2 and 3, and with the height of argument 4 if there is one.
static Box probe_box(lua_State *L, const Body *body) {
    int dx = bind_pixels(L, 2, "dx"), dy = bind_pixels(L, 3, "dy");
    Box box = box_moved(body_box(body), dx, dy);
    if (lua_gettop(L) >= 4 && !lua_isnil(L, 4)) {
        int h = (int)maths_round(bind_number(L, 4, "h", 1, PHYSICS_MAX_SIZE));
        box = (Box){box.x, box.y + box.h - h, box.w, h};
    }
    return box;
}

static int blocked(lua_State *L) {
    const Body *body = entity_check_body(L, 1);
    lua_pushboolean(L, physics_blocked(script_of(L)->sim->physics, body, probe_box(L, body)));
    return 1;
}

static int supported(lua_State *L) {
    const Body *body = entity_check_body(L, 1);
    lua_pushboolean(L, physics_supported(script_of(L)->sim->physics, body, probe_box(L, body)));
    return 1;
}

static void open_physics(lua_State *L, Script *script) {
    (void)script;
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, LAYERS);
    bind_native(L, (const luaL_Reg[]){{"layers", layers},
                                      {"set_layer_rule", set_layer_rule},
                                      {"set_body", set_body},
                                      {"physics_step", step},
                                      {"physics_event", event},
                                      {"set_trigger", set_trigger},
                                      {"remove_trigger", remove_trigger},
                                      {"exact_position", exact_position},
                                      {"body_move", move},
                                      {"body_impulse", impulse},
                                      {"body_drop_through", drop_through},
                                      {"body_lift_speed", lift_speed},
                                      {"body_blocked", blocked},
                                      {"body_supported", supported},
                                      {NULL, NULL}});
}

const Binding PHYSICS_BINDING = {.open = open_physics};
