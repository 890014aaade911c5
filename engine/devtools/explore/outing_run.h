// A run is one stretch of random play, from an outing's start. This is what moves.c plays it with:
// it holds actions, keeps a sample of each step, and decides when the run is over.
#pragma once

#include "devtools/explore/outing.h"

// The caller sets the first three fields, and zeroes the rest.
typedef struct OutingRun {
    Outing *outing;
    Worker *worker;
    ActionSet held;

    int ticks;      // in which the player was in control
    int idle_ticks; // since the player last was
    int dull_ticks; // since the player was last somewhere new
    Vec2 stride;    // how far the last step took the player
    bool over, out_of_memory;
} OutingRun;

// Plays one step, of at most STEP_TICKS. It does nothing once the run is over.
void outing_run_step(OutingRun *run, ActionSet actions, int ticks);
// Stops early if the run ends, or a cutscene or a menu takes control.
void outing_run_hold(OutingRun *run, ActionSet actions, int ticks);

static inline bool run_is_in_control(const OutingRun *run) {
    return !run->over && run->idle_ticks == 0;
}

static inline bool run_is_resting(const OutingRun *run) {
    return run->worker->seen.footing == FOOTING_RESTING;
}
