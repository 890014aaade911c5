// Parses a command line. A command lists its flags and positional arguments in an array of Flag,
// each of which points at the variable that receives its value.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { FLAG_LIST_LIMIT = 64 };

typedef struct FlagList {
    const char *items[FLAG_LIST_LIMIT];
    int count;
} FlagList;

// Exactly one of the four targets is set. A name without "--" is a positional argument.
typedef struct Flag {
    const char *name;
    bool *on;
    const char **text;
    int64_t *number; // 0 or more
    FlagList *list;
    bool required;
} Flag;

// `arguments` ends with NULL, and `flags` with one that has no name. A value follows its flag as
// the next argument or after "=". On failure it has printed the reason.
bool arguments_parse(char **arguments, const Flag *flags);
