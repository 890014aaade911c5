#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 0))) static void append(Error *error, const char *format,
                                                         va_list arguments) {
    size_t used = strlen(error->text);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
}

#define APPEND_ARGUMENTS(error, format)                                                            \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        append(error, format, arguments);                                                          \
        va_end(arguments);                                                                         \
    } while (0)

bool error_append(Error *error, const char *format, ...) {
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool error_set(Error *error, const char *format, ...) {
    error->text[0] = '\0';
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool error_at(Error *error, const char *path, int line, const char *format, ...) {
    if (line > 0) {
        error_set(error, "%s:%d: ", path, line);
    } else {
        error_set(error, "%s: ", path);
    }
    APPEND_ARGUMENTS(error, format);
    return false;
}

bool error_prepend(Error *error, const char *format, ...) {
    Error cause = *error;
    error->text[0] = '\0';
    APPEND_ARGUMENTS(error, format);
    return error_append(error, "%s", cause.text);
}

bool error_out_of_memory(Error *error) {
    return error_set(error, "out of memory");
}

void warn_text(const Warner *warner, const char *text) {
    if (warner && warner->report) {
        warner->report(warner->user, text);
    }
}

void warn_at(const Warner *warner, const char *path, int line, const char *format, ...) {
    Error warning;
    error_at(&warning, path, line, "warning: ");
    APPEND_ARGUMENTS(&warning, format);
    warn_text(warner, warning.text);
}
