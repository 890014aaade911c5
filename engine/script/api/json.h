// Writes Lua values as JSON, with keys in order, for saves, traces and assets' options.
#pragma once

#include "base/json.h"
#include "script/host.h"

enum { JSON_DEPTH_LIMIT = 64 };

typedef enum JsonStyle {
    // For other programs to read. A value that JSON cannot hold is null, and the key 5 is "5".
    JSON_PLAIN,
    // For saved_json_push to read back with nothing lost. A value that JSON cannot hold is refused.
    // In an object, the key 5 is "[5]", and the key "[x" is "[[x".
    JSON_SAVED,
} JsonStyle;

// Appends the value at `index`. An error starts with the keys that lead to the value at fault, as
// in ".bag[2] is a function, which cannot be saved". May raise.
bool json_write_value(lua_State *L, int index, JsonStyle style, Buffer *out, Error *error);
