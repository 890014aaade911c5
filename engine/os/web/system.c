// The page unpacks the game into a file system in memory, as /data beside a program at the root.
#include "os/system.h"

#include <stdio.h>
#include <sys/stat.h>

static bool write_path(char *path, size_t capacity, const char *name) {
    return (size_t)snprintf(path, capacity, "/%s", name) < capacity;
}

void system_prepare(void) {
}

int system_processor_count(void) {
    return 1;
}

bool system_can_quit(void) {
    return false;
}

bool system_program_path(char *path, size_t capacity) {
    return write_path(path, capacity, "player");
}

bool system_user_data_folder(char *path, size_t capacity) {
    return write_path(path, capacity, "saves");
}

bool system_temporary_folder(const char *name, char *path, size_t capacity) {
    if (!write_path(path, capacity, name)) {
        return false;
    }
    mkdir(path, 0700);
    return true;
}
