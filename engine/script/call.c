// The error boundary: every call from C into Lua goes through here.
#include "script/bind.h"
#include "script/memory.h"
#include "script/source.h"
#include "script/traceback.h"

// Runs under lua_resume with no continuation, so a stray coroutine.yield is an ordinary error.
static int run_call(lua_State *L) {
    const Call *call = lua_touserdata(L, 1);
    lua_settop(L, 0);
    source_push_entry(L, call->entry);
    lua_call(L, call->push ? call->push(L, call->user) : 0, LUA_MULTRET);
    if (call->take) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        call->take(L, call->user);
    }
    return 0;
}

static int make_caller(lua_State *L) {
    script_of(L)->sim->caller = lua_newthread(L);
    lua_setfield(L, LUA_REGISTRYINDEX, "caller");
    return 0;
}

static bool resume_caller(Script *script, const Call *call, Error *error) {
    lua_State *caller = script->sim->caller;
    lua_pushcfunction(caller, run_call);
    lua_pushlightuserdata(caller, (void *)call);
    script->watchdog.beats = 0;
    script->watchdog.first_seen[0] = '\0';
    Follower *follower = script->watchdog.follower;
    if (follower) {
        follower->call_begins(follower, call->entry);
    }
    watchdog_enter(&script->watchdog, caller);
    int result_count;
    int status = lua_resume(caller, NULL, 1, &result_count);
    script->watchdog.running = NULL;
    if (status == LUA_OK) {
        return true;
    }
    Error message;
    if (status == LUA_ERRMEM) {
        error_set(&message, "not enough memory: scripts may hold %d MiB",
                  (int)(arena_limit(script->arena) >> 20));
    } else {
        error_set(&message, "%s", traceback_message(caller, -1));
    }
    traceback_describe(script, caller, message.text, error);
    if (follower) {
        follower->call_failed(follower, error);
    }
    script->sim->caller = NULL;
    return false;
}

typedef struct Attempt {
    Script *script;
    const Call *call;
    Error *error;
    bool ok;
} Attempt;

static void attempt_call(void *user) {
    Attempt *attempt = user;
    Profiler *profiler = &attempt->script->profiler;
    profiler->call = attempt->call->entry;
    attempt->ok = resume_caller(attempt->script, attempt->call, attempt->error);
    profiler->call = "collect garbage";
    memory_collect_paced(attempt->script);
    profiler->call = NULL;
}

static bool guarded_call(Script *script, const Call *call, Error *error) {
    Sim *sim = script->sim;
    if (!sim->lua) {
        return error_set(error, "the scripts were stopped");
    }
    if (!sim->caller) {
        lua_pushcfunction(sim->lua, make_caller);
        if (lua_pcall(sim->lua, 0, 0, 0) != LUA_OK) {
            lua_settop(sim->lua, 0);
            sim->caller = NULL;
            return error_out_of_memory(error);
        }
    }
    script->phase = call->phase;
    Attempt attempt = {script, call, error, false};
    if (!cpu_timer_run(script->watchdog.timer, attempt_call, &attempt)) {
        lua_State *stuck = script->watchdog.running;
        script->watchdog.running = NULL;
        traceback_describe(script, stuck, "the script ran for too long inside one library call",
                           error);
        // Lua was left in the middle of its work; only a snapshot can bring it back.
        script->sim->lua = NULL;
        return false;
    }
    return attempt.ok;
}

static int push_error(lua_State *L, void *error) {
    lua_pushstring(L, ((Error *)error)->text);
    return 1;
}

static void take_advice(lua_State *L, void *error) {
    error_append(error, "%s", luaL_checkstring(L, 1));
}

// Ends the first line with the name that was probably meant.
static void advise_on_missing_function(Script *script, Error *error) {
    size_t length = strcspn(error->text, "\n");
    Error line, unused;
    error_set(&line, "%.*s", (int)length, error->text);
    Call call = {"misspelt.advise", PHASE_VIEW, push_error, take_advice, &line};
    if (strstr(line.text, "attempt to call a nil value") && guarded_call(script, &call, &unused)) {
        error_append(&line, "%s", error->text + length);
        *error = line;
    }
}

bool script_call(Script *script, const Call *call, Error *error) {
    bool ok = guarded_call(script, call, error);
    if (!ok) {
        advise_on_missing_function(script, error);
    }
    return ok;
}

void call_take_text(lua_State *L, int index, Buffer *text) {
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, index, &size);
    buffer_clear(text);
    buffer_append(text, bytes, size);
    if (text->failed) {
        bind_out_of_memory(L);
    }
}
