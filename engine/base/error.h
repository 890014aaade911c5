// Errors and warnings as text for the user, in the form "path:line: what is wrong". A function that
// can fail takes an Error, fills it in and returns false or NULL; its callers may add to the text
// on the way up. A problem that does not stop the work goes to a Warner instead.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Filled by a function that returns false or NULL. Text that does not fit is cut short.
typedef struct Error {
    char text[4096];
} Error;

// These return false, so that a caller can write `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
// A line of 0 means the file as a whole.
bool error_at(Error *error, const char *path, int line, const char *format, ...) PRINTF_LIKE(4);
bool error_prepend(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_out_of_memory(Error *error);

// A callback that receives warnings. Passing a NULL Warner discards them.
typedef struct Warner {
    void (*report)(void *user, const char *text);
    void *user;
} Warner;

// `text` is a complete message, which already names the file and the line.
void warn_text(const Warner *warner, const char *text);
void warn_at(const Warner *warner, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4);
