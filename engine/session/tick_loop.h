// The one loop that runs ticks. Play, headless runs, `corbel test` and rewind all go through it, so
// a tick behaves the same in each. The caller first puts the input in a Recording, which means that
// every tick that has run can also be replayed.
#pragma once

#include "script/script.h"
#include "session/recording.h"

typedef struct TickLoop {
    Script *script;
    const Recording *input;
    bool muted; // the ticks print, play and save nothing, as when they are simulated again
    // Called after each tick, before its effects are carried out. If it returns false, the tick has
    // failed. May be NULL.
    bool (*after_tick)(void *user, Error *error);
    void *user;
} TickLoop;

// Runs ticks up to and including `last_tick`, and stops at the first that fails. The simulation is
// then half changed, and that tick's effects are still queued unless the loop is muted.
bool tick_loop_run(const TickLoop *loop, int64_t last_tick, Error *error);
