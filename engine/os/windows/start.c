// The entry point of every program on Windows. It gives main its arguments in UTF-8, and gives the
// standard streams somewhere to go, since a packed game opens no console of its own.
#include "os/windows/win32.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { MESSAGE_BYTES = 2000 };

int main(int count, char **arguments);
int wmain(int count, wchar_t **wide_arguments);

static bool is_connected(FILE *stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers.
    return _fileno(stream) >= 0 && GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != 0;
}

// Returns whether standard error now goes to a temporary file, because nobody is reading it.
static bool connect_streams(void) {
    bool has_output = is_connected(stdout), has_errors = is_connected(stderr);
    bool has_terminal = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    const char *device = has_terminal ? "CONOUT$" : "NUL";
    if (!has_output) {
        freopen(device, "wb", stdout);
    }
    if (has_errors) {
        return false;
    }
    // The mode's D deletes the file when the program ends.
    wchar_t folder[MAX_PATH + 1], log[MAX_PATH];
    bool logged = !has_terminal && GetTempPathW(MAX_PATH + 1, folder) &&
                  GetTempFileNameW(folder, L"log", 0, log) && _wfreopen(log, L"w+bD", stderr);
    if (!logged) {
        freopen(device, "wb", stderr);
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    return logged;
}

// Without this, a game that cannot start from a double click would simply do nothing.
static void show_logged_errors(void) {
    char text[MESSAGE_BYTES];
    wchar_t wide[MESSAGE_BYTES + 1] = {0};
    long size = ftell(stderr);
    fseek(stderr, size > MESSAGE_BYTES ? size - MESSAGE_BYTES : 0, SEEK_SET);
    int length = (int)fread(text, 1, sizeof text, stderr);
    if (MultiByteToWideChar(CP_UTF8, 0, text, length, wide, MESSAGE_BYTES)) {
        MessageBoxW(NULL, wide, NULL, MB_OK | MB_ICONERROR);
    }
}

// The result lasts as long as the program. Returns NULL when memory runs out.
static char **narrow_arguments(int count, wchar_t **wide) {
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    for (int i = 0; arguments && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        arguments[i] = malloc((size_t)size);
        if (!arguments[i]) {
            while (i > 0) {
                free(arguments[--i]);
            }
            free(arguments);
            return NULL;
        }
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL, NULL);
    }
    return arguments;
}

int wmain(int count, wchar_t **wide_arguments) {
    bool logged = connect_streams();
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    char **arguments = narrow_arguments(count, wide_arguments);
    int status = arguments ? main(count, arguments) : EXIT_FAILURE;
    SetConsoleOutputCP(code_page); // the terminal outlives the program
    // With arguments it was probably started by a script, which a message box would hang.
    if (status != 0 && logged && count == 1) {
        show_logged_errors();
    }
    return status;
}
