#include "script/key_order.h"

#include "base/sort.h"
#include "script/api/entity.h"
#include "script/bind.h"
#include "script/traceback.h"

typedef enum Rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_ENTITY, RANK_OTHER } Rank;

typedef struct Key {
    Rank rank;
    int found_at;
    double number;
    int64_t whole; // settles what `number` cannot: large integers, booleans, ids, addresses
    const char *text;
    size_t length;
} Key;

static void warn_of_order(lua_State *L) {
    Script *script = script_of(L);
    if (!script->warned_of_key_order) {
        script->warned_of_key_order = true;
        Error warning;
        traceback_describe(script, L,
                           "warning: keys that are tables or functions have no fixed order, so "
                           "replays of this loop may differ; use numbers, strings or entities",
                           &warning);
        warning.text[strcspn(warning.text, "\n")] = '\0';
        warn_text(assets_warner(script->assets), warning.text);
    }
}

static Key read_key(lua_State *L, int index) {
    Key key = {.rank = RANK_OTHER};
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER) {
        key = (Key){.number = lua_tonumber(L, index), .whole = lua_tointeger(L, index)};
    } else if (type == LUA_TSTRING) {
        key.rank = RANK_STRING;
        key.text = lua_tolstring(L, index, &key.length);
    } else if (type == LUA_TBOOLEAN) {
        key = (Key){.rank = RANK_BOOLEAN, .whole = lua_toboolean(L, index)};
    } else if (entity_is(L, index)) {
        key = (Key){.rank = RANK_ENTITY, .whole = entity_id(L, index)};
    } else {
        key.whole = (intptr_t)lua_topointer(L, index);
        warn_of_order(L);
    }
    return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_keys(const void *first, const void *second) {
    const Key *a = first;
    const Key *b = second;
    if (a->rank != b->rank) {
        return COMPARE(a->rank, b->rank);
    }
    if (a->rank == RANK_STRING) {
        int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
        return order ? order : COMPARE(a->length, b->length);
    }
    return a->number != b->number ? COMPARE(a->number, b->number) : COMPARE(a->whole, b->whole);
}

// Pushes the keys as Lua yields them, and says whether that is their order already.
static int push_unsorted(lua_State *L, int index, bool *sorted) {
    bool entity = entity_is(L, index);
    lua_createtable(L, (int)lua_rawlen(L, index), 0);
    int count = 0;
    Key previous = {0};
    *sorted = true;
    for (lua_pushnil(L); lua_next(L, index);) {
        lua_pop(L, 1);
        if (entity && entity_hides_key(L, -1)) {
            continue;
        }
        Key key = read_key(L, -1);
        *sorted = *sorted && (count == 0 || compare_keys(&previous, &key) < 0);
        previous = key;
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, ++count);
    }
    return count;
}

int key_order_push_keys(lua_State *L, int index) {
    bool sorted;
    int count = push_unsorted(L, lua_absindex(L, index), &sorted);
    if (sorted) {
        return count;
    }
    int unsorted = lua_gettop(L);
    Key *keys = lua_newuserdatauv(L, 2 * (size_t)count * sizeof(Key), 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, unsorted, i + 1);
        keys[i] = read_key(L, -1);
        keys[i].found_at = i + 1;
        lua_pop(L, 1);
    }
    sort_with_room(keys, count, sizeof(Key), compare_keys);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, unsorted, keys[i].found_at);
        lua_rawseti(L, -2, i + 1);
    }
    lua_replace(L, unsorted);
    lua_settop(L, unsorted);
    return count;
}

// An iterator's upvalues: the table, its keys in order, and how many of them have been passed.
enum { TABLE = 1, KEYS, POSITION };

static int advance(lua_State *L) {
    lua_Integer position = lua_tointeger(L, lua_upvalueindex(POSITION));
    while (lua_rawgeti(L, lua_upvalueindex(KEYS), ++position) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, lua_upvalueindex(TABLE)) != LUA_TNIL) {
            lua_pushinteger(L, position);
            lua_replace(L, lua_upvalueindex(POSITION));
            return 2;
        }
        lua_pop(L, 2);
    }
    return 1;
}

static int ordered_pairs(lua_State *L) {
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_pushvalue(L, 1);
    key_order_push_keys(L, 1);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, advance, 3);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

static bool continues_last_walk(lua_State *L) {
    if (lua_isnil(L, 2) || !lua_rawequal(L, 1, lua_upvalueindex(TABLE))) {
        return false;
    }
    lua_rawgeti(L, lua_upvalueindex(KEYS), lua_tointeger(L, lua_upvalueindex(POSITION)));
    return lua_rawequal(L, 2, -1);
}

// Remembers its last walk, so that a loop over `next` sorts once and not at every step.
static int ordered_next(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    if (!continues_last_walk(L)) {
        int count = key_order_push_keys(L, 1);
        int passed = 0;
        for (; !lua_isnil(L, 2) && passed < count; passed++) {
            Key after = read_key(L, 2);
            lua_rawgeti(L, -1, passed + 1);
            Key key = read_key(L, -1);
            lua_pop(L, 1);
            if (compare_keys(&key, &after) > 0) {
                break;
            }
        }
        lua_replace(L, lua_upvalueindex(KEYS));
        lua_copy(L, 1, lua_upvalueindex(TABLE));
        lua_pushinteger(L, passed);
        lua_replace(L, lua_upvalueindex(POSITION));
    }
    return advance(L);
}

static void open_order(lua_State *L, Script *script) {
    (void)script;
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_getglobal(L, "next");
    lua_setfield(L, -2, "unordered_next");
    lua_register(L, "pairs", ordered_pairs);
    lua_settop(L, lua_gettop(L) + 3);
    lua_pushcclosure(L, ordered_next, 3);
    lua_setglobal(L, "next");
}

const Binding ORDER_BINDING = {.open = open_order};
