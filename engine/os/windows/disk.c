#include "os/disk.h"

#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

// A virus scanner or the search indexer opens each new file for a moment, and until it lets go the
// file cannot be renamed or replaced.
enum { RENAME_TRIES = 20, RENAME_PAUSE_MS = 10 };

typedef struct Status {
    DiskKind kind;
    int64_t size;
    uint64_t volume, index; // together, the file's identity
    uint64_t changed, written;
} Status;

static HANDLE open_to_ask(const char *path) {
    return win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static Status status_of_handle(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION info;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &info)) {
        return (Status){.kind = DISK_OTHER};
    }
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    return (Status){
        .kind = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
        .size = (int64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow,
        .volume = info.dwVolumeSerialNumber,
        .index = (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow,
        .changed = (uint64_t)times.ChangeTime.QuadPart,
        .written = (uint64_t)times.LastWriteTime.QuadPart,
    };
}

static Status status_of(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return (Status){.kind = DISK_NOTHING, .size = -1};
    }
    Status status = status_of_handle(file);
    CloseHandle(file);
    return status;
}

// Opening a file is slow on Windows, so only a link or a device, such as NUL, is opened.
DiskKind disk_kind(const char *path) {
    WidePath wide = win32_path(path);
    bool is_device = wcsncmp(wide.text, L"\\\\.\\", 4) == 0;
    DWORD attributes = is_device ? 0 : GetFileAttributesW(wide.text);
    if (!win32_check(attributes != INVALID_FILE_ATTRIBUTES)) {
        return DISK_NOTHING;
    }
    if (is_device || attributes & FILE_ATTRIBUTE_REPARSE_POINT) {
        return status_of(path).kind;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE;
}

// A junction counts as a link. Other reparse points, such as OneDrive's files, do not.
bool disk_is_link(const char *path) {
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    FILE_ATTRIBUTE_TAG_INFO info;
    bool known = GetFileInformationByHandleEx(file, FileAttributeTagInfo, &info, sizeof info);
    CloseHandle(file);
    return known && info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(info.ReparseTag);
}

bool disk_is_read_only(const char *path) {
    WidePath wide = win32_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    // On a folder, the read-only mark means only that Explorer has customised it.
    if (attributes == INVALID_FILE_ATTRIBUTES || attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return false;
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        return true;
    }
    HANDLE file = win32_open(path, FILE_WRITE_DATA, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    CloseHandle(file);
    return false;
}

bool disk_is_same(const char *first, const char *second) {
    Status a = status_of(first), b = status_of(second);
    if (a.kind == DISK_NOTHING || b.kind == DISK_NOTHING) {
        return false;
    }
    // Some network shares number no files.
    if (a.index == 0) {
        WidePath first_path = win32_path(first), second_path = win32_path(second);
        return _wcsicmp(first_path.text, second_path.text) == 0;
    }
    return a.volume == b.volume && a.index == b.index;
}

bool disk_real_path(const char *path, char *real, size_t capacity) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    WidePath resolved;
    DWORD length = GetFinalPathNameByHandleW(file, resolved.text, WIDE_PATH_CAPACITY, 0);
    CloseHandle(file);
    // The drivers of some RAM disks and shared folders cannot say.
    if (length == 0 || length >= WIDE_PATH_CAPACITY) {
        resolved = win32_path(path);
    }
    return win32_narrow_path(resolved.text, real, capacity);
}

// Copying a file keeps its time of writing, and FAT has no time of change, so both are used.
FileStamp file_stamp(const char *path) {
    Status status = status_of(path);
    return (FileStamp){status.size,
                       status.changed + 3 * status.written + status.index * 0x9E3779B97F4A7C15};
}

// The stream takes over the handle.
static FILE *stream_of(HANDLE file, int access, const char *mode) {
    int descriptor = _open_osfhandle((intptr_t)file, access | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, mode);
    if (!stream) {
        _close(descriptor);
    }
    return stream;
}

FILE *disk_open_to_read(const char *path, int64_t *size) {
    HANDLE file = win32_open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    Status status = status_of_handle(file);
    *size = status.kind == DISK_FILE ? status.size : -1;
    return stream_of(file, _O_RDONLY, "rb");
}

FILE *disk_open_to_write(const char *path) {
    HANDLE file = win32_open(path, GENERIC_WRITE, CREATE_ALWAYS, 0);
    return file == INVALID_HANDLE_VALUE ? NULL : stream_of(file, _O_WRONLY, "wb");
}

bool disk_rename(const char *from, const char *to) {
    WidePath source = win32_path(from), target = win32_path(to);
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !win32_check(MoveFileExW(source.text, target.text, flags)); tries++) {
        if (errno != EACCES || tries == RENAME_TRIES) {
            return false;
        }
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

bool disk_hard_link(const char *path, const char *new_path) {
    WidePath source = win32_path(path), target = win32_path(new_path);
    return win32_check(CreateHardLinkW(target.text, source.text, NULL));
}

bool disk_remove(const char *path) {
    WidePath wide = win32_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (!win32_check(attributes != INVALID_FILE_ATTRIBUTES)) {
        return false;
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        SetFileAttributesW(wide.text, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    }
    return win32_check(attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide.text)
                                                             : DeleteFileW(wide.text));
}

// The name's ending alone makes a file runnable.
bool disk_make_runnable(const char *path) {
    return disk_kind(path) != DISK_NOTHING;
}

bool disk_make_folder(const char *path) {
    WidePath wide = win32_path(path);
    return win32_check(CreateDirectoryW(wide.text, NULL));
}

bool disk_list(const char *folder, DiskVisitor *visit, void *user) {
    char pattern[WIDE_PATH_CAPACITY];
    snprintf(pattern, sizeof pattern, "%s%s*", folder, strcmp(folder, "/") == 0 ? "" : "/");
    WidePath wide = win32_path(*folder ? pattern : "");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide.text, &entry);
    if (!win32_check(search != INVALID_HANDLE_VALUE)) {
        return false;
    }
    do {
        char name[3 * MAX_PATH];
        if (win32_narrow_path(entry.cFileName, name, sizeof name) && strcmp(name, ".") != 0 &&
            strcmp(name, "..") != 0) {
            visit(user, name);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}
