#include "cli/tree.h"

#include "base/file.h"
#include "base/path.h"
#include "os/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The chain of folders being walked, innermost first. It detects links that form a loop.
typedef struct Trail {
    const struct Trail *outer;
    const char *folder;
} Trail;

static void ignore_name(void *user, const char *name) {
    (void)user;
    (void)name;
}

static bool walk_from(const char *path, const char *name, const TreeWalk *walk, const Trail *outer,
                      Error *error) {
    if (!path_is_folder(path)) {
        return walk->visit((TreeEntry){path, name, false}, walk->user, error);
    }
    Trail trail = {outer, path};
    for (; outer; outer = outer->outer) {
        if (disk_is_same(outer->folder, path)) {
            return error_at(error, path, 0, "this link leads to a folder that holds it");
        }
    }
    // folder_list would take a folder that cannot be read for an empty one.
    if (!disk_list(path, ignore_name, NULL)) {
        return error_at(error, path, 0, "cannot read: %s", strerror(errno));
    }
    bool ok = walk->visit((TreeEntry){path, name, true}, walk->user, error);
    FolderListing listing = folder_list(path);
    for (int i = 0; ok && i < listing.count; i++) {
        Path inner = path_join(path, listing.names[i]);
        Path inner_name = path_join(name, listing.names[i]);
        if (walk->leave_out && walk->leave_out(inner.text, walk->filter_user)) {
            continue;
        }
        if (strchr(listing.names[i], '\\')) {
            ok = error_at(error, path, 0, "the name '%s' has a backslash; rename it",
                          listing.names[i]);
        } else {
            ok = walk_from(inner.text, inner_name.text, walk, &trail, error);
        }
    }
    folder_listing_free(&listing);
    return ok;
}

bool tree_walk(const char *root, const char *name, const TreeWalk *walk, Error *error) {
    return walk_from(root, name, walk, NULL, error);
}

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

static bool copy_entry(TreeEntry entry, void *user, Error *error) {
    (void)user;
    return entry.is_folder ? folder_make(entry.name, error)
                           : copy_file(entry.path, entry.name, error);
}

bool tree_copy(const char *from, const char *to, TreeFilter *leave_out, const void *user,
               Error *error) {
    TreeWalk walk = {.visit = copy_entry, .leave_out = leave_out, .filter_user = user};
    return tree_walk(from, to, &walk, error);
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
