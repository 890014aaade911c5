// The time controls of the development tools: pause, step, slow motion, rewind, and a loop of the
// last few seconds. They decide which ticks a frame runs, in a session that watches its files.
#pragma once

#include "base/maths.h"
#include "input/devices.h"
#include "script/game_calls.h"
#include "session/pace.h"
#include "session/session.h"

enum { LOOP_TICKS = 5 * TICKS_PER_SECOND, TIMED_TICKS = 210, MOMENT_LIMIT = 2048 };

typedef enum MomentKind { MOMENT_ROOM, MOMENT_DEATH, MOMENT_ERROR, MOMENT_RELOAD } MomentKind;

// A mark on the history.
typedef struct Moment {
    int64_t tick;
    MomentKind kind;
    char room[sizeof((Footprint){0}.room_id)];
} Moment;

typedef struct TickTime {
    int64_t tick;
    double seconds;
} TickTime;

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

    Moment moments[MOMENT_LIMIT]; // by tick; the oldest make way
    int moment_count, reloads_marked;
    bool fault_marked;
    TickTime times[TIMED_TICKS]; // a ring, by tick
    int64_t last_timed;
} Transport;

// Runs the ticks that `seconds` of real time call for.
void transport_advance(Transport *transport, double seconds, Devices *devices,
                       const ActionMap *action_map);
// Pauses, and moves one tick either way.
void transport_step(Transport *transport, int direction, TickInput input);
// While paused, plays one tick where a debugger can stop in it. A tick of the past keeps its input.
void transport_play_if_paused(Transport *transport);
// Pauses, and moves as near to `tick` as the history reaches.
void transport_go_to(Transport *transport, int64_t tick);
void transport_toggle_loop(Transport *transport);
// How far the frame is from the tick before the last to the last.
double transport_fraction(const Transport *transport);

static inline int footprint_index(int64_t tick) {
    return (int)(tick % (LOOP_TICKS + 1));
}
