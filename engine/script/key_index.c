#include "script/key_index.h"

#include "script/key_order.h"

#include <limits.h>
#include <math.h>

// In the registry: the hidden metatable, and a weak table from each large table to its Index.
static const char WATCHER[] = "watcher", INDEXES[] = "indexes";

// A userdata. Removing a key goes unnoticed, so both lists may hold keys that are gone.
typedef struct Index {
    lua_Integer sorted_count;
    lua_Integer passed;      // the sorted keys before this place were seen to be gone
    lua_Integer added_count; // the first `heap_count` of the added keys form a binary heap
    lua_Integer heap_count;
} Index;

// Its user values: the sorted list, the keys added since, and what deferred walks wait on.
enum { SORTED = 1, ADDED, DEFERRED };

// An Index at work, with the stack indices of its parts.
typedef struct Open {
    lua_State *L;
    Index *index;
    int table, userdata, sorted, added;
} Open;

bool key_index_is_watched(lua_State *L, int table) {
    if (!lua_getmetatable(L, table)) {
        return false;
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, WATCHER);
    bool watched = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return watched;
}

static bool has_metatable(lua_State *L, int table) {
    bool has = lua_getmetatable(L, table);
    lua_pop(L, has ? 1 : 0);
    return has;
}

// Pushes the table's Index and its lists; the Index is empty if it is new.
static Open open_index(lua_State *L, int table) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_rawgetp(L, LUA_REGISTRYINDEX, INDEXES);
    int userdata = lua_gettop(L);
    lua_pushvalue(L, table);
    if (lua_rawget(L, userdata) == LUA_TNIL) {
        *(Index *)lua_newuserdatauv(L, sizeof(Index), DEFERRED) = (Index){0};
        lua_pushvalue(L, table);
        lua_pushvalue(L, -2);
        lua_rawset(L, userdata);
    }
    lua_copy(L, -1, userdata);
    lua_settop(L, userdata);
    lua_getiuservalue(L, userdata, SORTED);
    lua_getiuservalue(L, userdata, ADDED);
    return (Open){L, lua_touserdata(L, userdata), table, userdata, userdata + 1, userdata + 2};
}

// Leaves the value on top in place of all that open_index pushed.
static void close_with_result(const Open *open) {
    lua_copy(open->L, -1, open->userdata);
    lua_settop(open->L, open->userdata);
}

// Pops a list of exactly the table's keys, and remembers it.
static void set_sorted(const Open *open) {
    lua_State *L = open->L;
    lua_copy(L, -1, open->sorted);
    lua_setiuservalue(L, open->userdata, SORTED);
    lua_pushnil(L);
    lua_copy(L, -1, open->added);
    lua_setiuservalue(L, open->userdata, ADDED);
    *open->index = (Index){.sorted_count = (lua_Integer)lua_rawlen(L, open->sorted)};
}

static bool is_present(const Open *open, int list, lua_Integer place) {
    lua_rawgeti(open->L, list, place);
    bool present = lua_rawget(open->L, open->table) != LUA_TNIL;
    lua_pop(open->L, 1);
    return present;
}

static bool added_before(const Open *open, lua_Integer first, lua_Integer second) {
    lua_rawgeti(open->L, open->added, first);
    lua_rawgeti(open->L, open->added, second);
    bool before = key_order_compare(open->L, -2, -1) < 0;
    lua_pop(open->L, 2);
    return before;
}

static void swap_added(const Open *open, lua_Integer first, lua_Integer second) {
    lua_rawgeti(open->L, open->added, first);
    lua_rawgeti(open->L, open->added, second);
    lua_rawseti(open->L, open->added, first);
    lua_rawseti(open->L, open->added, second);
}

static void complete_heap(const Open *open) {
    while (open->index->heap_count < open->index->added_count) {
        lua_Integer at = ++open->index->heap_count;
        for (; at > 1 && added_before(open, at, at / 2); at /= 2) {
            swap_added(open, at, at / 2);
        }
    }
}

static void drop_first_added(const Open *open) {
    swap_added(open, 1, open->index->added_count);
    lua_Integer count = open->index->heap_count = --open->index->added_count;
    for (lua_Integer at = 1, child = 2; child <= count; at = child, child *= 2) {
        child += child < count && added_before(open, child + 1, child);
        if (!added_before(open, child, at)) {
            break;
        }
        swap_added(open, at, child);
    }
}

// Drops the keys that are gone from the front of both lists, and pushes the first that is left, or
// nil. Returns whether it is one of the added keys.
static bool push_front(const Open *open) {
    lua_State *L = open->L;
    Index *index = open->index;
    complete_heap(open);
    while (index->added_count > 0 && !is_present(open, open->added, 1)) {
        drop_first_added(open);
    }
    while (index->passed < index->sorted_count &&
           !is_present(open, open->sorted, index->passed + 1)) {
        index->passed++;
    }
    lua_rawgeti(L, open->sorted, index->passed + 1);
    if (index->added_count == 0) {
        return false;
    }
    lua_rawgeti(L, open->added, 1);
    bool is_added = lua_isnil(L, -2) || key_order_compare(L, -1, -2) < 0;
    lua_remove(L, is_added ? -2 : -1);
    return is_added;
}

static void merge_lists(const Open *open) {
    lua_State *L = open->L;
    Index *index = open->index;
    lua_createtable(L, (int)(index->sorted_count - index->passed + index->added_count), 0);
    int merged = lua_gettop(L);
    // The lists are used up as they are merged, so nothing below may fail for want of memory.
    for (lua_Integer count = 0;; lua_settop(L, merged)) {
        bool is_added = push_front(open);
        if (lua_isnil(L, -1)) {
            break;
        }
        if (is_added) {
            drop_first_added(open);
        } else {
            index->passed++;
        }
        // A key that was removed and added again is met more than once.
        lua_rawgeti(L, merged, count);
        if (!lua_rawequal(L, -1, -2)) {
            lua_pop(L, 1);
            lua_rawseti(L, merged, ++count);
        }
    }
    lua_settop(L, merged);
    set_sorted(open);
}

