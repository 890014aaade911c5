// Writes and searches .zip and .tar.gz files, through libarchive.
#pragma once

#include "base/error.h"

typedef enum ArchiveFormat {
    ARCHIVE_TAR_GZ,
    ARCHIVE_ZIP,
} ArchiveFormat;

typedef struct ArchiveFile ArchiveFile;

// Creates the file. `path` must outlive the ArchiveFile. Returns NULL on failure.
ArchiveFile *archive_file_create(const char *path, ArchiveFormat format, Error *error);
// Adds a file, or a folder and all in it, under `name`. Programs are marked as runnable.
bool archive_file_add(ArchiveFile *archive, const char *path, const char *name, Error *error);
// Finishes the file and frees the ArchiveFile. Call it after a failure too.
bool archive_file_close(ArchiveFile *archive, Error *error);

// Whether `path` is an archive with an entry `name`, at its top or inside one folder there.
bool archive_file_holds(const char *path, const char *name);
