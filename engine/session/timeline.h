// The last hour of a session, for rewind and for undoing a failed tick. It keeps a keyframe,
// which is a packed snapshot of the arena, each second; a seek restores one and simulates the ticks
// after it again. An edit or a reload needs a keyframe too. When there are too many, some are
// dropped, and the ticks that depended on them become a hole that a seek skips, so that the history
// does not get shorter.
//
// Room is made before memory is taken, so the budget holds at every moment. The exception is a
// game of which not even one keyframe fits: see `too_big`.
#pragma once

#include "script/script.h"
#include "session/recording.h"
#include "session/snapshots.h"

enum {
    TIMELINE_SECONDS = 60 * 60,
    TIMELINE_BUDGET = 256 << 20,
    KEYFRAME_LIMIT = 8192,
};

typedef struct Keyframe {
    Snapshot snapshot;
    int64_t tick, asset_time;
    // The last tick that can be simulated from this keyframe, because an edit followed it. It is
    // INT64_MAX if there was no edit before the next keyframe.
    int64_t last_tick;
    int epoch;
    double seconds; // about how long the ticks up to the next keyframe took to simulate
} Keyframe;

typedef struct Timeline {
    Script *script;
    Snapshots store;
    Keyframe *keyframes; // by tick
    int count;
    int64_t held_tick; // script_held_tick, as of the newest keyframe
    int64_t packed_by; // the tick by which that keyframe is packed, if an edit made it; else 0

    // The limits, with `store.budget`. They take effect at the next keyframe.
    int64_t reach, reach_for_assets; // in ticks; the lesser holds
    int keyframe_limit;
    size_t input_share; // bytes; the session forgets old input beyond this

    size_t other_bytes; // see timeline_set_other_bytes
    size_t most_bytes;  // the most that has been held at any moment
    bool too_big;       // the newest keyframe did not fit in the budget, even with all others gone
} Timeline;

// Takes no memory until the first keyframe. The timeline must not be moved.
void timeline_init(Timeline *timeline, Script *script);
void timeline_free(Timeline *timeline);
size_t timeline_bytes_held(const Timeline *timeline);
// Counts memory that is held elsewhere for the history's sake, and drops keyframes to make room.
void timeline_set_other_bytes(Timeline *timeline, size_t bytes);

// Keeps the present state, so that an edit that fails, or whatever the debugger runs, can be
// undone. Returns false when memory runs out. End each hold with one of the other two calls, before
// a tick or an edit is noted.
bool timeline_hold(Timeline *timeline);
void timeline_put_back(Timeline *timeline);
void timeline_let_go(Timeline *timeline);

// Call one of these after each change to the simulation. They drop any later keyframes.
void timeline_note_tick(Timeline *timeline, double seconds_taken);
void timeline_note_edit(Timeline *timeline);
// For a game that has been started again.
void timeline_clear(Timeline *timeline);

// Finishes packing the newest keyframe. That may drop others, so call it before choosing a tick.
void timeline_settle(Timeline *timeline);
// The oldest keyframe, or NULL before the first.
const Keyframe *timeline_oldest(const Timeline *timeline);
// `tick` itself, unless it is in a hole or too old: then the nearest that is not, later if
// `direction` is positive and else earlier where there is one. There must be a keyframe.
int64_t timeline_nearest(const Timeline *timeline, int64_t tick, int direction);
// Brings the simulation to the end of `tick`, which is in the history and no later than the end of
// `input`. It runs the code that was live then, muted.
bool timeline_seek(Timeline *timeline, int64_t tick, const Recording *input, Error *error);
