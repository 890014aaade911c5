#include "os/process.h"

#include "os/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A program splits its own command line. In quotes, backslashes are doubled only before a quote.
// Returns the end of what was written, which is at most twice the argument's length plus three.
static char *write_quoted(char *line, const char *argument) {
    *line++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || *argument == '\0') {
            size_t extra = backslashes + (*argument == '"');
            memset(line, '\\', extra);
            line += extra;
        }
        if (*argument == '\0') {
            break;
        }
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *line++ = *argument;
    }
    *line++ = '"';
    *line++ = ' ';
    return line;
}

static wchar_t *command_line(const char *const *command) {
    size_t capacity = 1;
    for (const char *const *argument = command; *argument; argument++) {
        capacity += 2 * strlen(*argument) + 3;
    }
    char *line = calloc(capacity, 1), *end = line;
    wchar_t *wide = line ? calloc(capacity, sizeof *wide) : NULL;
    if (wide) {
        for (; *command; command++) {
            end = write_quoted(end, *command);
        }
        MultiByteToWideChar(CP_UTF8, 0, line, -1, wide, (int)capacity);
    }
    free(line);
    return wide;
}

int process_run(const char *const *command) {
    wchar_t *line = command_line(command);
    if (!line) {
        errno = ENOMEM;
        return -1;
    }
    HANDLE nowhere = win32_open("NUL", GENERIC_WRITE, OPEN_EXISTING, 0);
    SetHandleInformation(nowhere, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = nowhere,
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    bool started =
        win32_check(CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child));
    CloseHandle(nowhere);
    free(line);
    if (!started) {
        return -1;
    }
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return (int)(status & INT32_MAX); // a crash sets the top bit
}
