// A page's files are its own. The page itself settles which tab keeps the saves.
#include "os/disk.h"

FolderLock *disk_lock_folder(const char *folder) {
    (void)folder;
    return NULL;
}

void disk_unlock_folder(FolderLock *lock) {
    (void)lock;
}
