// Reads the fields of a map document with type and range checks. A field that is absent or null
// gives the fallback. A field of the wrong type or out of range fails the load at its line, and
// also gives the fallback. XML stores every field as text, so text is accepted for a number or a
// flag. Returned text belongs to the document. Private to level/.
#pragma once

#include "level/loader.h"

// Walks the members of the list `key`, which must be objects.
#define FOR_EACH_NODE(item, parent, key)                                                           \
    for (Node item = node_first(parent, key); (item).json; (item) = node_next(item))

// Fails the load at the node's line. Returns false.
bool node_fail(Node node, const char *format, ...) PRINTF_LIKE(2);
void node_warn(Node node, const char *format, ...) PRINTF_LIKE(2);

// NULL if it is absent or null.
const cJSON *node_field(Node node, const char *key);
// Fails the load if it is absent. Returns whether it is there.
bool node_require(Node node, const char *key);
Node node_with(Node node, const cJSON *json);
Node node_member(Node node, const char *key);
// A walk ends early once the load has failed.
Node node_first(Node node, const char *key);
Node node_next(Node node);

const char *node_text(Node node, const char *key, const char *fallback);
bool node_text_is(Node node, const char *key, const char *text);
bool node_flag(Node node, const char *key, bool fallback);
double node_number(Node node, const char *key, double fallback, double low, double high);
int64_t node_whole(Node node, const char *key, int64_t fallback, int64_t low, int64_t high);
int node_int(Node node, const char *key, int fallback, int low, int high);
// A number within LEVEL_REACH of zero.
double node_pixels(Node node, const char *key, double fallback);
// A number of the list `key`, within LEVEL_REACH of zero.
double node_list_number(Node node, const char *key, int index, double fallback);
// "#rgb", "#rrggbb" or "#aarrggbb"; the "#" is optional. Other text gets only a warning.
Color node_color(Node node, const char *key, Color fallback);

// A number, or text that spells one. NaN for anything else.
double value_number(const cJSON *field);
// Adds `value`, which may be NULL for lack of memory, to an object under `name` or to an array.
void value_add(Loader *loader, cJSON *holder, const char *name, cJSON *value);
cJSON *value_from_color(Color color);
