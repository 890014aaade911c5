// The order of a table's keys, the same in every process: numbers, strings, booleans, entities by
// id, and then the rest, whose order cannot be fixed.
#pragma once

#include "script/host.h"

// Pushes a list of the keys of the table at `index`, in order, and returns their count. An entity's
// hidden slots are left out. May raise.
int key_order_push_keys(lua_State *L, int index);
