// A sampling profiler. A timer on processor time asks for a sample, and the watchdog's hook takes
// it at Lua's next instruction, so scripts run at full speed in between. Time in a C function
// counts for the Lua that called it. Nothing here is in the arena, or changes it.
//
// A stack starts with the engine's phases: "tick;scripts;update (entities/bat.lua:12)".
#pragma once

#include "base/int_map.h"
#include "os/cpu_timer.h"
#include "script/script.h"

enum { PROFILER_PHASE_LIMIT = 64 };

typedef struct Tally {
    char *name;
    int64_t samples;
    double recent; // the samples, fading as profiler_fade is called
} Tally;

typedef struct Tallies {
    Tally *items;
    int count, capacity;
    IntMap by_hash;
} Tallies;

// Samples that were taken with no Lua running.
typedef struct PhaseTally {
    const char *phase, *call;
    int samples;
} PhaseTally;

// Starts zeroed, and stopped.
typedef struct Profiler {
    CpuTimer *timer;
    const char *volatile phase; // what the engine is doing around any call, or NULL
    const char *volatile call;  // the entry point that is running, or the part of the tick; or NULL
    volatile int wanted;
    volatile PhaseTally outside[PROFILER_PHASE_LIMIT];
    Tallies stacks;
    Tallies kinds, functions; // for the overlay: of ticks and drawing, without the tools' checks
    double recent;            // all the samples of ticks and drawing, fading likewise
    Buffer text;
} Profiler;

Profiler *script_profiler(Script *script);
// Does nothing if it is running. Returns false if the system has no timer for it.
bool profiler_start(Script *script);
void profiler_stop(Profiler *profiler);
void profiler_free(Profiler *profiler);

// Names what the engine does from here on, and returns the last name, to be put back afterwards.
// `phase` is a literal, or NULL.
const char *profiler_set_phase(Script *script, const char *phase);
void profiler_fade(Profiler *profiler, double factor);
// Stops it, and writes collapsed stacks: "a;b;c 12" on each line.
bool profiler_write(Profiler *profiler, const char *path, Error *error);

// For the hook: takes the sample that is wanted, if any.
struct lua_State;
void profiler_sample(Profiler *profiler, struct lua_State *L);
