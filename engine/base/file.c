#include "base/file.h"

#include "base/path.h"
#include "base/string.h"
#include "os/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool system_error(Error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

static bool read_open_file(FILE *file, int64_t size, const char *path, Buffer *contents,
                           Error *error) {
    if (size < 0) {
        return error_at(error, path, 0, "cannot read: it is not a regular file");
    }
    if (size > FILE_SIZE_LIMIT) {
        return error_at(error, path, 0, "the file is larger than the limit of %d MiB",
                        FILE_SIZE_LIMIT >> 20);
    }
    buffer_free(contents);
    contents->data = malloc((size_t)size + 1);
    if (!contents->data) {
        return error_at(error, path, 0, "cannot read: out of memory");
    }
    contents->capacity = (size_t)size + 1;
    setvbuf(file, NULL, _IONBF, 0); // one read needs no buffer in between
    contents->size = fread(contents->data, 1, (size_t)size, file);
    contents->data[contents->size] = '\0';
    if (ferror(file)) {
        return system_error(error, path, "read");
    }
    return true;
}

bool file_read(const char *path, Buffer *contents, Error *error) {
    int64_t size;
    FILE *file = disk_open_to_read(path, &size);
    if (!file) {
        return system_error(error, path, "read");
    }
    bool ok = read_open_file(file, size, path, contents, error);
    fclose(file);
    return ok;
}

bool file_read_text(const char *path, Buffer *contents, Error *error) {
    if (!file_read(path, contents, error)) {
        return false;
    }
    const char *text = contents->data;
    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0) {
        return error_at(error, path, 1, "the file is UTF-16; save it as UTF-8");
    }
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        contents->size -= 3;
        memmove(contents->data, text + 3, contents->size + 1);
    }
    return true;
}

bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error) {
    if (!disk_write_atomic(path, bytes, size)) {
        return system_error(error, path, "write");
    }
    return true;
}

bool file_check_writable(const char *path, Error *error) {
    DiskKind kind = disk_kind(path);
    if (kind == DISK_FOLDER) {
        return error_at(error, path, 0, "cannot write: it is a folder");
    }
    if (disk_is_read_only(path)) {
        return error_at(error, path, 0, "cannot write: it is read-only");
    }
    if (kind == DISK_OTHER) {
        return true;
    }
    // Replacing a file makes a new one in its folder, so the test makes one too.
    Path probe = path_real(path);
    char name[sizeof probe.text + 16];
    snprintf(name, sizeof name, "%s%s", kind == DISK_FILE ? probe.text : path, ".write-test");
    FILE *file = disk_open_to_write(name);
    if (!file) {
        return system_error(error, path, "write");
    }
    fclose(file);
    disk_remove(name);
    return true;
}

bool folder_make(const char *path, Error *error) {
    Path route = path_join(".", path);
    for (char *slash = route.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        disk_make_folder(route.text);
        *slash = '/';
    }
    if (disk_make_folder(route.text)) {
        return true;
    }
    // It is looked for last, since another process may be making it at the same moment.
    int cause = errno;
    if (path_is_folder(route.text)) {
        return true;
    }
    errno = cause;
    return system_error(error, path, "make the folder");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_name(void *user, const char *name) {
    FolderListing *listing = user;
    if (array_reserve(&listing->names, &listing->capacity, listing->count + 1, sizeof(char *)) &&
        (listing->names[listing->count] = string_copy(name))) {
        listing->count++;
    }
}

FolderListing folder_list(const char *path) {
    FolderListing listing = {0};
    disk_list(path, add_name, &listing);
    if (listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof(char *), compare_names);
    }
    return listing;
}

void folder_listing_free(FolderListing *listing) {
    for (int i = 0; i < listing->count; i++) {
        free(listing->names[i]);
    }
    free(listing->names);
    *listing = (FolderListing){0};
}
