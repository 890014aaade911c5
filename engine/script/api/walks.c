// `pairs` and `next`, which go in the order of key_order.h. A walk goes over the keys that the
// table had when it began, and skips those that have been removed since.
#include "script/bind.h"
#include "script/key_index.h"
#include "script/key_order.h"

enum { TABLE_ARGUMENT = 1, KEY_ARGUMENT };

// Pushes the first entry after `*position` whose key is still there, or nil, and returns how many
// values that is.
static int push_entry_after(lua_State *L, int keys, lua_Integer *position) {
    for (lua_Integer at = *position + 1; lua_rawgeti(L, keys, at) != LUA_TNIL; at++) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, TABLE_ARGUMENT) != LUA_TNIL) {
            *position = at;
            return 2;
        }
        lua_pop(L, 2);
    }
    return 1;
}

static int push_first_entry(lua_State *L) {
    key_index_push_first(L, TABLE_ARGUMENT);
    if (lua_isnil(L, -1)) {
        return 1;
    }
    lua_pushvalue(L, -1);
    lua_rawget(L, TABLE_ARGUMENT);
    return 2;
}

static bool is_key_at(lua_State *L, int keys, lua_Integer position, int key) {
    lua_rawgeti(L, keys, position);
    bool same = lua_rawequal(L, key, -1);
    lua_pop(L, 1);
    return same;
}

// Where `next` has got to in one table: a userdata, whose user value is the list of keys.
typedef struct Walk {
    lua_Integer position;
    // A walk is carried on only within one tick and phase, so that drawing cannot affect a tick.
    int64_t tick;
    Phase phase;
} Walk;

// In the registry: a weak table from each table to its Walk.
static const char WALKS[] = "walks";

// Pushes the table of walks, the table's walk, and its keys. Returns NULL unless it can carry on.
static Walk *push_walk(lua_State *L) {
    const Script *script = script_of(L);
    lua_rawgetp(L, LUA_REGISTRYINDEX, WALKS);
    lua_pushvalue(L, TABLE_ARGUMENT);
    lua_rawget(L, -2);
    Walk *walk = lua_touserdata(L, -1);
    if (!walk || walk->tick != script->sim->tick || walk->phase != script->phase) {
        lua_pushnil(L);
        return NULL;
    }
    lua_getiuservalue(L, -1, 1);
    return walk;
}

// The place of a key that the walk has just given, or 0. A loop that looks one key ahead, to see
// whether it is at the last, asks for the key before the latest.
static lua_Integer recent_place(lua_State *L, const Walk *walk, int keys, int key) {
    for (lua_Integer at = walk ? walk->position : 0; at > 0 && at >= walk->position - 1; at--) {
        if (is_key_at(L, keys, at, key)) {
            return at;
        }
    }
    return 0;
}

static int ordered_next(lua_State *L) {
    enum { ALL_WALKS = KEY_ARGUMENT + 1, WALK, KEYS, FIRST_KEY };
    luaL_checktype(L, TABLE_ARGUMENT, LUA_TTABLE);
    lua_settop(L, KEY_ARGUMENT);
    Walk *walk = push_walk(L);
    if (lua_isnil(L, KEY_ARGUMENT)) {
        int results = push_first_entry(L);
        // The step after this one begins a new walk, and must not be taken for part of an old one.
        if (recent_place(L, walk, KEYS, FIRST_KEY)) {
            walk->position = 0;
        }
        return results;
    }
    lua_Integer position = recent_place(L, walk, KEYS, KEY_ARGUMENT);
    if (position == 0) {
        key_index_push_keys(L, TABLE_ARGUMENT);
        lua_replace(L, KEYS);
        position = key_order_count_up_to(L, KEYS, KEY_ARGUMENT);
        if (lua_isnil(L, WALK)) {
            *(Walk *)lua_newuserdatauv(L, sizeof(Walk), 1) = (Walk){0};
            lua_replace(L, WALK);
            lua_pushvalue(L, TABLE_ARGUMENT);
            lua_pushvalue(L, WALK);
            lua_rawset(L, ALL_WALKS);
        }
        walk = lua_touserdata(L, WALK);
        *walk = (Walk){.tick = script_of(L)->sim->tick, .phase = script_of(L)->phase};
        lua_pushvalue(L, KEYS);
        lua_setiuservalue(L, WALK, 1);
    }
    int results = push_entry_after(L, KEYS, &position);
    walk->position = results == 2 ? position : 0;
    return results;
}

