// Stops a script that runs for too long, such as an endless loop. A Lua count hook would slow every
// instruction, so a timer installs the hook only after a call has overrun. The timer counts
// processor time, so a busy or suspended machine does not set it off.
#pragma once

#include "assets/assets.h"
#include "os/cpu_timer.h"

#include <lua.h>

enum { WATCHDOG_SECONDS = 2 };

typedef struct Watchdog {
    lua_State *volatile running;      // the innermost coroutine; NULL between calls
    volatile int beats;               // periods of the timer since the call began
    char first_seen[LUA_IDSIZE + 16]; // the line that was running when the call overran
    const Assets *assets;
    // Calls run under cpu_timer_run, so that one stuck in a library function, such as a pattern
    // match, can be abandoned although it never meets the hook.
    CpuTimer *timer;
} Watchdog;

bool watchdog_start(Watchdog *watchdog, const Assets *assets);
void watchdog_stop(Watchdog *watchdog);

bool watchdog_overrun(const Watchdog *watchdog);
// Makes the running coroutine meet the hook at its next instruction. The timer may call it.
void watchdog_interrupt(Watchdog *watchdog);
