#include "script/api/saved_json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
        // Sized at once, so that loading never needs more memory than the saved table had.
        int count = cJSON_GetArraySize(value);
        lua_createtable(L, cJSON_IsArray(value) ? count : 0, cJSON_IsArray(value) ? 0 : count);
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
