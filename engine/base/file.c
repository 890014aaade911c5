#include "base/file.h"

#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_error(Error *error, const char *path, const char *action) {
    return error_at(error, path, 0, "cannot %s: %s", action, strerror(errno));
}

static bool read_open_file(int file, const char *path, Buffer *contents, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return error_at(error, path, 0, "cannot read: it is not a regular file");
    }
    if (status.st_size > FILE_SIZE_LIMIT) {
        return error_at(error, path, 0, "the file is larger than the limit of %d MiB",
                        FILE_SIZE_LIMIT >> 20);
    }
    size_t size = (size_t)status.st_size;
    buffer_free(contents);
    contents->data = malloc(size + 1);
    if (!contents->data) {
        return error_at(error, path, 0, "cannot read: out of memory");
    }
    contents->capacity = size + 1;
    ssize_t got = 1;
    while (contents->size < size && got > 0) {
        got = read(file, contents->data + contents->size, size - contents->size);
        contents->size += got > 0 ? (size_t)got : 0;
    }
    contents->data[contents->size] = '\0';
    return got >= 0 || system_error(error, path, "read");
}

bool file_read(const char *path, Buffer *contents, Error *error) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return system_error(error, path, "read");
    }
    bool ok = read_open_file(file, path, contents, error);
    close(file);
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

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) {
            return false;
        }
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

static void sync_folder_of(const char *path) {
    Path parent = path_folder(path);
    int folder = open(parent.text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

// A device or a pipe must be written to, never replaced.
static bool write_in_place(const char *path, const void *bytes, size_t size, Error *error) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    bool ok = (file >= 0 && write_all(file, bytes, size)) || system_error(error, path, "write");
    if (file >= 0) {
        close(file);
    }
    return ok;
}

bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat old;
    bool replacing = stat(path, &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, size, error);
    }
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.new", target, (long)getpid());
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return system_error(error, path, "write");
    }
    if (replacing) {
        fchmod(file, old.st_mode & 0777);
    }
    bool ok = (write_all(file, bytes, size) && fsync(file) == 0 && rename(draft, target) == 0) ||
              system_error(error, path, "write");
    close(file);
    if (ok) {
        sync_folder_of(target);
    } else {
        unlink(draft);
    }
    return ok;
}

bool folder_make(const char *path, Error *error) {
    Path route = path_join(".", path);
    for (char *slash = route.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(route.text, 0777);
        *slash = '/';
    }
    return path_is_folder(route.text) || mkdir(route.text, 0777) == 0 ||
           system_error(error, path, "make the folder");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

FolderListing folder_list(const char *path) {
    FolderListing listing = {0};
    DIR *folder = opendir(path);
    if (!folder) {
        return listing;
    }
    int capacity = 0;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            array_reserve(&listing.names, &capacity, listing.count + 1, sizeof(char *)) &&
            (listing.names[listing.count] = strdup(entry->d_name))) {
            listing.count++;
        }
    }
    closedir(folder);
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
