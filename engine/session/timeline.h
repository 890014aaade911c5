// The recent past: a snapshot of the arena now and then, from which any tick is simulated again.
// Each edit needs one too. Where edits crowd, some of theirs are given up, and with them the ticks
// up to the next: the history keeps its reach, and has short holes.
#pragma once

#include "script/script.h"
#include "session/recording.h"

enum {
    TIMELINE_SECONDS = 32,
    TIMELINE_BUDGET = 256 << 20,
    KEYFRAME_LIMIT = 48,
};

typedef struct Keyframe {
    ArenaSnapshot snapshot;
    int64_t tick, moment;
    // The last tick that input alone leads to from here. What follows it came of an edit. It is
    // INT64_MAX if there was none before the next keyframe.
    int64_t last_tick;
    int epoch;
} Keyframe;

// Starts zeroed but for `script`.
typedef struct Timeline {
    Script *script;
    Keyframe keyframes[KEYFRAME_LIMIT + 1]; // by tick; those past `count` keep spare memory
    int count;
} Timeline;

void timeline_free(Timeline *timeline);

// Call one of these after each change to the simulation. They drop whatever future there was.
void timeline_note_tick(Timeline *timeline);
void timeline_note_edit(Timeline *timeline);
// For a game that has been started again.
void timeline_clear(Timeline *timeline);

// The oldest keyframe, or NULL before the first.
const Keyframe *timeline_oldest(const Timeline *timeline);
// `tick` itself, unless it is in a hole or too old: then the nearest that is not, later if
// `direction` is positive and else earlier where there is one. There must be a keyframe.
int64_t timeline_nearest(const Timeline *timeline, int64_t tick, int direction);
// Brings the simulation to the end of `tick`, which is in the history and no later than the end of
// `input`. It runs the code that was live then, muted.
bool timeline_seek(Timeline *timeline, int64_t tick, const Recording *input, Error *error);
