#include "script/bind.h"

#include "base/suggest.h"
#include "script/api/entity.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void bind_native(lua_State *L, const luaL_Reg *functions) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, "native");
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 1);
}

void bind_fail(lua_State *L, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    luaL_error(L, "%s", error.text);
    abort();
}

void bind_raise(lua_State *L, const Error *error) {
    lua_pushstring(L, error->text);
    lua_error(L);
    abort();
}

void bind_out_of_memory(lua_State *L) {
    bind_fail(L, "not enough memory");
}

int bind_push_failure(lua_State *L, const Error *error) {
    lua_pushnil(L);
    lua_pushstring(L, error->text);
    return 2;
}

Script *bind_reading(lua_State *L) {
    Script *script = script_of(L);
    if (script->phase == PHASE_LOAD) {
        bind_fail(L, "the world is out of reach at the top level of a file, which every reload "
                     "runs again; do this in enter or update");
    }
    return script;
}

Script *bind_changing(lua_State *L) {
    Script *script = bind_reading(L);
    if (script->phase == PHASE_VIEW) {
        bind_fail(L, "draw may not change the world; do this in update");
    }
    return script;
}

Script *bind_drawing(lua_State *L) {
    Script *script = script_of(L);
    if (script->phase != PHASE_VIEW) {
        bind_fail(L, "drawing works only inside a draw function");
    }
    return script;
}

static void expect(lua_State *L, int index, const char *what, int type) {
    if (lua_type(L, index) != type) {
        bind_fail(L, "%s must be a %s, not %s", what, lua_typename(L, type),
                  lua_isnone(L, index) ? "nil" : luaL_typename(L, index));
    }
}

static bool is_in_range(double value, double low, double high) {
    return value >= low && value <= high && isfinite(value);
}

// Out of line, so that the usual case has no errors to set up for.
static __attribute__((noinline)) _Noreturn void
fail_number(lua_State *L, int index, const char *what, double low, double high) {
    expect(L, index, what, LUA_TNUMBER);
    double value = lua_tonumber(L, index);
    if (!isfinite(value)) {
        bind_fail(L, "%s must be a finite number, not %s", what, isnan(value) ? "NaN" : "infinity");
    }
    bind_fail(L, "%s must be from %.10g to %.10g, not %.10g", what, low, high, value);
}

// NaN for any other type, a string of digits included.
static double number_at(lua_State *L, int index) {
    if (lua_isinteger(L, index)) {
        return (double)lua_tointeger(L, index);
    }
    return lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : NAN;
}

double bind_number(lua_State *L, int index, const char *what, double low, double high) {
    double value = number_at(L, index);
    if (!is_in_range(value, low, high)) {
        fail_number(L, index, what, low, high);
    }
    return value;
}

double bind_coordinate(lua_State *L, int index, const char *what) {
    return bind_number(L, index, what, -BIND_COORDINATE_LIMIT, BIND_COORDINATE_LIMIT);
}

Vec2 bind_point(lua_State *L, int index) {
    double x = bind_coordinate(L, index, "x");
    return (Vec2){x, bind_coordinate(L, index + 1, "y")};
}

int bind_integer(lua_State *L, int index, const char *what, int low, int high) {
    double value = bind_number(L, index, what, low, high);
    if (value != floor(value)) {
        bind_fail(L, "%s must be a whole number, not %.10g", what, value);
    }
    return (int)value;
}

const char *bind_string(lua_State *L, int index, const char *what) {
    expect(L, index, what, LUA_TSTRING);
    return lua_tostring(L, index);
}

void bind_table(lua_State *L, int index, const char *what) {
    expect(L, index, what, LUA_TTABLE);
}

static int position_in(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (names[i][0] == name[0] && strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static _Noreturn void fail_unknown(lua_State *L, Error *error, const char *name,
                                   const char *const *names) {
    Suggestion suggestion = {.wrong = name};
    for (int i = 0; names[i]; i++) {
        suggestion_offer(&suggestion, names[i]);
    }
    suggestion_append(&suggestion, error);
    for (int i = 0; !suggestion.best && names[i]; i++) {
        error_append(error, "%s%s", i ? ", " : "; use one of ", names[i]);
    }
    bind_fail(L, "%s", error->text);
}

int bind_choice(lua_State *L, int index, const char *what, const char *const *choices) {
    const char *name = bind_string(L, index, what);
    int position = position_in(choices, name);
    if (position < 0) {
        Error error;
        error_set(&error, "unknown %s '%s'", what, name);
        fail_unknown(L, &error, name, choices);
    }
    return position;
}

void bind_known_keys(lua_State *L, int index, const char *what, const char *const *keys) {
    index = lua_absindex(L, index);
    bind_table(L, index, what);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING) {
            bind_fail(L, "%s takes its values by name, as in { %s = ... }", what, keys[0]);
        }
        const char *key = lua_tostring(L, -2);
        if (position_in(keys, key) < 0) {
            Error error;
            error_set(&error, "unknown key '%s' in %s", key, what);
            fail_unknown(L, &error, key, keys);
        }
    }
}

