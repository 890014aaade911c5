#include "app/timeline.h"

#include "base/maths.h"

#include <string.h>

enum { KEYFRAME_INTERVAL = TICKS_PER_SECOND };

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
    timeline->count--;
    memmove(&timeline->keyframes[index], &timeline->keyframes[index + 1],
            (size_t)(timeline->count - index) * sizeof dropped);
    timeline->keyframes[timeline->count] = dropped;
}

// The one that costs least to lose, as its ticks can be simulated from the one before; failing
// that the oldest, which shortens the history.
static int most_expendable(const Timeline *timeline) {
    int best = 0;
    int64_t best_gap = INT64_MAX;
    for (int i = 1; i < timeline->count - 1; i++) {
        int64_t gap = timeline->keyframes[i + 1].tick - timeline->keyframes[i - 1].tick;
        if (!timeline->keyframes[i].edit && gap < best_gap) {
            best = i;
            best_gap = gap;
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
    for (int i = timeline->count + 1; i < COUNT_OF(timeline->keyframes); i++) {
        arena_snapshot_free(&timeline->keyframes[i].snapshot);
    }
}

static void note(Timeline *timeline, bool edit) {
    Script *script = timeline->script;
    int64_t now = script_ticks_done(script);
    while (timeline->count > 0 && timeline->keyframes[timeline->count - 1].tick >= now) {
        timeline->count--;
    }
    Keyframe *keyframe = &timeline->keyframes[timeline->count];
    int64_t ticks_left = timeline->count > 0 ? keyframe[-1].tick + KEYFRAME_INTERVAL - now : 0;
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
    keyframe->moment = assets_moment(script_assets(script));
    keyframe->epoch = script_epoch(script);
    keyframe->edit = edit;
    timeline->count++;
    trim(timeline, now);
}

void timeline_note_tick(Timeline *timeline) {
    note(timeline, false);
}

void timeline_note_edit(Timeline *timeline) {
    note(timeline, true);
}

bool timeline_seek(Timeline *timeline, int64_t tick, const Recording *input, Error *error) {
    int index = timeline->count - 1;
    while (index >= 0 && timeline->keyframes[index].tick > tick) {
        index--;
    }
    if (index < 0) {
        return error_set(error, "corbel: tick %lld is no longer in the history", (long long)tick);
    }
    Script *script = timeline->script;
    arena_restore(script_arena(script), &timeline->keyframes[index].snapshot);
    script_mute(script, true);
    bool ok = true;
    while (ok && script_ticks_done(script) < tick) {
        ok = script_tick(script, recording_actions(input, script_ticks_done(script) + 1), error);
        script_discard_effects(script, NULL);
    }
    script_mute(script, false);
    return ok;
}
