#include "cli/tree.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// The folders that a copy is inside of.
typedef struct Trail {
    const struct Trail *outer;
    struct stat folder;
} Trail;

typedef struct Copy {
    TreeFilter *leave_out;
    const void *user;
    Error *error;
} Copy;

static bool copy_file(const char *from, const char *to, Error *error) {
    Buffer bytes = {0};
    bool ok = file_read(from, &bytes, error);
    FILE *file = ok ? fopen(to, "wb") : NULL;
    bool written = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    written = file && fclose(file) == 0 && written;
    ok = ok && (written || error_at(error, to, 0, "cannot write: %s", strerror(errno)));
    buffer_free(&bytes);
    return ok;
}

static bool copy_any(const Copy *copy, const char *from, const char *to, const Trail *outer) {
    Trail trail = {.outer = outer};
    if (stat(from, &trail.folder) != 0 || !S_ISDIR(trail.folder.st_mode)) {
        return copy_file(from, to, copy->error);
    }
    for (; outer; outer = outer->outer) {
        if (outer->folder.st_ino == trail.folder.st_ino &&
            outer->folder.st_dev == trail.folder.st_dev) {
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

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

bool tree_remove(const char *path, Error *error) {
    return nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           error_at(error, path, 0, "cannot remove: %s", strerror(errno));
}

bool tree_is_vacant(const char *path) {
    FolderListing listing = folder_list(path);
    bool empty = listing.count == 0;
    folder_listing_free(&listing);
    return empty && !path_is_file(path);
}
