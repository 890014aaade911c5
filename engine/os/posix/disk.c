#include "os/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

DiskKind disk_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return DISK_NOTHING;
    }
    return S_ISREG(status.st_mode) ? DISK_FILE : S_ISDIR(status.st_mode) ? DISK_FOLDER : DISK_OTHER;
}

bool disk_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

// The mode is read too, because access() lets the superuser write anything.
bool disk_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && ((status.st_mode & 0222) == 0 || access(path, W_OK) != 0);
}

bool disk_is_same(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool disk_real_path(const char *path, char *real, size_t capacity) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved)) {
        return false;
    }
    if (strlen(resolved) >= capacity) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(real, resolved, strlen(resolved) + 1);
    return true;
}

// The status-change time is used because `cp -p` and archives set the modification time back. The
// inode catches a file that was replaced within one step of the clock.
FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStamp){.size = -1};
    }
    uint64_t changed =
        (uint64_t)status.st_ctim.tv_sec * 1000000000 + (uint64_t)status.st_ctim.tv_nsec;
    return (FileStamp){status.st_size, changed + status.st_ino * 0x9E3779B97F4A7C15};
}

FILE *disk_open_to_read(const char *path, int64_t *size) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    struct stat status;
    *size = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
    FILE *stream = fdopen(file, "rb");
    if (!stream) {
        close(file);
    }
    return stream;
}

FILE *disk_open_to_write(const char *path) {
    return fopen(path, "wbe");
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_hard_link(const char *path, const char *new_path) {
    return link(path, new_path) == 0;
}

bool disk_remove(const char *path) {
    return remove(path) == 0;
}

bool disk_make_runnable(const char *path) {
    return chmod(path, 0755) == 0;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool disk_list(const char *folder, DiskVisitor *visit, void *user) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return false;
    }
    for (struct dirent *entry; (entry = readdir(entries));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(user, entry->d_name);
        }
    }
    closedir(entries);
    return true;
}
