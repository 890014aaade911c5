// Windows cannot lock a folder, so the lock is a mutex named after the folder's identity. The
// thread that takes it must be the one to let go.
#include "os/disk.h"

#include "os/windows/win32.h"

#include <stdlib.h>

enum { PATIENCE_MS = 2000 };

struct FolderLock {
    HANDLE mutex;
};

static HANDLE mutex_of(const char *folder) {
    HANDLE opened =
        win32_open(folder, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (opened == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    BY_HANDLE_FILE_INFORMATION info = {0};
    GetFileInformationByHandle(opened, &info);
    CloseHandle(opened);
    char name[64];
    snprintf(name, sizeof name, "corbel-folder-%lx-%lx-%lx", info.dwVolumeSerialNumber,
             info.nFileIndexHigh, info.nFileIndexLow);
    return CreateMutexA(NULL, FALSE, name);
}

FolderLock *disk_lock_folder(const char *folder) {
    FolderLock *lock = malloc(sizeof *lock);
    HANDLE mutex = lock ? mutex_of(folder) : NULL;
    DWORD result = mutex ? WaitForSingleObject(mutex, PATIENCE_MS) : WAIT_FAILED;
    // An abandoned mutex was held by a process that has ended, and is now ours.
    if (result == WAIT_OBJECT_0 || result == WAIT_ABANDONED) {
        lock->mutex = mutex;
        return lock;
    }
    if (mutex) {
        CloseHandle(mutex);
    }
    free(lock);
    return NULL;
}

void disk_unlock_folder(FolderLock *lock) {
    if (lock) {
        ReleaseMutex(lock->mutex);
        CloseHandle(lock->mutex);
        free(lock);
    }
}
