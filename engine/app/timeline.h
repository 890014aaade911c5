// The recent past: a snapshot of the arena now and then, from which any tick is simulated again.
#pragma once

#include "app/recording.h"
#include "script/script.h"

enum {
    TIMELINE_SECONDS = 32,
    TIMELINE_BUDGET = 256 << 20,
    KEYFRAME_LIMIT = 48,
};

typedef struct Keyframe {
    ArenaSnapshot snapshot;
    int64_t tick, moment;
    int epoch;
    bool edit; // follows a reload or a console line, which input alone cannot reproduce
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
// Brings the simulation to the end of `tick`, which is from the oldest keyframe's to the end of
// `input`. It runs the code that was live then, muted.
bool timeline_seek(Timeline *timeline, int64_t tick, const Recording *input, Error *error);
