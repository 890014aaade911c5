// Reads and writes whole files, and makes and lists folders. Every error message begins with the
// path, so callers can show it to the user as it is.
#pragma once

#include "base/buffer.h"

enum { FILE_SIZE_LIMIT = 256 << 20 };

// Replaces what `contents` holds. The caller frees `contents`, even after a failure. Anything but a
// regular file of at most FILE_SIZE_LIMIT bytes is refused before memory is allocated.
bool file_read(const char *path, Buffer *contents, Error *error);
// Like file_read, but removes a UTF-8 byte order mark. A file with a UTF-16 mark is refused, with a
// message that says so.
bool file_read_text(const char *path, Buffer *contents, Error *error);

// Writes a new file, syncs it and renames it over `path`, so that a crash or a full disk leaves
// the old one whole. Follows a symbolic link and keeps the old file's permissions.
bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error);

// Finds out, before the work begins, whether its result can be written to `path`. It leaves a file
// that is already there as it is.
bool file_check_writable(const char *path, Error *error);

// Makes the folder and any missing parents.
bool folder_make(const char *path, Error *error);

typedef struct FolderListing {
    char **names; // in byte order, without "." and ".."
    int count, capacity;
} FolderListing;

// A folder that cannot be read gives an empty listing. Free the result with folder_listing_free.
FolderListing folder_list(const char *path);
void folder_listing_free(FolderListing *listing);
