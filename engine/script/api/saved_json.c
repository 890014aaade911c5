#include "script/api/saved_json.h"

#include "base/utf8.h"
#include "script/api/entity.h"
#include "script/bind.h"
#include "script/key_order.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIZE_LIMIT = 32 << 20 };

typedef struct Writer {
    lua_State *L;
    Buffer *out;
    Error *error; // the name of the field being written, until something is wrong with it
    const void *open_tables[SAVED_DEPTH_LIMIT];
    int depth;
} Writer;

static bool refuse(Writer *writer, const char *what) {
    return error_append(writer->error, " is %s, which cannot be saved", what);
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
    json_append_string(writer->out, text, size);
    return is_text(text, size) || refuse(writer, "a string that is not UTF-8 text");
}

static bool write_number(Writer *writer) {
    double value = lua_tonumber(writer->L, -1);
    if (lua_isinteger(writer->L, -1)) {
        buffer_printf(writer->out, "%lld", (long long)lua_tointeger(writer->L, -1));
    } else if (isinf(value)) {
        buffer_printf(writer->out, value < 0 ? "-1e999" : "1e999");
    } else {
        json_append_float(writer->out, value);
    }
    return !isnan(value) || refuse(writer, "NaN");
}

// For the key on top: adds it to the field's name, and writes it unless the table is a list.
static bool write_key(Writer *writer, bool list) {
    lua_State *L = writer->L;
    if (lua_isinteger(L, -1)) {
        error_append(writer->error, "[%lld]", (long long)lua_tointeger(L, -1));
        if (!list) {
            buffer_printf(writer->out, "\"[%lld]\":", (long long)lua_tointeger(L, -1));
        }
        return true;
    }
    if (lua_type(L, -1) != LUA_TSTRING || !is_text(lua_tostring(L, -1), lua_rawlen(L, -1))) {
        return refuse(writer, "a table with a key that is neither text nor a whole number");
    }
    const char *key = lua_tostring(L, -1);
    error_append(writer->error, ".%s", key);
    lua_pushfstring(L, key[0] == '[' ? "[%s" : "%s", key);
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

static bool write_value(Writer *writer);

static bool write_entries(Writer *writer) {
    lua_State *L = writer->L;
    luaL_checkstack(L, 8, NULL);
    int count = key_order_push_keys(L, -1);
    bool list = counts_from_one(L, count);
    size_t name_length = strlen(writer->error->text);
    buffer_append(writer->out, list ? "[" : "{", 1);
    for (int i = 1; i <= count; i++) {
        buffer_append(writer->out, ",", i > 1);
        lua_rawgeti(L, -1, i);
        if (!write_key(writer, list)) {
            return false;
        }
        lua_rawget(L, -3);
        if (!write_value(writer)) {
            return false;
        }
        lua_pop(L, 1);
        writer->error->text[name_length] = '\0';
    }
    buffer_append(writer->out, list ? "]" : "}", 1);
    lua_pop(L, 1);
    return true;
}

static bool write_table(Writer *writer) {
    const void *table = lua_topointer(writer->L, -1);
    for (int i = 0; i < writer->depth; i++) {
        if (writer->open_tables[i] == table) {
            return refuse(writer, "a cycle (a table inside itself)");
        }
    }
    if (entity_is(writer->L, -1)) {
        return refuse(writer, "an entity");
    }
    if (writer->depth == SAVED_DEPTH_LIMIT) {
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
    default:
        return refuse(writer, lua_pushfstring(writer->L, "a %s", luaL_typename(writer->L, -1)));
    }
}

bool saved_json_write(lua_State *L, int index, const char *name, Buffer *out, Error *error) {
    int top = lua_gettop(L);
    error_set(error, "%s", name);
    lua_pushvalue(L, index);
    bool ok = write_value(&(Writer){.L = L, .out = out, .error = error});
    lua_settop(L, top);
    return ok;
}

// cJSON keeps only a double, which loses large integers and the point in 1.0. It meets numbers in
// the order of the text, so each is read again from there.
static void push_next_number(lua_State *L, const char **text) {
    const char *at = *text + strcspn(*text, "\"-0123456789");
    while (*at == '"') {
        for (at++; *at && *at != '"'; at++) {
            at += *at == '\\' && at[1];
        }
        at += *at != '\0';
        at += strcspn(at, "\"-0123456789");
    }
    size_t length = strspn(at, "+-.0123456789eE");
    *text = at + length;
    char digits[80];
    snprintf(digits, sizeof digits, "%.*s", (int)length, at);
    if (!lua_stringtonumber(L, digits)) {
        lua_pushnumber(L, strtod(digits, NULL));
    }
}

static void push_key(lua_State *L, const char *key) {
    char *end = NULL;
    long long number = key[0] == '[' ? strtoll(key + 1, &end, 10) : 0;
    if (end && end > key + 1 && strcmp(end, "]") == 0) {
        lua_pushinteger(L, number);
    } else {
        lua_pushstring(L, key + (strncmp(key, "[[", 2) == 0));
    }
}

static void push_value(lua_State *L, const cJSON *value, const char **text) {
    luaL_checkstack(L, 4, NULL);
    if (cJSON_IsNumber(value)) {
        push_next_number(L, text);
    } else if (cJSON_IsBool(value)) {
        lua_pushboolean(L, cJSON_IsTrue(value));
    } else if (cJSON_IsArray(value) || cJSON_IsObject(value)) {
        lua_newtable(L);
        lua_Integer position = 0;
        for (const cJSON *item = value->child; item; item = item->next) {
            if (cJSON_IsObject(value)) {
                push_key(L, item->string);
            } else {
                lua_pushinteger(L, ++position);
            }
            push_value(L, item, text);
            lua_rawset(L, -3);
        }
    } else {
        lua_pushstring(L, cJSON_GetStringValue(value));
    }
}

void saved_json_push(lua_State *L, const cJSON *root, const char *text) {
    push_value(L, root, &text);
}
