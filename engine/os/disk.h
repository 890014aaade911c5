// Files and folders as the system sees them. Paths are UTF-8 with forward slashes, streams are
// binary, and symbolic links are followed unless a comment says otherwise. A call that fails
// returns false or NULL and sets errno. Most code wants base/file.h and base/path.h, which are
// built on these calls and write messages for the user.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// Whether a path may begin with a drive, as in C:/games, or a share, as in //server/games.
#ifdef _WIN32
enum { DISK_HAS_DRIVES = true };
#else
enum { DISK_HAS_DRIVES = false };
#endif

typedef enum DiskKind {
    DISK_NOTHING,
    DISK_FILE,
    DISK_FOLDER,
    DISK_OTHER, // a device or a pipe
} DiskKind;

DiskKind disk_kind(const char *path);
// Whether the last part of `path` is itself a symbolic link.
bool disk_is_link(const char *path);
// Whether the file is marked read-only, or this user may not write to it. disk_write_atomic asks
// only the folder's permission, so it would replace such a file.
bool disk_is_read_only(const char *path);
// Whether both paths exist and lead to one file or folder.
bool disk_is_same(const char *first, const char *second);
// Writes the absolute path with every link resolved. Fails if nothing is there or it does not fit.
bool disk_real_path(const char *path, char *real, size_t capacity);

// Tells one version of a file from the next without reading it. A folder's stamp changes when an
// entry is added or removed. Two writes within a few milliseconds may leave the same stamp.
typedef struct FileStamp {
    int64_t size;     // in bytes, or -1 if nothing is there
    uint64_t version; // has no order and no meaning; only compare it
} FileStamp;

FileStamp file_stamp(const char *path);

static inline bool file_stamps_equal(FileStamp first, FileStamp second) {
    return first.size == second.size && first.version == second.version;
}

// Never waits, even for a named pipe. Sets `size` to the length in bytes, or to -1 for anything
// but a regular file. Close the stream with fclose.
FILE *disk_open_to_read(const char *path, int64_t *size);
// Creates the file or empties it. Close the stream with fclose.
FILE *disk_open_to_write(const char *path);

// Writes a draft beside the file, flushes it to the disk and renames it over the file, so that a
// crash or a full disk leaves the old contents whole. The file keeps its permissions. A device or
// a pipe is written to directly.
bool disk_write_atomic(const char *path, const void *bytes, size_t size);
// Deletes the drafts of `path` left by processes that were killed inside disk_write_atomic.
void disk_remove_abandoned_drafts(const char *path);

// Makes copies of the program take turns in a folder. It waits up to two seconds for another
// process to let go. It returns NULL if there is no lock to be had, and the caller goes on without.
typedef struct FolderLock FolderLock;
FolderLock *disk_lock_folder(const char *folder);
// `lock` may be NULL. A process that ends lets go of its locks.
void disk_unlock_folder(FolderLock *lock);

// Replaces a file that is already at `to`.
bool disk_rename(const char *from, const char *to);
// Gives the file a second name without copying it. Some file systems cannot.
bool disk_hard_link(const char *path, const char *new_path);
// Removes a file, an empty folder, or a link (never the link's target).
bool disk_remove(const char *path);
bool disk_make_runnable(const char *path);
// Makes one folder, whose parent must exist.
bool disk_make_folder(const char *path);

// Calls `visit` with the name of each entry except "." and "..", in no particular order.
typedef void DiskVisitor(void *user, const char *name);
bool disk_list(const char *folder, DiskVisitor *visit, void *user);
