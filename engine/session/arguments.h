// A command's flags and plain arguments.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef enum ExitStatus { EXIT_FINE, EXIT_FAULT, EXIT_USAGE } ExitStatus;

enum { FLAG_LIST_LIMIT = 64 };

typedef struct FlagList {
    const char *items[FLAG_LIST_LIMIT];
    int count;
} FlagList;

// Exactly one of the four targets is set. A name without "--" is a plain argument, taken in turn.
typedef struct Flag {
    const char *name;
    bool *on;
    const char **text;
    int64_t *number; // 0 or more
    FlagList *list;
    bool required;
} Flag;

// `arguments` ends with NULL, and `flags` with one that has no name. A value follows its flag as
// the next argument or after "=". On failure it has told the user.
bool arguments_parse(char **arguments, const Flag *flags);

// Both write to standard error, and return their status.
ExitStatus report_usage(const Error *error);
ExitStatus report_fault(const Error *error);
// For a Warner.
void report_warning(void *user, const char *text);
