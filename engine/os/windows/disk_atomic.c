// Replacing a file so that it is never seen half written. The draft of PATH is PATH.PID.new.
#include "os/disk.h"

#include "os/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_all(HANDLE file, const char *bytes, size_t size) {
    while (size > 0) {
        DWORD written, wanted = size < INT32_MAX ? (DWORD)size : INT32_MAX;
        if (!win32_check(WriteFile(file, bytes, wanted, &written, NULL))) {
            return false;
        }
        bytes += written;
        size -= written;
    }
    return true;
}

static bool write_file(const char *path, DWORD disposition, const void *bytes, size_t size) {
    HANDLE file = win32_open(path, GENERIC_WRITE, disposition, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool ok = write_all(file, bytes, size) &&
              (GetFileType(file) != FILE_TYPE_DISK || win32_check(FlushFileBuffers(file)));
    CloseHandle(file);
    return ok;
}

// The new file takes its permissions from its folder, as nearly every file on Windows does.
bool disk_write_atomic(const char *path, const void *bytes, size_t size) {
    DiskKind kind = disk_kind(path);
    if (kind == DISK_FOLDER) {
        errno = EISDIR;
        return false;
    }
    if (kind == DISK_OTHER) {
        return write_file(path, OPEN_EXISTING, bytes, size);
    }
    char resolved[WIDE_PATH_CAPACITY];
    const char *target = disk_real_path(path, resolved, sizeof resolved) ? resolved : path;
    char draft[WIDE_PATH_CAPACITY + 32];
    snprintf(draft, sizeof draft, "%s.%lu.new", target, GetCurrentProcessId());
    if (write_file(draft, CREATE_ALWAYS, bytes, size) && disk_rename(draft, target)) {
        return true;
    }
    int cause = errno;
    disk_remove(draft);
    errno = cause;
    return false;
}

static bool has_ended(DWORD process_id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, process_id);
    if (!process) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

typedef struct Original {
    const char *path, *name;
} Original;

static void remove_if_abandoned(void *user, const char *name) {
    const Original *original = user;
    size_t length = strlen(original->name);
    if (strncmp(name, original->name, length) != 0 || name[length] != '.') {
        return;
    }
    char *rest;
    long writer = strtol(name + length + 1, &rest, 10);
    if (writer > 0 && strcmp(rest, ".new") == 0 && has_ended((DWORD)writer)) {
        char draft[WIDE_PATH_CAPACITY];
        snprintf(draft, sizeof draft, "%s%s", original->path, name + length);
        disk_remove(draft);
    }
}

void disk_remove_abandoned_drafts(const char *path) {
    const char *slash = strrchr(path, '/');
    Original original = {path, slash ? slash + 1 : path};
    char folder[WIDE_PATH_CAPACITY];
    snprintf(folder, sizeof folder, "%.*s.", (int)(original.name - path), path);
    disk_list(folder, remove_if_abandoned, &original);
}
