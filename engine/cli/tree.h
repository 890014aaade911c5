// Copies and removes whole folders, for `corbel new` and `corbel pack`.
#pragma once

#include "base/error.h"

// Says whether to leave out the file or folder at `path`.
typedef bool TreeFilter(const char *path, const void *user);

// Copies a file, or a folder and all in it, following symbolic links.
// `leave_out` may be NULL.
bool tree_copy(const char *from, const char *to, TreeFilter *leave_out, const void *user,
               Error *error);
// Never follows a symbolic link. Succeeds if nothing is at `path`.
bool tree_remove(const char *path, Error *error);
// Whether `path` is an empty folder or does not exist, so that a copy would overwrite nothing.
bool tree_is_vacant(const char *path);
