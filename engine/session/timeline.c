#include "session/timeline.h"

#include "base/maths.h"
#include "session/tick_loop.h"

#include <string.h>

enum {
    KEYFRAME_INTERVAL = TICKS_PER_SECOND,
    // A tick that is lost counts as this many that only take longer to reach.
    HOLE_COST = 16,
    LONGEST_HOLE = TIMELINE_SECONDS * TICKS_PER_SECOND / 4,
};

void timeline_free(Timeline *timeline) {
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++) {
        arena_snapshot_free(&timeline->keyframes[i].snapshot);
    }
    timeline->count = 0;
}

void timeline_clear(Timeline *timeline) {
    timeline->count = 0;
}

const Keyframe *timeline_oldest(const Timeline *timeline) {
    return timeline->count ? &timeline->keyframes[0] : NULL;
}

// Its memory goes to the end of the list, for the next keyframe to reuse.
static void drop(Timeline *timeline, int index) {
    Keyframe dropped = timeline->keyframes[index];
    if (index > 0 && timeline->keyframes[index - 1].last_tick == INT64_MAX) {
        timeline->keyframes[index - 1].last_tick = dropped.last_tick;
    }
    timeline->count--;
    memmove(&timeline->keyframes[index], &timeline->keyframes[index + 1],
            (size_t)(timeline->count - index) * sizeof dropped);
    timeline->keyframes[timeline->count] = dropped;
}

static int64_t cost_of_losing(const Keyframe *keyframe) {
    const Keyframe *before = keyframe - 1, *after = keyframe + 1;
    int64_t hole = before->last_tick == INT64_MAX ? 0 : after->tick - 1 - before->last_tick;
    return hole > LONGEST_HOLE ? INT64_MAX : after->tick - before->tick + HOLE_COST * hole;
}

// The one that costs least to lose; failing that the oldest, which shortens the history.
static int most_expendable(const Timeline *timeline) {
    int best = 0;
    int64_t best_cost = INT64_MAX;
    for (int i = 1; i < timeline->count - 1; i++) {
        int64_t cost = cost_of_losing(&timeline->keyframes[i]);
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static size_t bytes_held(const Timeline *timeline) {
    size_t bytes = 0;
    for (int i = 0; i < timeline->count; i++) {
        bytes += timeline->keyframes[i].snapshot.resident;
    }
    return bytes;
}

static int64_t earliest_wanted(const Timeline *timeline, int64_t now) {
    int64_t earliest = now - TIMELINE_SECONDS * TICKS_PER_SECOND;
    int64_t held = script_held_tick(timeline->script);
    return held >= 0 && held <= earliest ? held - 1 : earliest;
}

static void trim(Timeline *timeline, int64_t now) {
    int64_t earliest = earliest_wanted(timeline, now);
    while (timeline->count > 1 && timeline->keyframes[1].tick <= earliest) {
        drop(timeline, 0);
    }
    while (timeline->count > KEYFRAME_LIMIT ||
           (timeline->count > 1 && bytes_held(timeline) > TIMELINE_BUDGET)) {
        drop(timeline, most_expendable(timeline));
    }
}

// All but the one that the next keyframe will use. Giving memory back takes about as long as a
// copy, so it is done one at a time, and never in the tick of a regular keyframe.
static void free_a_spare(Timeline *timeline) {
    for (int i = timeline->count + 1; i < COUNT_OF(timeline->keyframes); i++) {
        if (timeline->keyframes[i].snapshot.bytes) {
            arena_snapshot_free(&timeline->keyframes[i].snapshot);
            return;
        }
    }
}

static void note(Timeline *timeline, bool edit) {
    Script *script = timeline->script;
    int64_t now = script_ticks_done(script);
    while (timeline->count > 0 && timeline->keyframes[timeline->count - 1].tick >= now) {
        timeline->count--;
    }
    Keyframe *keyframe = &timeline->keyframes[timeline->count];
    int64_t ticks_left = 0;
    if (timeline->count > 0) {
        Keyframe *before = keyframe - 1;
        ticks_left = before->tick + KEYFRAME_INTERVAL - now;
        if (before->last_tick >= now - 1) {
            before->last_tick = edit ? now - 1 : INT64_MAX;
        }
    }
    if (edit || ticks_left > 0) {
        free_a_spare(timeline);
    }
    if (!edit && ticks_left > 0) {
        arena_prepare_save(script_arena(script), &keyframe->snapshot, (int)ticks_left);
        return;
    }
    if (!arena_save(script_arena(script), &keyframe->snapshot)) {
        // The past can no longer be simulated up to the present, so it is given up.
        timeline->count = edit ? 0 : timeline->count;
        return;
    }
    keyframe->tick = now;
    keyframe->asset_time = assets_clock(script_assets(script));
    keyframe->epoch = script_epoch(script);
    keyframe->last_tick = INT64_MAX;
    timeline->count++;
    trim(timeline, now);
}

void timeline_note_tick(Timeline *timeline) {
    note(timeline, false);
}

void timeline_note_edit(Timeline *timeline) {
    note(timeline, true);
}

// The last keyframe that is no later than `tick`, or -1.
static int index_before(const Timeline *timeline, int64_t tick) {
    int index = timeline->count - 1;
    while (index >= 0 && timeline->keyframes[index].tick > tick) {
        index--;
    }
    return index;
}

int64_t timeline_nearest(const Timeline *timeline, int64_t tick, int direction) {
    int index = index_before(timeline, tick);
    if (index >= 0 && tick <= timeline->keyframes[index].last_tick) {
        return tick;
    }
    return index < 0 || direction > 0 ? timeline->keyframes[index + 1].tick
                                      : timeline->keyframes[index].last_tick;
}

bool timeline_seek(Timeline *timeline, int64_t tick, const Recording *input, Error *error) {
    int index = index_before(timeline, tick);
    if (index < 0 || tick > timeline->keyframes[index].last_tick) {
        return error_set(error, "corbel: tick %lld is no longer in the history", (long long)tick);
    }
    Script *script = timeline->script;
    arena_restore(script_arena(script), &timeline->keyframes[index].snapshot);
    TickLoop loop = {.script = script, .input = input, .muted = true};
    return tick_loop_run(&loop, tick, error);
}
