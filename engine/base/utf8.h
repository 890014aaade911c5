// Decodes UTF-8 one code point at a time. Invalid bytes are replaced rather than refused, so any
// string can be measured and drawn.
#pragma once

#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

// Returns the code point at *text, which is before `end`, and steps past it. A byte that starts no
// valid sequence is stepped over alone, and reads as UTF8_REPLACEMENT.
uint32_t utf8_next(const char **text, const char *end);
