// What the files of this folder share: the system's header, and the conversions between its UTF-16
// text and error codes and the engine's UTF-8 and errno.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stdint.h>

enum { WIDE_PATH_CAPACITY = 4096 };

// Lets other programs, such as an editor, do anything to a file while it is open here.
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// A path as the system takes it: absolute, and marked as long if it is over MAX_PATH.
typedef struct WidePath {
    wchar_t text[WIDE_PATH_CAPACITY];
} WidePath;

// A path that cannot be converted becomes empty, which every call refuses as not found.
WidePath win32_path(const char *path);
// Writes a path from the system as UTF-8 with forward slashes. Fails if it does not fit.
bool win32_narrow_path(const wchar_t *wide, char *path, size_t capacity);

// CreateFileW with SHARE_ALL, for a file or a folder. Sets errno on failure.
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);
// Returns whether a call succeeded. If it did not, sets errno from GetLastError.
bool win32_check(BOOL succeeded);
