// Reads back what json_write_value wrote in the style JSON_SAVED, with nothing lost: integers stay
// apart from floats, and number keys from string keys.
#pragma once

#include "script/api/json.h"

// Pushes the value that `root` was parsed to from `text`. May raise.
void saved_json_push(lua_State *L, const cJSON *root, const char *text);
