// Builds file paths and asks what is at them. A Path is a fixed-size value that is returned and
// copied like a number, so there is nothing to free. Paths are UTF-8; backslashes are accepted, and
// results use forward slashes.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Path {
    char text[2048];
} Path;

// Returns `name` inside `folder`, or `name` alone if it is absolute. The result is normalised: `.`
// and `..` are resolved without looking at the disk. A result that does not fit is truncated.
Path path_join(const char *folder, const char *name);
// Resolves `name` against the folder of the file `holder`, as when a map refers to a tileset.
Path path_beside(const char *holder, const char *name);
Path path_folder(const char *path);
// The last part of the path. The result points into `path`.
const char *path_base_name(const char *path);
// Ignores letter case. `ending` includes the dot, as in ".png".
bool path_ends_with(const char *path, const char *ending);

// The length of the "/" that `path` starts with or, given `has_drives`, of its "C:/", "C:" or
// "//server/share/". It is 0 for a relative path. The other calls here allow drives on Windows
// only.
size_t path_root_length(const char *path, bool has_drives);
bool path_is_absolute(const char *path);

// The absolute path with every link resolved. If nothing is there, returns `path` normalised.
Path path_real(const char *path);

bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

// If `path` exists only in another letter case, corrects it and warns. Returns whether it exists.
bool path_find_any_case(Path *path, const Warner *warner);
