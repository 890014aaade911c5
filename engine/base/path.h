// File names. A Path is a value, so nothing here allocates.
#pragma once

#include "base/error.h"

typedef struct Path {
    char text[2048];
} Path;

// `name` inside `folder`, or alone if it is absolute, with backslashes turned and `.` and `..`
// folded. A result that does not fit is cut short, and so names no file.
Path path_join(const char *folder, const char *name);
// `name` as the file `holder` means it.
Path path_beside(const char *holder, const char *name);
Path path_folder(const char *path);
// Points into `path`.
const char *path_base_name(const char *path);
// In any letter case; `ending` includes its dot.
bool path_ends_with(const char *path, const char *ending);

// The absolute path with every link resolved. If nothing is there, returns `path` normalised.
Path path_real(const char *path);

bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

// If `path` exists only in another letter case, corrects it and warns. Returns whether it exists.
bool path_find_any_case(Path *path, const Warner *warner);
