// The hash of the whole simulation: the scripts' tables, and then each binding's state.
#include "base/sort.h"
#include "script/api/entity.h"
#include "script/bind.h"

#include <limits.h>

// Stack slots. MET lists the roots, and then a table for each entry that leads to one.
enum { MET = 1, ROOM, TABLE, KEY, VALUE };
// Most games meet fewer tables than this, and are hashed with no allocation in C.
enum { USUAL_CAPACITY = 512 };

typedef struct Child {
    uint64_t key;
    const void *address;
    int index; // in MET
} Child;

// A table's place in the queue stands in for its address, which differs between runs.
typedef struct Place {
    const void *address;
    int number;
} Place;

// The walk is breadth first.
typedef struct Walk {
    int capacity;    // of MET; a power of two
    Child *children; // of one table, with as much room again for sorting
    Place *places;   // open addressing, with twice the capacity
    int *queue;      // indices in MET
    int met_count, queue_count;
    lua_Integer entries;
    uint64_t hash;
} Walk;

typedef struct Value {
    uint64_t hash;
    int type;
    bool is_entity;
} Value;

static inline Value read_value(lua_State *L, int index) {
    Value value = {.type = lua_type(L, index)};
    if (value.type == LUA_TSTRING) {
        size_t size;
        const char *text = lua_tolstring(L, index, &size);
        value.hash = hash_bytes(LUA_TSTRING, text, size);
    } else if (value.type == LUA_TNUMBER) {
        double number = lua_tonumber(L, index);
        // From 2^53 on, several integers share one double.
        lua_Integer whole = fabs(number) < 0x1p53 ? 0 : lua_tointeger(L, index);
        value.hash = hash_double(LUA_TNUMBER + (uint64_t)whole, number);
    } else if (value.type == LUA_TTABLE) {
        int64_t id = entity_id(L, index);
        value.is_entity = id != 0;
        value.hash = hash_int(LUA_TTABLE, id);
    } else {
        value.hash = hash_int((uint64_t)value.type, lua_toboolean(L, index));
    }
    return value;
}

// Queues the table if it is new.
static int place_of(Walk *walk, const Child *child) {
    size_t mask = 2 * (size_t)walk->capacity - 1;
    size_t slot = (size_t)hash_scramble((uintptr_t)child->address) & mask;
    while (walk->places[slot].address && walk->places[slot].address != child->address) {
        slot = (slot + 1) & mask;
    }
    if (!walk->places[slot].address) {
        walk->queue[walk->queue_count++] = child->index;
        walk->places[slot] = (Place){child->address, walk->queue_count};
    }
    return walk->places[slot].number;
}

static int compare_children(const void *a, const void *b) {
    uint64_t first = ((const Child *)a)->key;
    uint64_t second = ((const Child *)b)->key;
    return (first > second) - (first < second);
}

// Entries are summed, so their order is of no account; only the tables among them need sorting.
// Returns false if the walk has run out of room.
static bool hash_table(lua_State *L, Walk *walk, bool is_root) {
    bool entity = is_root && entity_is(L, TABLE);
    uint64_t sum = 0;
    int child_count = 0;
    for (lua_pushnil(L); lua_next(L, TABLE); walk->entries++) {
        Value key = read_value(L, KEY);
        if (entity && key.type == LUA_TNUMBER && entity_hides_key(L, KEY)) {
            lua_settop(L, KEY);
            continue;
        }
        Value value = read_value(L, VALUE);
        sum += hash_int(key.hash, (int64_t)value.hash);
        bool orderly_key = key.type < LUA_TTABLE || key.is_entity;
        if (!orderly_key || value.type != LUA_TTABLE || value.is_entity) {
            lua_settop(L, KEY);
        } else if (walk->met_count < walk->capacity) {
            walk->children[child_count++] =
                (Child){key.hash, lua_topointer(L, VALUE), ++walk->met_count};
            lua_rawseti(L, MET, walk->met_count);
        } else {
            return false;
        }
    }
    walk->hash = hash_int(walk->hash, (int64_t)sum);
    sort_with_room(walk->children, child_count, sizeof(Child), compare_children);
    for (int i = 0; i < child_count; i++) {
        walk->hash = hash_int(walk->hash, place_of(walk, &walk->children[i]));
    }
    return true;
}

static bool hash_tables(lua_State *L, Walk *walk, int root_count) {
    if (root_count > walk->capacity) {
        return false;
    }
    memset(walk->places, 0, 2 * (size_t)walk->capacity * sizeof(Place));
    walk->met_count = walk->queue_count = root_count;
    for (int i = 0; i < walk->queue_count; i++) {
        lua_settop(L, ROOM);
        bool is_root = i < root_count;
        bool is_table = lua_rawgeti(L, MET, is_root ? i + 1 : walk->queue[i]) == LUA_TTABLE;
        if (is_table && !hash_table(L, walk, is_root)) {
            return false;
        }
    }
    return true;
}

// Lua owns the memory, so that an error cannot leak it.
static Walk larger_walk(lua_State *L, int capacity) {
    size_t count = (size_t)capacity;
    lua_settop(L, MET);
    Child *children =
        lua_newuserdatauv(L, count * (2 * sizeof(Child) + 2 * sizeof(Place) + sizeof(int)), 0);
    Place *places = (Place *)(children + 2 * count);
    return (Walk){.capacity = capacity,
                  .children = children,
                  .places = places,
                  .queue = (int *)(places + 2 * count)};
}

// native.hash(roots, count): the hash of the core's state and of all that the first `count` tables
// of a list lead to, and how many entries that took. Entities count by id unless they are roots.
// The list is also working room, and is left full of `false`.
static int hash_state(lua_State *L) {
    bind_table(L, MET, "the roots");
    int root_count = bind_integer(L, 2, "the count", 0, INT_MAX);
    Child children[2 * USUAL_CAPACITY];
    Place places[2 * USUAL_CAPACITY];
    int queue[USUAL_CAPACITY];
    Walk walk = {USUAL_CAPACITY, children, places, .queue = queue};
    while (!hash_tables(L, &walk, root_count)) {
        walk = larger_walk(L, 4 * walk.capacity);
    }
    for (int i = 1; i <= walk.met_count; i++) {
        lua_pushboolean(L, false);
        lua_rawseti(L, MET, i);
    }
    uint64_t hash = walk.hash;
    for (const Binding *const *binding = BINDINGS; *binding; binding++) {
        hash = (*binding)->hash ? (*binding)->hash(script_of(L), hash) : hash;
    }
    lua_pushinteger(L, (lua_Integer)hash);
    lua_pushinteger(L, walk.entries);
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
