#include "os/system.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fits(long length, size_t capacity) {
    return length >= 0 && (size_t)length < capacity;
}

void system_prepare(void) {
    signal(SIGXFSZ, SIG_IGN);
}

int system_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool system_can_quit(void) {
    return true;
}

bool system_program_path(char *path, size_t capacity) {
    ssize_t length = readlink("/proc/self/exe", path, capacity);
    if (!fits(length, capacity)) {
        return false;
    }
    path[length] = '\0';
    return true;
}

// The XDG specification says to ignore a relative XDG_DATA_HOME.
bool system_user_data_folder(char *path, size_t capacity) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && data[0] == '/') {
        return fits(snprintf(path, capacity, "%s", data), capacity);
    }
    return home && fits(snprintf(path, capacity, "%s/.local/share", *home ? home : "."), capacity);
}

bool system_temporary_folder(const char *name, char *path, size_t capacity) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : P_tmpdir;
    if (!fits(snprintf(path, capacity, "%s/%s-%ld", parent, name, (long)getuid()), capacity)) {
        return false;
    }
    mkdir(path, 0700);
    // Anyone can write in /tmp, so another user could have put a link or a folder there first.
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid();
}