void bind_options(lua_State *L, int index, const char *what, const char *const *keys) {
    if (lua_isnoneornil(L, index)) {
        lua_settop(L, index - 1);
        lua_newtable(L);
    }
    bind_known_keys(L, index, what, keys);
}

static double rect_field(lua_State *L, int index, const char *what, const char *key, double low) {
    lua_getfield(L, index, key);
    double value = number_at(L, -1);
    if (!is_in_range(value, low, BIND_COORDINATE_LIMIT)) {
        char name[128];
        snprintf(name, sizeof name, "%s.%s", what, key);
        fail_number(L, -1, name, low, BIND_COORDINATE_LIMIT);
    }
    lua_pop(L, 1);
    return value;
}

Rect bind_rect(lua_State *L, int index, const char *what) {
    bind_table(L, index, what);
    if (entity_is(L, index)) {
        bind_fail(L, "%s must be a rectangle, not an entity; pass entity:box()", what);
    }
    Rect rect;
    rect.x = rect_field(L, index, what, "x", -BIND_COORDINATE_LIMIT);
    rect.y = rect_field(L, index, what, "y", -BIND_COORDINATE_LIMIT);
    rect.w = rect_field(L, index, what, "w", 0);
    rect.h = rect_field(L, index, what, "h", 0);
    return rect;
}

double bind_number_field(lua_State *L, int index, const char *key, double low, double high,
                         double fallback) {
    double value =
        lua_getfield(L, index, key) == LUA_TNIL ? fallback : bind_number(L, -1, key, low, high);
    lua_pop(L, 1);
    return value;
}

bool bind_boolean_field(lua_State *L, int index, const char *key, bool fallback) {
    if (lua_getfield(L, index, key) != LUA_TNIL) {
        expect(L, -1, key, LUA_TBOOLEAN);
        fallback = lua_toboolean(L, -1);
    }
    lua_pop(L, 1);
    return fallback;
}

int bind_choice_field(lua_State *L, int index, const char *key, const char *const *choices) {
    int choice = lua_getfield(L, index, key) == LUA_TNIL ? 0 : bind_choice(L, -1, key, choices);
    lua_pop(L, 1);
    return choice;
}

void bind_push_number(lua_State *L, double value) {
    if (fabs(value) < 0x1p53 && value == (double)(lua_Integer)value) {
        lua_pushinteger(L, (lua_Integer)value);
    } else {
        lua_pushnumber(L, value);
    }
}

void bind_set_number(lua_State *L, const char *key, double value) {
    bind_push_number(L, value);
    lua_setfield(L, -2, key);
}

void bind_push_rect(lua_State *L, Rect rect) {
    lua_createtable(L, 0, 4);
    bind_set_number(L, "x", rect.x);
    bind_set_number(L, "y", rect.y);
    bind_set_number(L, "w", rect.w);
    bind_set_number(L, "h", rect.h);
}

void bind_push_box(lua_State *L, Box box) {
    bind_push_rect(L, (Rect){box.x, box.y, box.w, box.h});
}

void bind_push_point(lua_State *L, Vec2 point) {
    lua_createtable(L, 0, 2);
    bind_set_number(L, "x", point.x);
    bind_set_number(L, "y", point.y);
}

Path bind_path(lua_State *L, int index, const char *what) {
    const ScriptOptions *options = &script_of(L)->options;
    const char *name = bind_string(L, index, what);
    if (strncmp(name, "kit:", 4) == 0) {
        Path kit = path_join(options->data_folder, "content/kit");
        return path_join(kit.text, name + 4);
    }
    return path_join(options->game_folder, name);
}

AssetId bind_asset(lua_State *L, const AssetType *type, const char *path, const char *options) {
    Error error;
    AssetId id = assets_load(script_of(L)->assets, type, path, options, &error);
    if (!id) {
        bind_fail(L, "%s", error.text);
    }
    return id;
}

void *bind_alloc(lua_State *L, size_t size) {
    void *block = arena_alloc(script_of(L)->arena, size);
    if (!block) {
        bind_out_of_memory(L);
    }
    return block;
}
