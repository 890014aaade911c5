// The run as a whole: its tick, its phase, how it was launched, and its warnings.
#include "base/suggest.h"
#include "os/system.h"
#include "script/bind.h"
#include "script/private_modules.h"

static int tick(lua_State *L) {
    lua_pushinteger(L, script_of(L)->sim->tick);
    return 1;
}

static int quit(lua_State *L) {
    int status = lua_isnoneornil(L, 1) ? 0 : bind_integer(L, 1, "the status", 0, 255);
    bind_changing(L)->sim->quit_status = status;
    return 0;
}

// A tick that knew the answer would replay differently on another system.
static int can_quit(lua_State *L) {
    if (script_of(L)->phase != PHASE_VIEW) {
        return luaL_error(L, "corbel.can_quit differs between systems, so only draw may ask it");
    }
    lua_pushboolean(L, system_can_quit());
    return 1;
}

static int changing(lua_State *L) {
    bind_changing(L);
    return 0;
}

static int loading(lua_State *L) {
    lua_pushboolean(L, script_of(L)->phase == PHASE_LOAD);
    return 1;
}

// native.begin_load(chunk): two values for end_load. A file's random numbers depend on its name and
// the seed alone, so they are the same after each reload.
static int begin_load(lua_State *L) {
    Script *script = script_of(L);
    const char *chunk = bind_string(L, 1, "the file");
    lua_pushinteger(L, script->phase);
    lua_pushinteger(L, (lua_Integer)script->sim->load_rng.state);
    script->phase = PHASE_LOAD;
    script->sim->load_rng.state = hash_bytes(script->options.seed, chunk, strlen(chunk));
    return 2;
}

static int end_load(lua_State *L) {
    Script *script = script_of(L);
    script->phase = (Phase)bind_integer(L, 1, "the phase", PHASE_TICK, PHASE_VIEW);
    script->sim->load_rng.state = (uint64_t)luaL_checkinteger(L, 2);
    return 0;
}

static int hold_tick(lua_State *L) {
    bind_changing(L)->sim->held_tick = luaL_optinteger(L, 1, -1);
    return 0;
}

static int warn(lua_State *L) {
    Script *script = script_of(L);
    const char *text = bind_string(L, 1, "the warning");
    if (!script->muted) {
        warn_text(assets_warner(script->assets), text);
    }
    return 0;
}

// native.nearest(name, names): the one of a list that `name` may be a typo for.
static int nearest(lua_State *L) {
    Suggestion suggestion = {.wrong = bind_string(L, 1, "the name")};
    bind_table(L, 2, "the names");
    for (int i = 1; lua_rawgeti(L, 2, i) == LUA_TSTRING; i++) {
        suggestion_offer(&suggestion, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    lua_pushstring(L, suggestion.best);
    return 1;
}

static int launch(lua_State *L) {
    const ScriptOptions *options = &script_of(L)->options;
    const char *fields[][2] = {{"folder", options->game_folder},
                               {"map", options->map},
                               {"room", options->room},
                               {"solid", options->solid}};
    lua_newtable(L);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        lua_pushstring(L, fields[i][1]);
        lua_setfield(L, -2, fields[i][0]);
    }
    lua_pushboolean(L, private_modules_are_open());
    lua_setfield(L, -2, "engine_test");
    return 1;
}

static void open_game(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"tick", tick},
                                      {"quit", quit},
                                      {"can_quit", can_quit},
                                      {"changing", changing},
                                      {"loading", loading},
                                      {"begin_load", begin_load},
                                      {"end_load", end_load},
                                      {"hold_tick", hold_tick},
                                      {"warn", warn},
                                      {"nearest", nearest},
                                      {"launch", launch},
                                      {NULL, NULL}});
}

static uint64_t hash_game(const Script *script, uint64_t hash) {
    return hash_int(hash_int(hash, script->sim->tick), (int64_t)script->sim->rng.state);
}

const Binding GAME_BINDING = {.open = open_game, .hash = hash_game};
