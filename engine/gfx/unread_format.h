// Names a file whose format the engine does not read, and says how to convert it.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct UnreadFormat {
    const char *name; // with its article; NULL ends a list
    const char *mark; // bytes that such a file has at `mark_at`, or NULL
    size_t mark_at;
    const char *extension; // tried when no format's mark is found; may be NULL
} UnreadFormat;

// Sets the error and returns true if the file has one of `formats`, or is a Git LFS pointer.
bool unread_format_explain(const UnreadFormat *formats, const char *advice, const char *path,
                           const void *bytes, size_t size, Error *error);
