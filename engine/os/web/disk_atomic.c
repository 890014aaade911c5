// A page's files are in memory, where no crash can leave half of one. The page copies saves to the
// browser's storage between frames, in one transaction.
#include "os/disk.h"

bool disk_write_atomic(const char *path, const void *bytes, size_t size) {
    FILE *file = disk_open_to_write(path);
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

void disk_remove_abandoned_drafts(const char *path) {
    (void)path;
}
