#include "script/key_order.h"

#include "base/sort.h"
#include "script/api/entity.h"
#include "script/memory.h"

// In the registry: from each C function with no upvalues to its age.
static const char FUNCTION_AGES[] = "function ages";

typedef enum Rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_ENTITY, RANK_OBJECT } Rank;

typedef struct Key {
    Rank rank;
    int found_at;
    double number; // or an object's age
    int64_t whole; // settles what `number` cannot: large integers, booleans, ids
    const char *text;
    size_t length;
} Key;

static bool is_bare_function(lua_State *L, int index) {
    if (!lua_iscfunction(L, index)) {
        return false;
    }
    if (!lua_getupvalue(L, index, 1)) {
        return true;
    }
    lua_pop(L, 1);
    return false;
}

static double age_of(lua_State *L, int index) {
    if (lua_isuserdata(L, index)) {
        return 0;
    }
    if (!is_bare_function(L, index)) {
        return (double)memory_birth_number(L, index);
    }
    lua_pushvalue(L, index);
    lua_rawgetp(L, LUA_REGISTRYINDEX, FUNCTION_AGES);
    lua_insert(L, -2);
    lua_rawget(L, -2);
    double age = -lua_tonumber(L, -1);
    lua_pop(L, 2);
    return age;
}

static Key read_key(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING) {
        Key key = {.rank = RANK_STRING};
        key.text = lua_tolstring(L, index, &key.length);
        return key;
    }
    if (type == LUA_TNUMBER) {
        return (Key){.number = lua_tonumber(L, index), .whole = lua_tointeger(L, index)};
    }
    if (type == LUA_TBOOLEAN) {
        return (Key){.rank = RANK_BOOLEAN, .whole = lua_toboolean(L, index)};
    }
    if (entity_is(L, index)) {
        return (Key){.rank = RANK_ENTITY, .whole = entity_id(L, index)};
    }
    return (Key){.rank = RANK_OBJECT,
                 .number = age_of(L, index),
                 .whole = (intptr_t)lua_topointer(L, index)};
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

int key_order_compare(lua_State *L, int first, int second) {
    Key a = read_key(L, first), b = read_key(L, second);
    return compare_keys(&a, &b);
}

lua_Integer key_order_count_up_to(lua_State *L, int list, int key) {
    Key wanted = read_key(L, key);
    list = lua_absindex(L, list);
    lua_Integer low = 0, high = (lua_Integer)lua_rawlen(L, list);
    while (low < high) {
        lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(L, list, middle);
        Key found = read_key(L, -1);
        lua_pop(L, 1);
        if (compare_keys(&found, &wanted) <= 0) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

// As lua_next, but leaves only the key on the stack, and passes over an entity's hidden slots.
static bool next_key(lua_State *L, int index, bool is_entity) {
    while (lua_next(L, index)) {
        lua_pop(L, 1);
        if (!is_entity || !entity_hides_key(L, -1)) {
            return true;
        }
    }
    return false;
}

bool key_order_push_few_keys(lua_State *L, int index) {
    index = lua_absindex(L, index);
    luaL_checkstack(L, KEY_ORDER_FEW + LUA_MINSTACK, NULL);
    int base = lua_gettop(L), count = 0;
    bool is_entity = entity_is(L, index);
    for (lua_pushnil(L); next_key(L, index, is_entity); lua_pushvalue(L, -1)) {
        if (++count > KEY_ORDER_FEW) {
            lua_settop(L, base);
            return false;
        }
    }
    Key keys[2 * KEY_ORDER_FEW];
    for (int i = 0; i < count; i++) {
        keys[i] = read_key(L, base + 1 + i);
        keys[i].found_at = base + 1 + i;
    }
    sort_with_room(keys, count, sizeof(Key), compare_keys);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushvalue(L, keys[i].found_at);
        lua_rawseti(L, -2, i + 1);
    }
    lua_copy(L, -1, base + 1);
    lua_settop(L, base + 1);
    return true;
}

// Pushes the keys as Lua yields them, and says whether that is their order already.
static int push_unsorted(lua_State *L, int index, bool *sorted) {
    bool is_entity = entity_is(L, index);
    lua_newtable(L);
    int count = 0;
    Key previous = {0};
    *sorted = true;
    for (lua_pushnil(L); next_key(L, index, is_entity);) {
        if (*sorted) {
            Key key = read_key(L, -1);
            *sorted = count == 0 || compare_keys(&previous, &key) < 0;
            previous = key;
        }
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, ++count);
    }
    return count;
}

int key_order_push_keys(lua_State *L, int index) {
    if (key_order_push_few_keys(L, index)) {
        return (int)lua_rawlen(L, -1);
    }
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

bool key_order_push_first(lua_State *L, int index, int limit) {
    index = lua_absindex(L, index);
    bool is_entity = entity_is(L, index);
    lua_pushnil(L);
    int first_at = lua_gettop(L), count = 0;
    Key first = {0};
    for (lua_pushnil(L); next_key(L, index, is_entity); count++) {
        if (count == limit) {
            lua_settop(L, first_at - 1);
            return false;
        }
        Key key = read_key(L, -1);
        if (count == 0 || compare_keys(&key, &first) < 0) {
            first = key;
            lua_copy(L, -1, first_at);
        }
    }
    return true;
}

// Numbers the functions in the table on top, and in tables down to `depth` levels below it.
static void number_functions_in(lua_State *L, int ages, int depth, int *count) {
    int table = lua_gettop(L), key_count = key_order_push_keys(L, table);
    for (int i = 1; i <= key_count; i++) {
        lua_rawgeti(L, table + 1, i);
        if (lua_rawget(L, table) == LUA_TTABLE && depth > 0) {
            number_functions_in(L, ages, depth - 1, count);
        } else if (is_bare_function(L, -1)) {
            lua_pushinteger(L, ++*count);
            lua_rawset(L, ages);
        }
        lua_settop(L, table + 1);
    }
}

void key_order_number_functions(lua_State *L) {
    lua_newtable(L);
    int ages = lua_gettop(L), count = 0;
    lua_pushvalue(L, ages);
    lua_rawsetp(L, LUA_REGISTRYINDEX, FUNCTION_AGES);
    lua_pushglobaltable(L);
    number_functions_in(L, ages, 2, &count);
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    number_functions_in(L, ages, 1, &count);
    lua_settop(L, ages - 1);
}
