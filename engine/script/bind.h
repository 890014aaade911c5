// Helpers for the C functions that Lua calls: registering them, checking their arguments, pushing
// results and raising errors. Raising is a longjmp, so a function validates, calls the core, and
// then pushes or raises, and it must not own any memory at a point where it can raise.
#pragma once

#include "base/maths.h"
#include "base/path.h"
#include "script/host.h"

// In pixels: large enough for any room, and small enough that a sum of a few fits an int.
#define BIND_COORDINATE_LIMIT 16777216.0

// Adds functions to the private `native` module. Games see only those that Lua then passes to
// public.add (scripts/runtime/public.lua).
void bind_native(lua_State *L, const luaL_Reg *functions);

// Raises with the script's position in front.
_Noreturn void bind_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2);
// Raises an error that names its own file and place.
_Noreturn void bind_raise(lua_State *L, const Error *error);
_Noreturn void bind_out_of_memory(lua_State *L);
// Returns 2, having pushed nil and the error's text.
int bind_push_failure(lua_State *L, const Error *error);

// Call one of these first in a function that changes the world, reads it, or draws. Each returns
// the Script, or raises if that is not allowed in the current phase.
Script *bind_changing(lua_State *L);
Script *bind_reading(lua_State *L);
Script *bind_drawing(lua_State *L);

// Each returns the value at `index`, or raises an error that calls it `what`. A number must be
// finite and in range, and a string that looks like a number is refused.
double bind_number(lua_State *L, int index, const char *what, double low, double high);
double bind_coordinate(lua_State *L, int index, const char *what);
int bind_integer(lua_State *L, int index, const char *what, int low, int high);
const char *bind_string(lua_State *L, int index, const char *what);
void bind_table(lua_State *L, int index, const char *what);
// The position of the string in `choices`, which ends with NULL.
int bind_choice(lua_State *L, int index, const char *what, const char *const *choices);
// x and y, at `index` and the one after it.
Vec2 bind_point(lua_State *L, int index);
// { x, y, w, h } by name; an entity is refused.
Rect bind_rect(lua_State *L, int index, const char *what);

// Each reads a field of the table at `index`, and returns `fallback` if the field is nil.
double bind_number_field(lua_State *L, int index, const char *key, double low, double high,
                         double fallback);
bool bind_boolean_field(lua_State *L, int index, const char *key, bool fallback);
// As bind_choice, but a nil field means the first choice.
int bind_choice_field(lua_State *L, int index, const char *key, const char *const *choices);
// Raises, with a suggestion, if the table has a key that is not in `keys`, which ends with NULL.
void bind_known_keys(lua_State *L, int index, const char *what, const char *const *keys);
// The same for a last argument that may be left out, and then becomes an empty table.
void bind_options(lua_State *L, int index, const char *what, const char *const *keys);

// Whole values become integers, so that they print as the script wrote them.
void bind_push_number(lua_State *L, double value);
// Sets a field of the table on top.
void bind_set_number(lua_State *L, const char *key, double value);
void bind_push_rect(lua_State *L, Rect rect);
void bind_push_box(lua_State *L, Box box);
void bind_push_point(lua_State *L, Vec2 point);

// A script's file name as a path: inside the game's folder, or content/kit if it starts "kit:".
Path bind_path(lua_State *L, int index, const char *what);
// assets_load, raising on failure with the script's position in front of the loader's message.
AssetId bind_asset(lua_State *L, const AssetType *type, const char *path, const char *options);
// Returns zeroed memory in the arena, or raises.
void *bind_alloc(lua_State *L, size_t size);
