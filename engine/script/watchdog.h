// Stops a script that runs for too long, such as an endless loop. A Lua count hook would slow every
// instruction, so a timer installs the hook only after a call has overrun. The timer counts
// processor time, so a busy or suspended machine does not set it off.
#pragma once

#include "assets/assets.h"
#include "os/cpu_timer.h"

#include <lua.h>

enum { WATCHDOG_SECONDS = 2 };

// A tool that follows scripts as they run. Lua has one hook to a coroutine, so the watchdog's hook
// passes on the events in `mask`. The tool's own struct starts with this one.
typedef struct Follower Follower;
struct Follower {
    int mask; // LUA_MASKLINE and its like; `call_begins` sets it for each call
    void (*call_begins)(Follower *follower, const char *entry);
    void (*event)(Follower *follower, lua_State *L, lua_Debug *event);
    // The coroutine has returned or failed, as opposed to yielding.
    void (*coroutine_ended)(Follower *follower, lua_State *coroutine);
    // The stack of the call that failed is still in place.
    void (*call_failed)(Follower *follower, const Error *error);
};

typedef struct Watchdog {
    Follower *follower;               // or NULL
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

// Notes that `L` runs from here on, and gives it the hook that it needs.
void watchdog_enter(Watchdog *watchdog, lua_State *L);
// The same, when `coroutine` has given control back to `L`.
void watchdog_return(Watchdog *watchdog, lua_State *coroutine, lua_State *L);
// Makes the running call fail at its next instruction, as if it had overrun.
void watchdog_abandon(Watchdog *watchdog);

bool watchdog_overrun(const Watchdog *watchdog);
// Makes the running coroutine meet the hook at its next instruction. The timer may call it.
void watchdog_interrupt(Watchdog *watchdog);
