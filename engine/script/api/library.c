// The standard libraries that scripts get, and the parts of them that the engine must see into.
// runtime/library.lua trims the rest.
#include "script/api/library.h"

#include "script/api/strings.h"
#include "script/bind.h"
#include "script/key_index.h"
#include "script/traceback.h"

#include <lualib.h>
#include <stdio.h>

enum { HELD_OUTPUT_LIMIT = 1 << 20 };

// Lua's `^` calls pow, and C libraries round it differently. A program's own definition takes the
// place of the C library's, even for a Lua in a shared library.
double pow(double base, double exponent) {
    return maths_pow(base, exponent);
}

// Output waits for the end of the tick, which may yet be undone.
static int print(lua_State *L) {
    Script *script = script_of(L);
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? "\t" : "");
        strings_push_text(L, i);
        luaL_addvalue(&line);
    }
    luaL_addchar(&line, '\n');
    if (!script->muted) {
        buffer_append(&script->printed, luaL_buffaddr(&line), luaL_bufflen(&line));
    }
    if (script->printed.size > HELD_OUTPUT_LIMIT) {
        size_t shown = script->printed_early;
        fwrite(script->printed.data + shown, 1, script->printed.size - shown, stdout);
        script->printed_early = 0;
        buffer_clear(&script->printed);
    }
    return 0;
}

// Wraps coroutine.resume and coroutine.close, so that the watchdog knows which coroutine to stop.
static int enter_coroutine(lua_State *L) {
    Watchdog *watchdog = &script_of(L)->watchdog;
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *coroutine = lua_tothread(L, 1);
    // A copy stays below the call, so the collector cannot free what the watchdog points at.
    lua_pushvalue(L, 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_rotate(L, 1, 2);
    watchdog_enter(watchdog, coroutine);
    int status = lua_pcall(L, lua_gettop(L) - 2, LUA_MULTRET, 0);
    watchdog_return(watchdog, coroutine, L);
    return status == LUA_OK ? lua_gettop(L) - 1 : lua_error(L);
}

void library_wrap(lua_State *L, const char *library, const char *name, lua_CFunction wrapper) {
    lua_getglobal(L, library);
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, wrapper, 1);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

static int get_metatable(lua_State *L) {
    if (lua_istable(L, 1) && key_index_is_watched(L, 1)) {
        lua_pushnil(L);
        return 1;
    }
    return library_call_original(L);
}

// When the collector runs is no part of the game, so it may not call scripts or clear their tables.
static int set_metatable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (lua_istable(L, 2)) {
        lua_settop(L, 2);
        lua_pushliteral(L, "__gc");
        lua_rawget(L, 2);
        if (lua_toboolean(L, -1)) {
            bind_fail(L, "__gc is not available: it would let the collector change the game");
        }
        lua_pushliteral(L, "__mode");
        lua_pushvalue(L, -1);
        if (lua_rawget(L, 2) != LUA_TNIL) {
            lua_pop(L, 1);
            lua_pushnil(L);
            lua_rawset(L, 2);
        }
    } else if (lua_gettop(L) == 1) {
        lua_pushnil(L);
    }
    key_index_stop_watching(L, 1);
    return library_call_original(L);
}

static int raw_set(lua_State *L) {
    if (lua_istable(L, 1) && lua_gettop(L) >= 3) {
        key_index_before_set(L, 1, 2);
    }
    return library_call_original(L);
}

// native.resume(coroutine, ...): what it yields or returns. Its error is raised here, whole.
static int resume(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_rotate(L, 1, 2);
    lua_call(L, lua_gettop(L) - 2, LUA_MULTRET);
    if (!lua_toboolean(L, 2)) {
        Error error;
        traceback_describe(script_of(L), lua_tothread(L, 1), traceback_message(L, 3), &error);
        bind_raise(L, &error);
    }
    return lua_gettop(L) - 2;
}

// native.describe(message): the message as it would be shown if it were raised here.
static int describe(lua_State *L) {
    Error error;
    traceback_describe(script_of(L), L, traceback_message(L, 1), &error);
    lua_pushstring(L, error.text);
    return 1;
}

// native.caller(): the chunk and line that called the running function; nothing if it is no file's.
static int caller(lua_State *L) {
    lua_Debug frame;
    if (!lua_getstack(L, 2, &frame) || !lua_getinfo(L, "Sl", &frame) || frame.source[0] != '@') {
        return 0;
    }
    lua_pushstring(L, frame.source + 1);
    lua_pushinteger(L, frame.currentline);
    return 2;
}

// native.failed_variable(name): what a local or an upvalue held where the last error was raised.
static int failed_variable(lua_State *L) {
    return traceback_push_variable(L, bind_string(L, 1, "the name")) ? 1 : 0;
}

static int overrun(lua_State *L) {
    lua_pushboolean(L, watchdog_overrun(&script_of(L)->watchdog));
    return 1;
}

static void open_library(lua_State *L, Script *script) {
    (void)script;
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (int i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, true);
    }
    lua_register(L, "print", print);
    library_wrap(L, LUA_GNAME, "getmetatable", get_metatable);
    library_wrap(L, LUA_GNAME, "setmetatable", set_metatable);
    library_wrap(L, LUA_GNAME, "rawset", raw_set);
    library_wrap(L, LUA_COLIBNAME, "resume", enter_coroutine);
    library_wrap(L, LUA_COLIBNAME, "close", enter_coroutine);
    strings_open(L);
    traceback_open(L);
    bind_native(L, (const luaL_Reg[]){{"describe", describe},
                                      {"overrun", overrun},
                                      {"caller", caller},
                                      {"failed_variable", failed_variable},
                                      {NULL, NULL}});

    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_getglobal(L, LUA_COLIBNAME);
    lua_getfield(L, -1, "resume");
    lua_pushcclosure(L, resume, 1);
    lua_setfield(L, -3, "resume");
}

const Binding LIBRARY_BINDING = {.open = open_library};
