#include "os/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

static const wchar_t LONG_PREFIX[] = L"\\\\?\\", LONG_SHARE_PREFIX[] = L"\\\\?\\UNC\\";

// Making a folder fails sooner than other calls, since it leaves room for a short file name.
enum { SHORT_PATH_LIMIT = MAX_PATH - 12, PREFIX_ROOM = 8 };

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

WidePath win32_path(const char *path) {
    WidePath given, full;
    DWORD capacity = WIDE_PATH_CAPACITY - PREFIX_ROOM, length = 0;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, WIDE_PATH_CAPACITY)) {
        length = GetFullPathNameW(given.text, capacity, full.text, NULL);
    }
    if (length == 0 || length >= capacity) {
        return (WidePath){L""};
    }
    if (length < SHORT_PATH_LIMIT || starts_with(full.text, LONG_PREFIX)) {
        return full;
    }
    bool is_share = starts_with(full.text, L"\\\\");
    WidePath marked;
    wcscpy(marked.text, is_share ? LONG_SHARE_PREFIX : LONG_PREFIX);
    wcscat(marked.text, full.text + (is_share ? 2 : 0));
    return marked;
}

bool win32_narrow_path(const wchar_t *wide, char *path, size_t capacity) {
    size_t start = 0;
    if (starts_with(wide, LONG_SHARE_PREFIX) && capacity > 1) {
        wide += wcslen(LONG_SHARE_PREFIX) - 1;
        path[start++] = '/';
    } else if (starts_with(wide, LONG_PREFIX)) {
        wide += wcslen(LONG_PREFIX);
    }
    int room = (int)(capacity - start);
    if (room == 0 || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path + start, room, NULL, NULL)) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return true;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    WidePath wide = win32_path(path);
    HANDLE file = CreateFileW(wide.text, access, SHARE_ALL, NULL, disposition, flags, NULL);
    win32_check(file != INVALID_HANDLE_VALUE);
    return file;
}

static int errno_of(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_INVALID_PARAMETER:
        return EINVAL;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    default:
        return EIO;
    }
}

bool win32_check(BOOL succeeded) {
    if (!succeeded) {
        errno = errno_of(GetLastError());
    }
    return succeeded;
}
