#include "script/bind.h"
#include "script/memory.h"
#include "script/source.h"
#include "script/traceback.h"

#include <stdio.h>
#include <stdlib.h>

static int open_bindings(lua_State *L) {
    for (const Binding *const *binding = BINDINGS; *binding; binding++) {
        (*binding)->open(L, script_of(L));
        lua_settop(L, 0);
    }
    source_boot(L);
    return 0;
}

static bool build(Script *script, Error *error) {
    script->arena = arena_create(SCRIPT_MEMORY_LIMIT);
    Sim *sim = script->sim = script->arena ? arena_alloc(script->arena, sizeof(Sim)) : NULL;
    if (!sim) {
        return error_out_of_memory(error);
    }
    *sim = (Sim){.rng = {script->options.seed}, .held_tick = -1, .quit_status = -1};
    script->assets = assets_create(&sim->epoch, script->options.observer);
    sim->lua = memory_new_state(script);
    if (!script->assets || !sim->lua || !watchdog_start(&script->watchdog, script->assets)) {
        return error_out_of_memory(error);
    }
    lua_pushcfunction(sim->lua, open_bindings);
    if (lua_pcall(sim->lua, 0, 0, 0) != LUA_OK) {
        return error_set(error, "%s", traceback_message(sim->lua, -1));
    }
    return true;
}

Script *script_create(const ScriptOptions *options, Error *error) {
    Script *script = calloc(1, sizeof *script);
    if (!script) {
        error_out_of_memory(error);
        return NULL;
    }
    script->options = *options;
    script->view_rng.state = hash_scramble(~options->seed);
    if (!build(script, error)) {
        script_destroy(script);
        return NULL;
    }
    return script;
}

// Lua has no finalisers here and owns nothing outside the arena, so it needs no closing.
void script_destroy(Script *script) {
    if (!script) {
        return;
    }
    profiler_free(&script->profiler);
    watchdog_stop(&script->watchdog);
    for (const Binding *const *binding = BINDINGS; *binding; binding++) {
        if ((*binding)->close) {
            (*binding)->close(script);
        }
    }
    assets_destroy(script->assets);
    arena_destroy(script->arena);
    buffer_free(&script->printed);
    buffer_free(&script->scratch);
    free(script);
}

bool script_start(Script *script, Error *error) {
    script->sim->epoch = assets_latest_epoch(script->assets);
    return script_call(script, &(Call){.entry = "start"}, error);
}

// Pushes the arguments of input.begin_tick in scripts/runtime/input.lua.
static int push_input(lua_State *L, void *user) {
    const TickInput *input = user;
    luaL_checkstack(L, 4 + 2 * ACTION_LIMIT, NULL);
    int top = lua_gettop(L);
    lua_pushinteger(L, (lua_Integer)input->actions);
    lua_pushinteger(L, input->wheel);
    if (input->pointer.placed) {
        lua_pushinteger(L, input->pointer.x);
        lua_pushinteger(L, input->pointer.y);
    } else {
        lua_pushnil(L);
        lua_pushnil(L);
    }
    for (int i = 0; i < ACTION_LIMIT; i++) {
        if (input->tilts[i] > 0) {
            ActionSet action = (ActionSet)1 << i;
            lua_pushinteger(L, (lua_Integer)action);
            lua_pushnumber(L, (double)input->tilts[i] / FULL_VALUE);
        }
    }
    return lua_gettop(L) - top;
}

bool script_tick(Script *script, TickInput input, Error *error) {
    script->sim->tick++;
    memory_begin_tick(script->sim);
    return script_call(script, &(Call){.entry = "tick", .push = push_input, .user = &input}, error);
}

typedef struct Reload {
    ReloadMode mode;
    int64_t go_back_to;
} Reload;

static int push_reload(lua_State *L, void *user) {
    ReloadMode mode = ((Reload *)user)->mode;
    lua_pushboolean(L, mode != RELOAD_IN_PLACE);
    lua_pushboolean(L, mode == RELOAD_AFTER_FAULT);
    return 2;
}

static void take_reload(lua_State *L, void *user) {
    ((Reload *)user)->go_back_to = luaL_optinteger(L, 1, -1);
}

bool script_reload(Script *script, int epoch, ReloadMode mode, int64_t *go_back_to, Error *error) {
    Reload reload = {mode, -1};
    script->sim->epoch = epoch;
    Call call = {.entry = "reload", .push = push_reload, .take = take_reload, .user = &reload};
    bool ok = script_call(script, &call, error);
    *go_back_to = reload.go_back_to;
    return ok;
}

static void take_hash(lua_State *L, void *hash) {
    *(StateHash *)hash = (StateHash){(uint64_t)lua_tointeger(L, 1), lua_tointeger(L, 2)};
}

bool script_hash(Script *script, StateHash *hash, Error *error) {
    Call call = {.entry = "hash", .phase = PHASE_VIEW, .take = take_hash, .user = hash};
    return script_call(script, &call, error);
}

static void finish_effects(Script *script, bool commit) {
    for (const Binding *const *binding = BINDINGS; *binding; binding++) {
        if ((*binding)->finish_effects) {
            (*binding)->finish_effects(script, commit);
        }
    }
    buffer_clear(&script->printed);
}

static void write_printed(Script *script, FILE *stream) {
    size_t shown = script->printed_early;
    if (stream && script->printed.size > shown) {
        fwrite(script->printed.data + shown, 1, script->printed.size - shown, stream);
        fflush(stream);
    }
    if (stream && script->printed.size > 0) {
        script->printed_early = 0;
    }
}

void script_commit_effects(Script *script) {
    write_printed(script, stdout);
    finish_effects(script, !script->muted);
}

void script_discard_effects(Script *script, FILE *printed) {
    write_printed(script, printed);
    finish_effects(script, false);
}

void script_mute(Script *script, bool muted) {
    script->muted = muted;
}

Arena *script_arena(Script *script) {
    return script->arena;
}

Assets *script_assets(Script *script) {
    return script->assets;
}

int64_t script_ticks_done(const Script *script) {
    return script->sim->tick;
}

int script_epoch(const Script *script) {
    return script->sim->epoch;
}

int64_t script_held_tick(const Script *script) {
    return script->sim->held_tick;
}

int script_quit_status(const Script *script) {
    return script->sim->quit_status;
}
