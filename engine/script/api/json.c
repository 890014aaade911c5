// Lua values as JSON, for traces, the overlay and assets' options. saved_json.c writes saves.
#include "base/json.h"
#include "script/bind.h"
#include "script/key_order.h"

enum { JSON_DEPTH_LIMIT = 64 };

static void write_number(lua_State *L, Buffer *out) {
    double value = lua_tonumber(L, -1);
    if (lua_isinteger(L, -1)) {
        buffer_printf(out, "%lld", (long long)lua_tointeger(L, -1));
    } else if (isfinite(value)) {
        json_append_float(out, value);
    } else {
        buffer_printf(out, "null");
    }
}

static void write_value(lua_State *L, Buffer *out, int depth);

static void write_table(lua_State *L, Buffer *out, int depth) {
    if (depth == JSON_DEPTH_LIMIT) {
        bind_fail(L, "a table is inside itself, or more than %d deep", JSON_DEPTH_LIMIT);
    }
    luaL_checkstack(L, 8, NULL);
    int count = key_order_push_keys(L, -1);
    bool list = count > 0 && lua_rawlen(L, -2) == (size_t)count;
    buffer_printf(out, list ? "[" : "{");
    for (int i = 1; i <= count; i++) {
        buffer_append(out, ",", i > 1);
        lua_rawgeti(L, -1, i);
        if (!list) {
            if (!lua_isinteger(L, -1)) {
                bind_string(L, -1, "a key in JSON");
            }
            luaL_tolstring(L, -1, NULL);
            write_value(L, out, depth);
            buffer_append(out, ":", 1);
        }
        lua_rawget(L, -3);
        write_value(L, out, depth + 1);
    }
    buffer_printf(out, list ? "]" : "}");
    lua_pop(L, 1);
}

// Pops the value that it writes.
static void write_value(lua_State *L, Buffer *out, int depth) {
    int type = lua_type(L, -1);
    if (type == LUA_TNUMBER) {
        write_number(L, out);
    } else if (type == LUA_TSTRING) {
        json_append_string(out, lua_tostring(L, -1), lua_rawlen(L, -1));
    } else if (type == LUA_TBOOLEAN) {
        buffer_printf(out, lua_toboolean(L, -1) ? "true" : "false");
    } else if (type == LUA_TTABLE) {
        write_table(L, out, depth);
    } else {
        buffer_printf(out, "null");
    }
    lua_pop(L, 1);
}

// native.to_json(value): keys in order; what JSON cannot hold, native.null included, is null.
static int to_json(lua_State *L) {
    Buffer *out = &script_of(L)->scratch;
    buffer_clear(out);
    lua_settop(L, 1);
    write_value(L, out, 0);
    lua_pushlstring(L, out->data, out->size);
    return 1;
}

static void open_json(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"to_json", to_json}, {NULL, NULL}});
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_pushlightuserdata(L, NULL);
    lua_setfield(L, -2, "null");
}

const Binding JSON_BINDING = {.open = open_json};
