// The string functions that standard C lacks. Letter case is ignored for ASCII letters only, so the
// answers are the same on every system and in every locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The caller frees the copy. Returns NULL when memory runs out.
char *string_copy(const char *text);
// The length in bytes, or `limit` if the text is longer.
size_t string_length_up_to(const char *text, size_t limit);
bool string_equal_any_case(const char *first, const char *second);
// Returns where `word` first occurs in `text`, or NULL.
const char *string_find_any_case(const char *text, const char *word);
