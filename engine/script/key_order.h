// The order of a table's keys, which is the same in every process: numbers, strings by their bytes,
// booleans, entities by id, and then tables, functions and coroutines, oldest first. An entity's
// hidden slots are never keys. Every function here may raise.
#pragma once

#include "script/host.h"

// A table with at most this many keys is sorted on the stack, which is cheaper than remembering.
enum { KEY_ORDER_FEW = 32 };

// Negative, zero or positive, as the key at `first` is before, at or after the one at `second`.
int key_order_compare(lua_State *L, int first, int second);
// How many keys of the sorted list at `list` are not after the key at `key`.
lua_Integer key_order_count_up_to(lua_State *L, int list, int key);

// Pushes a sorted list of the keys of the table at `index`, and returns their count.
int key_order_push_keys(lua_State *L, int index);
// The same, but if there are more than KEY_ORDER_FEW it pushes nothing and returns false.
bool key_order_push_few_keys(lua_State *L, int index);
// Pushes the first key, or nil. If there are more than `limit`, pushes nothing and returns false.
bool key_order_push_first(lua_State *L, int index, int limit);

// Gives an age to each C function of the globals and of `native`, which were never allocated.
void key_order_number_functions(lua_State *L);
