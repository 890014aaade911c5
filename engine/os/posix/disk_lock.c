#include "os/clock.h"
#include "os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

static const double PATIENCE_SECONDS = 2, RETRY_SECONDS = 0.002;

struct FolderLock {
    int folder;
};

// A blocking flock would wait for ever on a copy that was suspended while it held the lock.
static bool acquire(int folder) {
    double deadline = clock_now() + PATIENCE_SECONDS;
    while (flock(folder, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK || clock_now() > deadline) {
            return false;
        }
        clock_sleep_until(clock_now() + RETRY_SECONDS);
    }
    return true;
}

FolderLock *disk_lock_folder(const char *folder) {
    int opened = open(folder, O_RDONLY | O_CLOEXEC);
    if (opened < 0) {
        return NULL;
    }
    FolderLock *lock = acquire(opened) ? malloc(sizeof *lock) : NULL;
    if (!lock) {
        close(opened);
        return NULL;
    }
    lock->folder = opened;
    return lock;
}

void disk_unlock_folder(FolderLock *lock) {
    if (lock) {
        close(lock->folder);
        free(lock);
    }
}