// The upvalues of the iterator that `pairs` returns. While the position is DEFERRED, the keys are
// what key_index_push_deferred_keys gave, so that a loop which stops at once costs little.
enum { TABLE_UPVALUE = 1, KEYS_UPVALUE, POSITION_UPVALUE };
enum { DEFERRED = -1 };

// Called with no arguments, the iterator goes on from where it was, as it did in release 0.1.0.
static void push_latest_arguments(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(TABLE_UPVALUE));
    if (lua_tointeger(L, lua_upvalueindex(POSITION_UPVALUE)) == DEFERRED) {
        key_index_push_keys(L, TABLE_ARGUMENT);
        lua_replace(L, lua_upvalueindex(KEYS_UPVALUE));
        lua_pushinteger(L, 0);
        lua_replace(L, lua_upvalueindex(POSITION_UPVALUE));
    }
    lua_rawgeti(L, lua_upvalueindex(KEYS_UPVALUE),
                lua_tointeger(L, lua_upvalueindex(POSITION_UPVALUE)));
}

static int step(lua_State *L) {
    const int keys = lua_upvalueindex(KEYS_UPVALUE);
    if (!lua_rawequal(L, TABLE_ARGUMENT, lua_upvalueindex(TABLE_UPVALUE))) {
        if (lua_gettop(L) > 0) {
            return ordered_next(L);
        }
        push_latest_arguments(L);
    }
    lua_settop(L, KEY_ARGUMENT);
    lua_Integer position = lua_tointeger(L, lua_upvalueindex(POSITION_UPVALUE));
    if (position == DEFERRED) {
        if (lua_rawgeti(L, keys, 1) == LUA_TNIL) {
            if (lua_isnil(L, KEY_ARGUMENT)) {
                return push_first_entry(L);
            }
            key_index_push_keys(L, TABLE_ARGUMENT);
        }
        lua_replace(L, keys);
        position = 0;
    }
    // There is no key at 0, so this also holds for the first step.
    lua_rawgeti(L, keys, position);
    if (!lua_rawequal(L, KEY_ARGUMENT, -1)) {
        position = lua_isnil(L, KEY_ARGUMENT) ? 0 : key_order_count_up_to(L, keys, KEY_ARGUMENT);
    }
    int results = push_entry_after(L, keys, &position);
    lua_pushinteger(L, position);
    lua_replace(L, lua_upvalueindex(POSITION_UPVALUE));
    return results;
}

// native.raw_pairs(table): as `pairs`, whatever its __pairs.
static int raw_pairs(lua_State *L) {
    luaL_checktype(L, TABLE_ARGUMENT, LUA_TTABLE);
    lua_pushvalue(L, TABLE_ARGUMENT);
    bool deferred = false;
    if (!key_order_push_few_keys(L, TABLE_ARGUMENT)) {
        deferred = key_index_push_deferred_keys(L, TABLE_ARGUMENT);
        if (!deferred) {
            key_index_push_keys(L, TABLE_ARGUMENT);
        }
    }
    lua_pushinteger(L, deferred ? DEFERRED : 0);
    lua_pushcclosure(L, step, POSITION_UPVALUE);
    lua_pushvalue(L, TABLE_ARGUMENT);
    lua_pushnil(L);
    return 3;
}

static int return_three(lua_State *L, int status, lua_KContext context) {
    (void)L, (void)status, (void)context;
    return 3;
}

static int ordered_pairs(lua_State *L) {
    luaL_checkany(L, TABLE_ARGUMENT);
    if (luaL_getmetafield(L, TABLE_ARGUMENT, "__pairs") == LUA_TNIL) {
        return raw_pairs(L);
    }
    lua_pushvalue(L, TABLE_ARGUMENT);
    lua_callk(L, 1, 3, 0, return_three);
    return 3;
}

static void open_walks(lua_State *L, Script *script) {
    (void)script;
    key_index_open(L);
    key_index_push_weak_table(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, WALKS);
    bind_native(L, (const luaL_Reg[]){{"raw_pairs", raw_pairs}, {NULL, NULL}});
    lua_getfield(L, LUA_REGISTRYINDEX, "native");
    lua_getglobal(L, "next");
    lua_setfield(L, -2, "unordered_next");
    lua_register(L, "pairs", ordered_pairs);
    lua_register(L, "next", ordered_next);
}

const Binding WALKS_BINDING = {.open = open_walks};
