// Regular expressions in the POSIX extended syntax. Tiled's world files use them to pick out maps
// by file name.
#pragma once

#include <stdbool.h>

enum { REGEX_GROUP_LIMIT = 9 };

typedef struct Regex Regex;

// The part of the text that a pair of parentheses matched. `start` is NULL if it took no part.
typedef struct RegexGroup {
    const char *start;
    int length;
} RegexGroup;

// Returns NULL if the pattern is malformed or has too many groups, or if memory runs out.
Regex *regex_create(const char *pattern);
// `regex` may be NULL.
void regex_destroy(Regex *regex);
int regex_group_count(const Regex *regex);
// Finds the first match anywhere in `text`, and fills in regex_group_count() groups.
bool regex_find(const Regex *regex, const char *text, RegexGroup *groups);