static bool lost_nothing(const Open *open) {
    for (lua_Integer place = 1; place <= open->index->sorted_count; place++) {
        if (!is_present(open, open->sorted, place)) {
            return false;
        }
    }
    return true;
}

static lua_Integer count_keys(lua_State *L, int table) {
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        count++;
    }
    return count;
}

static void update_watched(const Open *open) {
    if (open->index->added_count > 0 || open->index->passed > 0 || !lost_nothing(open)) {
        merge_lists(open);
    }
}

static void update_unwatched(const Open *open) {
    lua_State *L = open->L;
    if (!lua_isnil(L, open->sorted) && lost_nothing(open) &&
        count_keys(L, open->table) == open->index->sorted_count) {
        lua_pushvalue(L, open->sorted);
    } else {
        key_order_push_keys(L, open->table);
    }
    set_sorted(open);
    if (!has_metatable(L, open->table)) {
        lua_rawgetp(L, LUA_REGISTRYINDEX, WATCHER);
        lua_setmetatable(L, open->table);
    }
}

void key_index_push_keys(lua_State *L, int table) {
    bool watched = key_index_is_watched(L, table);
    if (!watched && key_order_push_few_keys(L, table)) {
        return;
    }
    Open open = open_index(L, table);
    if (watched) {
        update_watched(&open);
    } else {
        update_unwatched(&open);
    }
    lua_pushvalue(L, open.sorted);
    close_with_result(&open);
}

void key_index_push_first(lua_State *L, int table) {
    bool watched = key_index_is_watched(L, table);
    int limit = has_metatable(L, table) ? INT_MAX : KEY_ORDER_FEW;
    if (!watched && key_order_push_first(L, table, limit)) {
        return;
    }
    Open open = open_index(L, table);
    if (!watched) {
        update_unwatched(&open);
    }
    push_front(&open);
    close_with_result(&open);
}

bool key_index_push_deferred_keys(lua_State *L, int table) {
    bool watched = key_index_is_watched(L, table);
    if (!watched && has_metatable(L, table)) {
        return false;
    }
    Open open = open_index(L, table);
    if (!watched) {
        update_unwatched(&open);
    }
    if (lua_getiuservalue(L, open.userdata, DEFERRED) == LUA_TNIL) {
        lua_createtable(L, 1, 0);
        lua_pushvalue(L, -1);
        lua_setiuservalue(L, open.userdata, DEFERRED);
    }
    close_with_result(&open);
    return true;
}

static void serve_deferred_walks(const Open *open) {
    lua_State *L = open->L;
    if (lua_getiuservalue(L, open->userdata, DEFERRED) != LUA_TNIL) {
        update_watched(open);
        lua_pushvalue(L, open->sorted);
        lua_rawseti(L, -2, 1);
        lua_pushnil(L);
        lua_setiuservalue(L, open->userdata, DEFERRED);
    }
    lua_pop(L, 1);
}

void key_index_stop_watching(lua_State *L, int table) {
    if (key_index_is_watched(L, table)) {
        Open open = open_index(L, table);
        serve_deferred_walks(&open);
        lua_pushnil(L);
        lua_setmetatable(L, table);
        lua_settop(L, open.userdata - 1);
    }
}

// A float with a whole value is the same key as that integer.
static void push_as_key(lua_State *L, int key) {
    int is_whole = 0;
    lua_Integer whole = lua_type(L, key) == LUA_TNUMBER ? lua_tointegerx(L, key, &is_whole) : 0;
    if (is_whole) {
        lua_pushinteger(L, whole);
    } else {
        lua_pushvalue(L, key);
    }
}

// For a key that a watched table does not have.
static void note_added(lua_State *L, int table, int key) {
    bool is_nan = lua_type(L, key) == LUA_TNUMBER && isnan(lua_tonumber(L, key));
    if (lua_isnil(L, key) || is_nan || lua_isnil(L, key + 1)) {
        return;
    }
    Open open = open_index(L, table);
    serve_deferred_walks(&open);
    if (open.index->added_count > open.index->sorted_count) {
        // Sorting afresh now costs no more than the additions did, and it may never be asked for.
        key_index_stop_watching(L, table);
    } else {
        if (lua_isnil(L, open.added)) {
            lua_newtable(L);
            lua_copy(L, -1, open.added);
            lua_setiuservalue(L, open.userdata, ADDED);
        }
        push_as_key(L, key);
        lua_rawseti(L, open.added, open.index->added_count + 1);
        open.index->added_count++;
    }
    lua_settop(L, open.userdata - 1);
}

void key_index_before_set(lua_State *L, int table, int key) {
    if (key_index_is_watched(L, table)) {
        lua_pushvalue(L, key);
        bool is_new = lua_rawget(L, table) == LUA_TNIL;
        lua_pop(L, 1);
        if (is_new) {
            note_added(L, table, key);
        }
    }
}

static int watched_newindex(lua_State *L) {
    note_added(L, 1, 2);
    lua_rawset(L, 1);
    return 0;
}

void key_index_push_weak_table(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

void key_index_open(lua_State *L) {
    lua_newtable(L);
    lua_pushcfunction(L, watched_newindex);
    lua_setfield(L, -2, "__newindex");
    lua_rawsetp(L, LUA_REGISTRYINDEX, WATCHER);

    key_index_push_weak_table(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, INDEXES);
}
