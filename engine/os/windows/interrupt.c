#include "os/interrupt.h"

#include "os/windows/win32.h"

#include <stdatomic.h>
#include <stdio.h>

// The handler has no other place to leave its message.
static atomic_bool requested;

// Runs on a thread of its own. Returning FALSE lets the system end the process.
static BOOL WINAPI note_request(DWORD event) {
    if (atomic_exchange(&requested, true)) {
        return FALSE;
    }
    // When the terminal closes, the process ends as soon as this returns. Waiting gives the main
    // loop the few seconds that the system allows.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void interrupt_install(void) {
    SetConsoleCtrlHandler(note_request, TRUE);
}

// Nothing signals that a pipe has closed, but the next write to it fails.
bool interrupt_requested(void) {
    return requested || ferror(stdout);
}
