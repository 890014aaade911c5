// Whole files in and out. Errors begin with the file's path.
#pragma once

#include "base/buffer.h"

enum { FILE_SIZE_LIMIT = 256 << 20 };

// Replaces what `contents` holds; the caller frees it, after a failure too. Refuses anything but a
// regular file within the limit before taking memory.
bool file_read(const char *path, Buffer *contents, Error *error);
// As file_read, less a UTF-8 byte order mark. UTF-16 with a mark is refused by name.
bool file_read_text(const char *path, Buffer *contents, Error *error);

// Writes a new file, syncs it and renames it over `path`, so that a crash or a full disk leaves
// the old one whole. Follows a symbolic link and keeps the old file's permissions.
bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error);

// Makes the folder and any missing parents.
bool folder_make(const char *path, Error *error);

typedef struct FolderListing {
    char **names; // in byte order, without "." and ".."
    int count, capacity;
} FolderListing;

// A folder that cannot be read lists as empty.
FolderListing folder_list(const char *path);
void folder_listing_free(FolderListing *listing);
