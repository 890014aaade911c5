// Replacing a file so that it is never seen half written. The draft of PATH is PATH.PID.new.
#include "os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A path split at its last slash.
typedef struct Place {
    char folder[PATH_MAX]; // ends with a slash
    const char *name;
} Place;

static Place place_of(const char *path) {
    const char *slash = strrchr(path, '/');
    Place place = {"./", slash ? slash + 1 : path};
    if (slash) {
        snprintf(place.folder, sizeof place.folder, "%.*s", (int)(place.name - path), path);
    }
    return place;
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

// A rename reaches the disk only when its folder does.
static void sync_folder_of(const char *path) {
    Place place = place_of(path);
    int folder = open(place.folder, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool write_in_place(const char *path, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool ok = write_all(file, bytes, size);
    int cause = errno;
    close(file);
    errno = cause;
    return ok;
}

bool disk_write_atomic(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool replacing = stat(path, &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, size);
    }
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.new", target, (long)getpid());
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    if (replacing) {
        fchmod(file, old.st_mode & 0777);
    }
    bool ok = write_all(file, bytes, size) && fsync(file) == 0 && rename(draft, target) == 0;
    int cause = errno;
    close(file);
    if (ok) {
        sync_folder_of(target);
    } else {
        unlink(draft);
    }
    errno = cause;
    return ok;
}

static void remove_if_abandoned(void *user, const char *name) {
    const Place *original = user;
    size_t length = strlen(original->name);
    if (strncmp(name, original->name, length) != 0 || name[length] != '.') {
        return;
    }
    char *rest;
    long writer = strtol(name + length + 1, &rest, 10);
    if (writer > 0 && strcmp(rest, ".new") == 0 && kill((pid_t)writer, 0) != 0 && errno == ESRCH) {
        char draft[PATH_MAX + NAME_MAX];
        snprintf(draft, sizeof draft, "%s%s", original->folder, name);
        unlink(draft);
    }
}

void disk_remove_abandoned_drafts(const char *path) {
    Place original = place_of(path);
    disk_list(original.folder, remove_if_abandoned, &original);
}
