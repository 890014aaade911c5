#include "script/api/json.h"

#include "base/utf8.h"
#include "script/api/entity.h"
#include "script/bind.h"
#include "script/key_order.h"

enum { SIZE_LIMIT = 32 << 20 };

// Each function here writes the value on top of the stack, and leaves it there.
typedef struct Writer {
    lua_State *L;
    bool saving;
    Buffer *out;
    Error *error;
    const void *open_tables[JSON_DEPTH_LIMIT];
    int depth;
} Writer;

static bool refuse(Writer *writer, const char *what) {
    return error_set(writer->error, " is %s, which cannot be %s", what,
                     writer->saving ? "saved" : "written as JSON");
}

static bool write_null(Writer *writer, const char *what) {
    buffer_printf(writer->out, "null");
    return writer->saving ? refuse(writer, what) : true;
}

static bool is_text(const char *text, size_t size) {
    for (const char *end = text + size; text < end;) {
        const char *start = text;
        uint32_t code = utf8_next(&text, end);
        if (code == 0 || (code == UTF8_REPLACEMENT && text - start == 1)) {
            return false;
        }
    }
    return true;
}

static bool write_string(Writer *writer) {
    size_t size;
    const char *text = lua_tolstring(writer->L, -1, &size);
    if (writer->saving && !is_text(text, size)) {
        return refuse(writer, "a string that is not UTF-8 text");
    }
    json_append_string(writer->out, text, size);
    return true;
}

static bool write_number(Writer *writer) {
    double value = lua_tonumber(writer->L, -1);
    if (lua_isinteger(writer->L, -1)) {
        buffer_printf(writer->out, "%lld", (long long)lua_tointeger(writer->L, -1));
    } else if (isfinite(value)) {
        json_append_float(writer->out, value);
    } else if (isinf(value) && writer->saving) {
        buffer_printf(writer->out, value < 0 ? "-1e999" : "1e999");
    } else {
        return write_null(writer, "NaN");
    }
    return true;
}

static bool write_key(Writer *writer) {
    lua_State *L = writer->L;
    if (lua_isinteger(L, -1)) {
        buffer_printf(writer->out, writer->saving ? "\"[%lld]\":" : "\"%lld\":",
                      (long long)lua_tointeger(L, -1));
        return true;
    }
    if (lua_type(L, -1) != LUA_TSTRING ||
        (writer->saving && !is_text(lua_tostring(L, -1), lua_rawlen(L, -1)))) {
        return refuse(writer, "a table with a key that is neither text nor a whole number");
    }
    if (writer->saving && lua_tostring(L, -1)[0] == '[') {
        lua_pushfstring(L, "[%s", lua_tostring(L, -1));
    } else {
        lua_pushvalue(L, -1);
    }
    write_string(writer);
    lua_pop(L, 1);
    buffer_append(writer->out, ":", 1);
    return true;
}

// For the list of a table's keys on top.
static bool counts_from_one(lua_State *L, int count) {
    bool counts = count > 0;
    for (int i = 1; i <= count && counts; i++) {
        lua_rawgeti(L, -1, i);
        counts = lua_isinteger(L, -1) && lua_tointeger(L, -1) == i;
        lua_pop(L, 1);
    }
    return counts;
}

// Puts the key at `index` in front of the error.
static bool blame_key(Writer *writer, int index) {
    Error inner = *writer->error;
    if (lua_isinteger(writer->L, index)) {
        long long key = lua_tointeger(writer->L, index);
        return error_set(writer->error, "[%lld]%s", key, inner.text);
    }
    return error_set(writer->error, ".%s%s", lua_tostring(writer->L, index), inner.text);
}

static bool write_value(Writer *writer);

static bool write_entries(Writer *writer) {
    lua_State *L = writer->L;
    luaL_checkstack(L, 8, NULL);
    int table = lua_gettop(L), keys = table + 1, key = table + 2;
    int count = key_order_push_keys(L, table);
    bool list = counts_from_one(L, count);
    buffer_append(writer->out, list ? "[" : "{", 1);
    for (int i = 1; i <= count; i++) {
        buffer_append(writer->out, ",", i > 1);
        lua_rawgeti(L, keys, i);
        if (!list && !write_key(writer)) {
            return false;
        }
        lua_pushvalue(L, key);
        lua_rawget(L, table);
        if (!write_value(writer)) {
            return blame_key(writer, key);
        }
        lua_settop(L, keys);
    }
    buffer_append(writer->out, list ? "]" : "}", 1);
    lua_settop(L, table);
    return true;
}

static bool write_table(Writer *writer) {
    const void *table = lua_topointer(writer->L, -1);
    for (int i = 0; i < writer->depth; i++) {
        if (writer->open_tables[i] == table) {
            return refuse(writer, "a cycle (a table inside itself)");
        }
    }
    if (writer->saving && entity_is(writer->L, -1)) {
        return refuse(writer, "an entity");
    }
    if (writer->depth == JSON_DEPTH_LIMIT) {
        return refuse(writer, "a table more than 64 deep");
    }
    writer->open_tables[writer->depth++] = table;
    bool ok = write_entries(writer);
    writer->depth--;
    return ok;
}

static bool write_value(Writer *writer) {
    if (writer->out->size > SIZE_LIMIT || writer->out->failed) {
        return refuse(writer, "beyond the first 32 MiB");
    }
    switch (lua_type(writer->L, -1)) {
    case LUA_TBOOLEAN:
        buffer_printf(writer->out, lua_toboolean(writer->L, -1) ? "true" : "false");
        return true;
    case LUA_TNUMBER:
        return write_number(writer);
    case LUA_TSTRING:
        return write_string(writer);
    case LUA_TTABLE:
        return write_table(writer);
    case LUA_TFUNCTION:
        return write_null(writer, "a function");
    case LUA_TTHREAD:
        return write_null(writer, "a thread");
    default:
        return write_null(writer, lua_isnil(writer->L, -1) ? "a nil" : "a userdata");
    }
}

bool json_write_value(lua_State *L, int index, JsonStyle style, Buffer *out, Error *error) {
    int top = lua_gettop(L);
    lua_pushvalue(L, index);
    Writer writer = {.L = L, .saving = style == JSON_SAVED, .out = out, .error = error};
    bool ok = write_value(&writer);
    lua_settop(L, top);
    return ok;
}

// native.to_json(value): in the plain style, where native.null is null.
static int to_json(lua_State *L) {
    Buffer *out = &script_of(L)->scratch;
    buffer_clear(out);
    lua_settop(L, 1);
    Error error;
    if (!json_write_value(L, 1, JSON_PLAIN, out, &error)) {
        bind_fail(L, "value%s", error.text);
    }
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
