// Remembers the sorted keys of large tables, so that `pairs` and `next` need not sort each time.
//
// Lua does not say when a table gains a key. So a large table that has no metatable is given a
// hidden one, whose __newindex notes each new key: the table is then "watched". Scripts never see
// it, because getmetatable, setmetatable and rawset call the functions here. C code that uses
// lua_rawset on a table that scripts may have walked must call key_index_before_set. A table with a
// metatable of its own cannot be watched, and its remembered keys are checked before each use.
//
// Drawing also fills the index, so no result may depend on what happens to be remembered.
// `table` is an absolute stack index. Every function here may raise.
#pragma once

#include "script/host.h"

void key_index_open(lua_State *L);
// Pushes a table with weak keys, for what the engine remembers about scripts' tables.
void key_index_push_weak_table(lua_State *L);

// Pushes the sorted list of exactly the keys that the table has now. Never change the list.
void key_index_push_keys(lua_State *L, int table);
// Pushes the table's first key, or nil.
void key_index_push_first(lua_State *L, int table);

// For a walk that may stop at its first key. Pushes a table whose item 1 is nil until the walked
// table is about to gain a key, and from then on is the list of the keys that it had. If the table
// has a metatable of its own, it pushes nothing and returns false.
bool key_index_push_deferred_keys(lua_State *L, int table);

bool key_index_is_watched(lua_State *L, int table);
// Call it before a raw assignment of the value at `key` + 1 to the key at `key`.
void key_index_before_set(lua_State *L, int table, int key);
// Call it before replacing the table's metatable.
void key_index_stop_watching(lua_State *L, int table);
