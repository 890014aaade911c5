// The time controls of the development tools: pause, step, slow motion, rewind, and a loop of the
// last few seconds. They decide which ticks a frame runs, in a session that watches its files.
#pragma once

#include "base/maths.h"
#include "input/devices.h"
#include "script/game_calls.h"
#include "session/pace.h"
#include "session/session.h"

enum { LOOP_TICKS = 5 * TICKS_PER_SECOND };

// Starts zeroed but for `session`.
typedef struct Transport {
    Session *session;
    bool paused, rewinding;
    int slowness; // each one halves the speed
    Pace pace;

    bool looping, pass_finished;
    int64_t loop_start, loop_end;
    int reloads_seen;
    Footprint path[LOOP_TICKS + 1];  // a ring, by tick
    Footprint ghost[LOOP_TICKS + 1]; // the loop's path before the last save
} Transport;

// Runs the ticks that `seconds` of real time call for.
void transport_advance(Transport *transport, double seconds, Devices *devices,
                       const ActionMap *action_map);
// Pauses, and moves one tick either way.
void transport_step(Transport *transport, int direction, TickInput input);
void transport_toggle_loop(Transport *transport);
// How far the frame is from the tick before the last to the last.
double transport_fraction(const Transport *transport);

static inline int footprint_index(int64_t tick) {
    return (int)(tick % (LOOP_TICKS + 1));
}
