// What runtime/classes.lua needs in order to move live objects onto reloaded classes: a function's
// upvalues, and a walk of the whole heap that replaces references.
#include "script/bind.h"

enum { NEW_TABLES = 1, CLASSES, QUEUE, SEEN, KEYED, OBJECT };

typedef struct Walk {
    lua_State *L;
    lua_Integer queued;
} Walk;

// Pops a value, and queues it if it can refer to others.
static void visit(Walk *walk) {
    lua_State *L = walk->L;
    int top = lua_gettop(L), type = lua_type(L, top);
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD) {
        lua_pushvalue(L, top);
        if (lua_rawget(L, SEEN) == LUA_TNIL) {
            lua_pushvalue(L, top);
            lua_pushboolean(L, true);
            lua_rawset(L, SEEN);
            lua_pushvalue(L, top);
            lua_rawseti(L, QUEUE, ++walk->queued);
        }
    }
    lua_settop(L, top - 1);
}

// Replaces the value on top with its entry in the table at `map`, if it has one.
static bool exchange(lua_State *L, int map) {
    if (!lua_istable(L, -1)) {
        return false;
    }
    lua_pushvalue(L, -1);
    bool found = lua_rawget(L, map) != LUA_TNIL;
    lua_remove(L, found ? -2 : -1);
    return found;
}

static bool is_index_key(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TSTRING && strcmp(lua_tostring(L, index), "__index") == 0;
}

static void walk_table(Walk *walk) {
    lua_State *L = walk->L;
    if (lua_getmetatable(L, OBJECT)) {
        if (exchange(L, NEW_TABLES)) {
            lua_pushvalue(L, -1);
            lua_setmetatable(L, OBJECT);
        }
        visit(walk);
    }
    for (lua_pushnil(L); lua_next(L, OBJECT);) {
        if (lua_istable(L, -1) && exchange(L, is_index_key(L, -2) ? NEW_TABLES : CLASSES)) {
            lua_pushvalue(L, -2);
            lua_pushvalue(L, -2);
            lua_rawset(L, OBJECT);
        }
        visit(walk);
        lua_pushvalue(L, -1);
        if (exchange(L, CLASSES)) {
            lua_pushvalue(L, OBJECT);
            lua_pushboolean(L, true);
            lua_rawset(L, KEYED);
        }
        visit(walk);
    }
}

static void walk_function(Walk *walk) {
    lua_State *L = walk->L;
    for (int i = 1; lua_getupvalue(L, OBJECT, i); i++) {
        if (exchange(L, CLASSES)) {
            lua_pushvalue(L, -1);
            lua_setupvalue(L, OBJECT, i);
        }
        visit(walk);
    }
}

// `step` is 1 for a frame's locals, and -1 for its `...`.
static void walk_frame(Walk *walk, lua_State *thread, const lua_Debug *frame, int step) {
    lua_State *L = walk->L;
    for (int i = step; lua_getlocal(thread, frame, i); i += step) {
        lua_xmove(thread, L, 1);
        if (exchange(L, CLASSES)) {
            lua_pushvalue(L, -1);
            lua_xmove(L, thread, 1);
            lua_setlocal(thread, frame, i);
        }
        visit(walk);
    }
}

static void walk_thread(Walk *walk) {
    lua_State *thread = lua_tothread(walk->L, OBJECT);
    if (thread == walk->L || !lua_checkstack(thread, 1)) {
        return;
    }
    lua_Debug frame;
    int level = 0;
    for (; lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "f", &frame);
        lua_xmove(thread, walk->L, 1);
        visit(walk);
        walk_frame(walk, thread, &frame, 1);
        walk_frame(walk, thread, &frame, -1);
    }
    // One that has not started holds only its function.
    if (level == 0 && lua_gettop(thread) > 0) {
        lua_pushvalue(thread, 1);
        lua_xmove(thread, walk->L, 1);
        visit(walk);
    }
}

// native.replace_references(new_tables, classes): both map old tables to new ones. A table in
// `new_tables` is replaced where it is a metatable or an __index, and one in `classes` everywhere
// but in keys. Returns the set of tables that have such keys.
static int replace_references(lua_State *L) {
    bind_table(L, NEW_TABLES, "the new tables");
    bind_table(L, CLASSES, "the classes");
    lua_settop(L, CLASSES);
    while (lua_gettop(L) < KEYED) {
        lua_newtable(L);
    }
    Walk walk = {L, 0};
    lua_pushvalue(L, LUA_REGISTRYINDEX);
    visit(&walk);
    for (lua_Integer i = 1; i <= walk.queued; i++) {
        int type = lua_rawgeti(L, QUEUE, i);
        if (type == LUA_TTABLE) {
            walk_table(&walk);
        } else if (type == LUA_TFUNCTION) {
            walk_function(&walk);
        } else {
            walk_thread(&walk);
        }
        lua_settop(L, KEYED);
    }
    return 1;
}

// native.upvalue(fn, n): the name and value of its nth upvalue, or nothing.
static int upvalue(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    const char *name = lua_getupvalue(L, 1, (int)luaL_checkinteger(L, 2));
    if (!name) {
        return 0;
    }
    lua_pushstring(L, name);
    lua_insert(L, -2);
    return 2;
}

// native.raw_metatable(t): its metatable, whatever its __metatable.
static int raw_metatable(lua_State *L) {
    return lua_getmetatable(L, 1);
}

static void open_references(lua_State *L, Script *script) {
    (void)script;
    bind_native(L, (const luaL_Reg[]){{"replace_references", replace_references},
                                      {"upvalue", upvalue},
                                      {"raw_metatable", raw_metatable},
                                      {NULL, NULL}});
}

const Binding REFERENCES_BINDING = {.open = open_references};
