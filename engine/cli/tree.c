#include "cli/tree.h"

#include "base/file.h"
#include "base/path.h"
#include "os/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The chain of folders being copied, innermost first. It detects links that form a loop.
typedef struct Trail {
    const struct Trail *outer;
    const char *folder;
} Trail;

typedef struct Copy {
    TreeFilter *leave_out;
    const void *user;
    Error *error;
} Copy;

static bool copy_file(const char *from, const char *to, Error *error) {
    Buffer bytes = {0};
    bool ok = file_read(from, &bytes, error);
    FILE *file = ok ? disk_open_to_write(to) : NULL;
    bool written = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    written = file && fclose(file) == 0 && written;
    if (ok && !written) {
        ok = error_at(error, to, 0, "cannot write: %s", strerror(errno));
    }
    buffer_free(&bytes);
    return ok;
}

static bool copy_any(const Copy *copy, const char *from, const char *to, const Trail *outer) {
    Trail trail = {outer, from};
    if (!path_is_folder(from)) {
        return copy_file(from, to, copy->error);
    }
    for (; outer; outer = outer->outer) {
        if (disk_is_same(outer->folder, from)) {
            return error_at(copy->error, from, 0, "this link leads to a folder that holds it");
        }
    }
    bool ok = folder_make(to, copy->error);
    FolderListing listing = folder_list(from);
    for (int i = 0; ok && i < listing.count; i++) {
        Path source = path_join(from, listing.names[i]), target = path_join(to, listing.names[i]);
        bool wanted = !copy->leave_out || !copy->leave_out(source.text, copy->user);
        ok = !wanted || copy_any(copy, source.text, target.text, &trail);
    }
    folder_listing_free(&listing);
    return ok;
}

bool tree_copy(const char *from, const char *to, TreeFilter *leave_out, const void *user,
               Error *error) {
    return copy_any(&(Copy){leave_out, user, error}, from, to, NULL);
}

bool tree_remove(const char *path, Error *error) {
    FolderListing listing = disk_is_link(path) ? (FolderListing){0} : folder_list(path);
    bool ok = true;
    for (int i = 0; ok && i < listing.count; i++) {
        // path_join would take a backslash in the name as a separator, and could leave the folder.
        Buffer entry = {0};
        buffer_printf(&entry, "%s/%s", path, listing.names[i]);
        ok = entry.failed ? error_out_of_memory(error) : tree_remove(entry.data, error);
        buffer_free(&entry);
    }
    folder_listing_free(&listing);
    if (ok && !disk_remove(path) && errno != ENOENT) {
        return error_at(error, path, 0, "cannot remove: %s", strerror(errno));
    }
    return ok;
}

bool tree_is_vacant(const char *path) {
    FolderListing listing = folder_list(path);
    bool empty = listing.count == 0;
    folder_listing_free(&listing);
    return empty && !path_is_file(path);
}
