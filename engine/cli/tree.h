// Walks, copies and removes whole folders, for `corbel new` and `corbel pack`.
#pragma once

#include "base/error.h"

// Says whether to leave out the file or folder at `path`.
typedef bool TreeFilter(const char *path, const void *user);

typedef struct TreeEntry {
    const char *path;
    const char *name; // the walk's `name`, followed by the path from the walk's root
    bool is_folder;
} TreeEntry;

typedef struct TreeWalk {
    // Sees a folder before what it holds. Returns false to stop the walk with an error.
    bool (*visit)(TreeEntry entry, void *user, Error *error);
    void *user;
    TreeFilter *leave_out; // may be NULL; never asked about the root
    const void *filter_user;
} TreeWalk;

// Visits a file, or a folder and all in it in order of name, following symbolic links. A folder
// that cannot be read, and a link that forms a loop, are errors.
bool tree_walk(const char *root, const char *name, const TreeWalk *walk, Error *error);
// Copies what tree_walk would visit. `leave_out` may be NULL.
bool tree_copy(const char *from, const char *to, TreeFilter *leave_out, const void *user,
               Error *error);
// Never follows a symbolic link. Succeeds if nothing is at `path`.
bool tree_remove(const char *path, Error *error);
// Whether `path` is an empty folder or does not exist, so that a copy would overwrite nothing.
bool tree_is_vacant(const char *path);
