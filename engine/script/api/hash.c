// The hash of the whole simulation: the scripts' tables, and then each binding's state.
#include "base/sort.h"
#include "script/api/entity.h"
#include "script/bind.h"

// Hashing walks tables breadth first. These stack slots hold the tables met so far, in order, and
// each one's place in that list, which stands in for its address.
enum { QUEUE = 1, PLACES, TABLE, CHILDREN, CHILD_KEYS };

typedef struct Child {
    uint64_t key;
    int index;
} Child;

static uint64_t hash_scalar(lua_State *L, int index) {
    int type = lua_type(L, index);
    if (type == LUA_TSTRING) {
        size_t size;
        const char *text = lua_tolstring(L, index, &size);
        return hash_bytes(LUA_TSTRING, text, size);
    }
    if (type == LUA_TNUMBER) {
        return hash_int(hash_double(LUA_TNUMBER, lua_tonumber(L, index)), lua_tointeger(L, index));
    }
    return hash_int((uint64_t)type,
                    entity_is(L, index) ? entity_id(L, index) : lua_toboolean(L, index));
}

static bool is_plain_table(lua_State *L, int index) {
    return lua_istable(L, index) && !entity_is(L, index);
}

// Pops a table, and returns its place in the queue, adding it if it is new.
static lua_Integer place_of(lua_State *L) {
    lua_pushvalue(L, -1);
    lua_rawget(L, PLACES);
    lua_Integer place = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (place == 0) {
        place = (lua_Integer)lua_rawlen(L, QUEUE) + 1;
        lua_pushvalue(L, -1);
        lua_rawseti(L, QUEUE, place);
        lua_pushvalue(L, -1);
        lua_pushinteger(L, place);
        lua_rawset(L, PLACES);
    }
    lua_pop(L, 1);
    return place;
}

static int compare_children(const void *a, const void *b) {
    uint64_t first = ((const Child *)a)->key;
    uint64_t second = ((const Child *)b)->key;
    return (first > second) - (first < second);
}

static uint64_t hash_children(lua_State *L, int count, uint64_t hash) {
    Child few[32];
    Child *children = 2 * count <= COUNT_OF(few)
                          ? few
                          : lua_newuserdatauv(L, 2 * (size_t)count * sizeof(Child), 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, CHILD_KEYS, i + 1);
        children[i] = (Child){(uint64_t)lua_tointeger(L, -1), i + 1};
        lua_pop(L, 1);
    }
    sort_with_room(children, count, sizeof(Child), compare_children);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, CHILDREN, children[i].index);
        hash = hash_int(hash, place_of(L));
    }
    return hash;
}

// Entries are summed, so their order is of no account; only the tables among them need sorting.
static uint64_t hash_table(lua_State *L, uint64_t hash, lua_Integer *work) {
    bool entity = entity_is(L, TABLE);
    uint64_t sum = 0;
    int child_count = 0;
    for (lua_pushnil(L); lua_next(L, TABLE); lua_pop(L, 1), (*work)++) {
        if (entity && entity_hides_key(L, -2)) {
            continue;
        }
        uint64_t key = hash_scalar(L, -2);
        sum += hash_int(key, (int64_t)hash_scalar(L, -1));
        bool orderly_key = lua_type(L, -2) < LUA_TTABLE || entity_is(L, -2);
        if (orderly_key && is_plain_table(L, -1)) {
            lua_pushvalue(L, -1);
            lua_rawseti(L, CHILDREN, ++child_count);
            lua_pushinteger(L, (lua_Integer)key);
            lua_rawseti(L, CHILD_KEYS, child_count);
        }
    }
    return hash_children(L, child_count, hash_int(hash, (int64_t)sum));
}

// native.hash(roots): the hash of the core's state and of all that a list of tables leads to, and
// how many entries that took. Entities count by id unless they are roots. The list is used up.
static int hash_state(lua_State *L) {
    bind_table(L, QUEUE, "the roots");
    lua_settop(L, QUEUE);
    while (lua_gettop(L) < CHILD_KEYS) {
        lua_newtable(L);
    }
    uint64_t hash = 0;
    lua_Integer work = 0;
    for (int i = 1; lua_rawgeti(L, QUEUE, i) == LUA_TTABLE; i++) {
        lua_replace(L, TABLE);
        hash = hash_table(L, hash, &work);
        lua_settop(L, CHILD_KEYS);
    }
    for (const Binding *const *binding = BINDINGS; *binding; binding++) {
        hash = (*binding)->hash ? (*binding)->hash(script_of(L), hash) : hash;
    }
    lua_pushinteger(L, (lua_Integer)hash);
    lua_pushinteger(L, work);
    return 2;
}

// native.hash_text(text): a hash of the text alone, which is the same in every run.
static int hash_text(lua_State *L) {
    const char *text = bind_string(L, 1, "the text");
    lua_pushinteger(L, (lua_Integer)hash_bytes(0, text, lua_rawlen(L, 1)));
    return 1;
}

static void open_hash(lua_State *L, Script *script) {
    (void)script;
    bind_native(L,
                (const luaL_Reg[]){{"hash", hash_state}, {"hash_text", hash_text}, {NULL, NULL}});
}

const Binding HASH_BINDING = {.open = open_hash};
