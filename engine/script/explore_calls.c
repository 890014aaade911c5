#include "script/explore_calls.h"

#include "script/api/level.h"
#include "script/memory.h"

const char *const WHAT_NAMES[] = {"room",  "trigger", "pickup",  "checkpoint",  "goal",
                                  "error", "trap",    "in_wall", "out_of_view", NULL};

static void set_abilities(lua_State *L, const char *const *names, int count, bool on) {
    for (int i = 0; i < count; i++) {
        lua_pushboolean(L, on);
        lua_setfield(L, -2, names[i]);
    }
}

static int push_plan(lua_State *L, void *user) {
    const ExplorePlan *plan = user;
    lua_pushstring(L, plan->room);
    lua_newtable(L);
    set_abilities(L, plan->with, plan->with_count, true);
    set_abilities(L, plan->without, plan->without_count, false);
    return 2;
}

static void take_plan(lua_State *L, void *user) {
    ExplorePlan *plan = user;
    call_take_text(L, 1, &plan->first_room);
    call_take_text(L, 2, &plan->save);
    call_take_text(L, 3, &plan->complaint);
}

bool script_explore_plan(Script *script, ExplorePlan *plan, Error *error) {
    Call call = {"explorer.plan", PHASE_TICK, push_plan, take_plan, plan};
    return script_call(script, &call, error);
}

static void take_actions(lua_State *L, void *actions) {
    *(ActionSet *)actions = (ActionSet)luaL_checkinteger(L, 1);
}

bool script_explore_begin(Script *script, ActionSet *actions, Error *error) {
    Call call = {"explorer.begin", PHASE_TICK, NULL, take_actions, actions};
    return script_call(script, &call, error);
}

// These read a field of the table on top.
static void read_name(lua_State *L, const char *key, char *name) {
    lua_getfield(L, -1, key);
    snprintf(name, EXPLORE_NAME_SIZE, "%s", luaL_checkstring(L, -1));
    lua_pop(L, 1);
}

static Rect read_rect(lua_State *L, const char *key) {
    lua_getfield(L, -1, key);
    Rect rect = bind_rect(L, lua_gettop(L), key);
    lua_pop(L, 1);
    return rect;
}

static double read_number(lua_State *L, const char *key, double fallback) {
    lua_getfield(L, -1, key);
    double number = luaL_optnumber(L, -1, fallback);
    lua_pop(L, 1);
    return number;
}

static uint64_t read_hash(lua_State *L, const char *key) {
    lua_getfield(L, -1, key);
    uint64_t hash = (uint64_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    return hash;
}

static void add_goal(lua_State *L, RoomFacts *room) {
    Goal goal = {.what = (What)bind_choice_field(L, lua_gettop(L), "what", WHAT_NAMES),
                 .box = read_rect(L, "box")};
    read_name(L, "name", goal.name);
    for (int i = 0; i < room->goal_count; i++) {
        if (room->goals[i].what == goal.what && strcmp(room->goals[i].name, goal.name) == 0) {
            return;
        }
    }
    if (!array_reserve(&room->goals, &room->goal_capacity, room->goal_count + 1, sizeof goal)) {
        bind_out_of_memory(L);
    }
    room->goals[room->goal_count++] = goal;
}

static void take_room(lua_State *L, void *user) {
    RoomFacts *room = user;
    read_name(L, "id", room->id);
    read_name(L, "abilities", room->abilities);
    room->bounds = read_rect(L, "bounds");
    room->has_player = bind_boolean_field(L, 1, "has_player", false);
    room->level = lua_getfield(L, 1, "level") == LUA_TNIL ? NULL : bind_level(L, 2);
    lua_getfield(L, 1, "goals");
    for (int i = 1; lua_rawgeti(L, 3, i) == LUA_TTABLE; i++) {
        add_goal(L, room);
        lua_pop(L, 1);
    }
}

bool script_explore_describe(Script *script, RoomFacts *room, Error *error) {
    Call call = {"explorer.describe", PHASE_VIEW, NULL, take_room, room};
    return script_call(script, &call, error);
}

typedef struct Observing {
    Observation *seen;
    Sightings *sightings;
} Observing;

static void take_observation(lua_State *L, void *user) {
    enum { FOOTING = 1, WORLD, DETAIL, X, Y, HEALTH, SIGHTINGS, FOE_HEALTH, FOE_X, FOE_Y };
    static const char *const FOOTINGS[] = {"resting", "moving", "waiting", "paused", "dead", NULL};
    Observation *seen = ((Observing *)user)->seen;
    Sightings *sightings = ((Observing *)user)->sightings;
    seen->footing = (Footing)luaL_checkoption(L, FOOTING, NULL, FOOTINGS);
    seen->health = lua_tonumber(L, HEALTH);
    seen->foe_health = lua_tonumber(L, FOE_HEALTH);
    seen->foe = (Vec2){lua_tonumber(L, FOE_X), lua_tonumber(L, FOE_Y)};
    // In a new room the player's place means nothing here, so the last one stands.
    Vec2 before = seen->at;
    seen->at = (Vec2){lua_tonumber(L, X), lua_tonumber(L, Y)};
    seen->place = place_at(seen->at);
    seen->scene = hash_int(hash_scramble(seen->place), lua_tointeger(L, WORLD));
    seen->situation = hash_int(seen->scene, lua_tointeger(L, DETAIL));
    while (lua_istable(L, SIGHTINGS) && sightings->count < SIGHTING_LIMIT &&
           lua_rawgeti(L, SIGHTINGS, sightings->count + 1) == LUA_TTABLE) {
        Sighting *sighting = &sightings->items[sightings->count++];
        sighting->what = (What)bind_choice_field(L, lua_gettop(L), "what", WHAT_NAMES);
        if (sighting->what == WHAT_ROOM) {
            seen->footing = FOOTING_GONE;
            seen->at = before;
        }
        read_name(L, "name", sighting->name);
        sighting->at = (Vec2){read_number(L, "x", seen->at.x), read_number(L, "y", seen->at.y)};
        sighting->abilities = read_hash(L, "abilities");
        sighting->flag_count = (int)read_number(L, "flag_count", 0);
        sighting->way = read_hash(L, "way");
        sighting->progress = read_hash(L, "progress");
        lua_pop(L, 1);
    }
}

bool script_explore_observe(Script *script, Observation *seen, Sightings *sightings, Error *error) {
    sightings->count = 0;
    Observing observing = {seen, sightings};
    Call call = {"explorer.observe", PHASE_VIEW, NULL, take_observation, &observing};
    return script_call(script, &call, error);
}

void script_explore_expect_restore(Script *script) {
    memory_postpone_collection(script);
}

void script_release_thread(Script *script) {
    watchdog_stop(&script->watchdog);
    script->watchdog.timer = NULL;
}

bool script_claim_thread(Script *script) {
    return watchdog_start(&script->watchdog, script->assets);
}
