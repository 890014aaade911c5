#include "store/stored.h"

#include "base/file.h"
#include "base/path.h"
#include "os/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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

Path stored_unused_name(const char *path, const char *ending) {
    Path name;
    snprintf(name.text, sizeof name.text, "%s.%s", path, ending);
    for (int number = 2; path_exists(name.text); number++) {
        snprintf(name.text, sizeof name.text, "%s.%s-%d", path, ending, number);
    }
    return name;
}

typedef enum Finding { FOUND_NOTHING, FOUND_GOOD, FOUND_DAMAGED, FOUND_UNREADABLE } Finding;

// Sets `root` for a good file, and `error` for a damaged or unreadable one.
static Finding examine(const char *path, StoredFormat format, Buffer *text, cJSON **root,
                       Error *error) {
    buffer_clear(text);
    errno = 0;
    if (!path_exists(path) && (errno == ENOENT || errno == ENOTDIR)) {
        return FOUND_NOTHING;
    }
    errno = 0;
    if (!file_read_text(path, text, error)) {
        // With no error from the system, the bytes were read and are not UTF-8.
        return errno == 0 && text->size > 0 ? FOUND_DAMAGED : FOUND_UNREADABLE;
    }
    *root = stored_parse(path, text, format, error);
    if (*root) {
        return FOUND_GOOD;
    }
    return errno == ENOMEM ? FOUND_UNREADABLE : FOUND_DAMAGED;
}

static void keep_damaged(const char *path, Error *damage, const Warner *warner) {
    Path aside = stored_unused_name(path, "damaged");
    if (disk_rename(path, aside.text)) {
        error_append(damage, "; the file is kept as %s", aside.text);
    }
    warn_text(warner, damage->text);
}

static void warn_unreadable(const Error *error, const Warner *warner) {
    Error message;
    error_set(&message, "%s; the file is left as it is, and this run goes without it", error->text);
    warn_text(warner, message.text);
}

static cJSON *restore_previous(const char *path, StoredFormat format, Buffer *text, Error *damage,
                               const Warner *warner) {
    Path previous = with_ending(path, ".previous");
    cJSON *root = NULL;
    Error error;
    Finding finding = examine(previous.text, format, text, &root, &error);
    if (finding == FOUND_UNREADABLE) {
        // The damaged file stays, so that the next run tries the previous one again.
        warn_text(warner, damage->text);
        warn_unreadable(&error, warner);
        return NULL;
    }
    keep_damaged(path, damage, warner);
    if (finding == FOUND_DAMAGED) {
        keep_damaged(previous.text, &error, warner);
    } else if (finding == FOUND_GOOD) {
        warn_at(warner, path, 0, "using the previous one in its place");
        if (!path_exists(path)) {
            file_write_atomic(path, text->data, text->size, &error);
        }
    }
    return root;
}

cJSON *stored_read(const char *path, StoredFormat format, Buffer *text, const Warner *warner) {
    disk_remove_abandoned_drafts(path);
    cJSON *root = NULL;
    Error error;
    // A player who deletes the file wants to start again, and not to get the previous one back.
    Finding finding = examine(path, format, text, &root, &error);
    if (finding == FOUND_UNREADABLE) {
        warn_unreadable(&error, warner);
    } else if (finding == FOUND_DAMAGED) {
        root = restore_previous(path, format, text, &error, warner);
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
    Buffer old = {0};
    bool replaceable = !path_is_file(path) || file_read(path, &old, error);
    buffer_free(&old);
    if (!replaceable) {
        return false;
    }
    if (format.keeps_previous) {
        keep_as_previous(path);
    }
    Path folder = path_folder(path);
    return folder_make(folder.text, error) &&
           file_write_atomic(path, text->data, text->size, error);
}

bool stored_remove(const char *path, Error *error) {
    Path previous = with_ending(path, ".previous");
    if (!path_exists(path)) {
        return true;
    }
    // A killed write can leave both names on one file, and renaming would then do nothing.
    disk_remove(previous.text);
    if (!disk_rename(path, previous.text)) {
        return error_at(error, path, 0, "cannot delete: %s", strerror(errno));
    }
    return true;
}
