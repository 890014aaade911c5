// Stops a runaway script. A count hook would slow every instruction, so a timer arms one only once
// a call has overrun. It counts processor time: a busy or suspended machine is not a runaway.
#pragma once

#include "assets/assets.h"

#include <lua.h>
#include <setjmp.h>
#include <signal.h>
#include <time.h>

enum { WATCHDOG_SECONDS = 2 };

typedef struct Watchdog {
    lua_State *volatile running; // the innermost coroutine; NULL between calls
    volatile sig_atomic_t beats;
    char first_seen[LUA_IDSIZE + 16]; // the line that was running when the call overran
    // Taken when a library function, such as a pattern match, never returns to meet the hook.
    sigjmp_buf escape;
    const Assets *assets;
    timer_t timer;
    bool started;
} Watchdog;

bool watchdog_start(Watchdog *watchdog, const Assets *assets);
void watchdog_stop(Watchdog *watchdog);

bool watchdog_overrun(const Watchdog *watchdog);
// Makes the running coroutine meet the hook at its next instruction. Safe in a signal handler.
void watchdog_interrupt(Watchdog *watchdog);
