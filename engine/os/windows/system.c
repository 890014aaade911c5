#include "os/system.h"

#include "os/disk.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdio.h>

static bool narrow(const WidePath *wide, DWORD length, char *path, size_t capacity) {
    return length > 0 && length < WIDE_PATH_CAPACITY &&
           win32_narrow_path(wide->text, path, capacity);
}

void system_prepare(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Otherwise a display that is set to 150% stretches the window, and blurs its pixels.
    SetProcessDPIAware();
}

int system_processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

bool system_can_quit(void) {
    return true;
}

bool system_program_path(char *path, size_t capacity) {
    WidePath wide;
    return narrow(&wide, GetModuleFileNameW(NULL, wide.text, WIDE_PATH_CAPACITY), path, capacity);
}

// The folder that Explorer opens for %APPDATA%.
bool system_user_data_folder(char *path, size_t capacity) {
    wchar_t folder[MAX_PATH];
    return SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, folder) == S_OK &&
           win32_narrow_path(folder, path, capacity);
}

// Each user has a temporary folder of their own, so no other can have put anything there.
bool system_temporary_folder(const char *name, char *path, size_t capacity) {
    WidePath wide;
    char parent[WIDE_PATH_CAPACITY] = ""; // ends with a slash
    bool found = narrow(&wide, GetTempPathW(WIDE_PATH_CAPACITY, wide.text), parent, sizeof parent);
    if ((size_t)snprintf(path, capacity, "%s%s", parent, name) >= capacity || !found) {
        return false;
    }
    disk_make_folder(path);
    return disk_kind(path) == DISK_FOLDER;
}
