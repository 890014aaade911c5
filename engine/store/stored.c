#include "store/stored.h"

#include "base/file.h"
#include "base/path.h"
#include "os/disk.h"

#include <stdio.h>

static Path with_ending(const char *path, const char *ending) {
    Path result;
    snprintf(result.text, sizeof result.text, "%s%s", path, ending);
    return result;
}

static bool check_contents(const cJSON *root, StoredFormat format, Error *error) {
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(root, "version");
    if (!cJSON_IsNumber(version) || version->valuedouble < 1) {
        return error_set(error, "it has no format version");
    }
    if (version->valuedouble > format.version) {
        return error_set(error,
                         "it is from a newer engine: its format is %g, and this one reads %d",
                         version->valuedouble, format.version);
    }
    return !format.check || format.check(root, error);
}

cJSON *stored_parse(const char *path, const Buffer *text, StoredFormat format, Error *error) {
    cJSON *root = json_parse(path, text->data, text->size, error);
    if (root && !check_contents(root, format, error)) {
        error_prepend(error, "%s: ", path);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

// Returns NULL for a file that is absent, or that it has kept aside.
static cJSON *read_or_keep_aside(const char *path, StoredFormat format, Buffer *text,
                                 const Warner *warner) {
    if (!path_exists(path)) {
        return NULL;
    }
    Error error;
    cJSON *root =
        file_read_text(path, text, &error) ? stored_parse(path, text, format, &error) : NULL;
    if (root) {
        return root;
    }
    Path aside = with_ending(path, ".damaged");
    for (int number = 2; path_exists(aside.text); number++) {
        snprintf(aside.text, sizeof aside.text, "%s.damaged-%d", path, number);
    }
    if (disk_rename(path, aside.text)) {
        error_append(&error, "; the file is kept as %s", aside.text);
    }
    warn_text(warner, error.text);
    return NULL;
}

cJSON *stored_read(const char *path, StoredFormat format, Buffer *text, const Warner *warner) {
    disk_remove_abandoned_drafts(path);
    // A player who deletes the file wants to start again, and not to get the previous one back.
    bool present = path_exists(path);
    cJSON *root = read_or_keep_aside(path, format, text, warner);
    Path previous = with_ending(path, ".previous");
    if (present && !root && (root = read_or_keep_aside(previous.text, format, text, warner))) {
        warn_at(warner, path, 0, "using the previous one in its place");
        if (!path_exists(path)) {
            file_write_atomic(path, text->data, text->size, &(Error){0});
        }
    }
    if (!root) {
        buffer_clear(text);
    }
    return root;
}

// The file itself stays in place throughout, so being killed in here costs only the spare.
static void keep_as_previous(const char *path) {
    if (!path_exists(path)) {
        return;
    }
    Path previous = with_ending(path, ".previous");
    disk_remove(previous.text);
    Buffer copy = {0};
    Error ignored;
    if (!disk_hard_link(path, previous.text) && file_read(path, &copy, &ignored)) {
        file_write_atomic(previous.text, copy.data, copy.size, &ignored);
    }
    buffer_free(&copy);
}

bool stored_write(const char *path, StoredFormat format, const Buffer *text, Error *error) {
    if (text->failed) {
        return error_at(error, path, 0, "cannot write: out of memory");
    }
    if (format.keeps_previous) {
        keep_as_previous(path);
    }
    Path folder = path_folder(path);
    return folder_make(folder.text, error) &&
           file_write_atomic(path, text->data, text->size, error);
}
