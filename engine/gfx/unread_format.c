#include "gfx/unread_format.h"

#include "base/path.h"

#include <string.h>

static bool has_mark(const char *bytes, size_t size, const UnreadFormat *format) {
    return format->mark && size >= format->mark_at + strlen(format->mark) &&
           memcmp(bytes + format->mark_at, format->mark, strlen(format->mark)) == 0;
}

static const char *name_of(const UnreadFormat *formats, const char *path, const char *bytes,
                           size_t size) {
    const char *by_extension = NULL;
    for (const UnreadFormat *format = formats; format->name; format++) {
        if (has_mark(bytes, size, format)) {
            return format->name;
        }
        if (format->extension && path_ends_with(path, format->extension)) {
            by_extension = format->name;
        }
    }
    return by_extension;
}

bool unread_format_explain(const UnreadFormat *formats, const char *advice, const char *path,
                           const void *bytes, size_t size, Error *error) {
    if (has_mark(bytes, size, &(UnreadFormat){.mark = "version https://git-lfs"})) {
        error_at(error, path, 0, "a Git LFS pointer, not the file itself; run 'git lfs pull'");
        return true;
    }
    const char *name = name_of(formats, path, bytes, size);
    if (name) {
        error_at(error, path, 0, "%s cannot be read; %s", name, advice);
    }
    return name != NULL;
}
