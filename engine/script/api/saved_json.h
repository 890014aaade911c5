// `saved` tables as JSON, and back with nothing lost: integers stay apart from floats, and number
// keys from string keys. In an object, the key 5 is "[5]", and the key "[x" is "[[x".
#pragma once

#include "base/json.h"
#include "script/host.h"

enum { SAVED_DEPTH_LIMIT = 64 };

// Appends the table at `index`. `name` is how an error refers to it. May raise.
bool saved_json_write(lua_State *L, int index, const char *name, Buffer *out, Error *error);
// Pushes the value that `root` was parsed to from `text`. May raise.
void saved_json_push(lua_State *L, const cJSON *root, const char *text);
