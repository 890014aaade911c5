#include "session/timeline.h"

#include "base/maths.h"
#include "script/profiler.h"
#include "session/tick_loop.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_INTERVAL = TICKS_PER_SECOND,
    // Each time that this much differs from the base, keyframes come a second further apart.
    CHANGE_PER_INTERVAL = 32 << 20,
    // A reload changes most of the arena, so a burst of them would push the past out of the budget.
    BURST_KEYFRAME_LIMIT = 48,
    // One save often follows another, and would have to wait for the first one's keyframe.
    TICKS_TO_PACK_AN_EDIT = 5,
    // A tick that is lost counts as this many that only take longer to reach.
    HOLE_COST = 16,
    LONGEST_GAP = 8 * TICKS_PER_SECOND,
    // Holding Backspace seeks on every frame, so the recent past is thinned last.
    RECENT_TICKS = 60 * TICKS_PER_SECOND,
    RECENT_COST = 4,
};

// A tick that took longer than this may only have been interrupted, or stopped in the debugger.
static const double LONGEST_COUNTED_TICK = 1.0 / TICKS_PER_SECOND;

void timeline_free(Timeline *timeline) {
    snapshots_free(&timeline->store);
    free(timeline->keyframes);
    *timeline = (Timeline){0};
}

const Keyframe *timeline_oldest(const Timeline *timeline) {
    return timeline->count ? &timeline->keyframes[0] : NULL;
}

size_t timeline_bytes_held(const Timeline *timeline) {
    return snapshots_bytes_held(&timeline->store) + (KEYFRAME_LIMIT + 1) * sizeof(Keyframe) +
           timeline->other_bytes;
}

// The last keyframe that is no later than `tick`, or -1.
static int index_before(const Timeline *timeline, int64_t tick) {
    int index = timeline->count - 1;
    while (index >= 0 && timeline->keyframes[index].tick > tick) {
        index--;
    }
    return index;
}

static void remove_keyframe(Timeline *timeline, int index) {
    Keyframe *keyframe = &timeline->keyframes[index];
    int64_t base = keyframe->snapshot.base_number;
    bool shared = (index > 0 && keyframe[-1].snapshot.base_number == base) ||
                  (index + 1 < timeline->count && keyframe[1].snapshot.base_number == base);
    snapshots_drop(&timeline->store, &keyframe->snapshot, !shared);
    timeline->count--;
    memmove(keyframe, keyframe + 1, (size_t)(timeline->count - index) * sizeof *keyframe);
    if (timeline->store.unfinished) {
        timeline->store.unfinished = &timeline->keyframes[timeline->count - 1].snapshot;
    }
}

// The keyframe before it takes over its ticks, if no edit lies between the two.
static void drop(Timeline *timeline, int index) {
    if (index > 0 && timeline->keyframes[index - 1].last_tick == INT64_MAX) {
        timeline->keyframes[index - 1].last_tick = timeline->keyframes[index].last_tick;
        timeline->keyframes[index - 1].seconds += timeline->keyframes[index].seconds;
    }
    remove_keyframe(timeline, index);
}

static int64_t cost_of_losing(const Keyframe *keyframe, int64_t now) {
    const Keyframe *before = keyframe - 1, *after = keyframe + 1;
    int64_t hole = before->last_tick == INT64_MAX ? 0 : after->tick - 1 - before->last_tick;
    int64_t gap = after->tick - before->tick;
    if (gap > LONGEST_GAP) {
        return INT64_MAX;
    }
    return (gap + HOLE_COST * hole) * (now - keyframe->tick < RECENT_TICKS ? RECENT_COST : 1);
}

// The mean time of the ticks that a seek would simulate if the keyframe were gone. It is never 0.
static double seconds_per_tick(const Keyframe *keyframe) {
    const Keyframe *before = keyframe - 1, *after = keyframe + 1;
    return (before->seconds + keyframe->seconds + 1e-6) / (double)(after->tick - before->tick);
}

// The one that costs least to lose; failing that the oldest, which shortens the history. Judging
// `by_time` keeps more keyframes where the game was busy, so that no seek is much slower than
// others.
static int most_expendable(const Timeline *timeline, int64_t now, bool by_time) {
    int best = 0;
    double best_cost = INFINITY;
    for (int i = 1; i < timeline->count - 1; i++) {
        const Keyframe *keyframe = &timeline->keyframes[i];
        int64_t ticks = cost_of_losing(keyframe, now);
        double cost = (double)ticks * (by_time ? seconds_per_tick(keyframe) : 1);
        if (ticks != INT64_MAX && cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

// Two keyframes are spared: the newest, and the one that a failed tick would be undone from, which
// is another after a seek. Returns false if no others are left.
static bool drop_for_room(Timeline *timeline) {
    int newest = timeline->count - 1;
    if (newest < 1) {
        return false;
    }
    int in_use = index_before(timeline, script_ticks_done(timeline->script));
    int index = most_expendable(timeline, timeline->keyframes[newest].tick, true);
    if (index == in_use) {
        index = in_use == 0 ? 1 : 0;
    }
    if (index == newest) {
        return false;
    }
    drop(timeline, index);
    return true;
}

// If the room cannot be made, the memory is taken anyway, since a failed tick must still be undone.
static void make_room(void *user, size_t bytes) {
    Timeline *timeline = user;
    size_t budget = timeline->store.budget;
    while (timeline_bytes_held(timeline) + bytes > budget && drop_for_room(timeline)) {
    }
    size_t held = timeline_bytes_held(timeline) + bytes;
    timeline->most_bytes = held > timeline->most_bytes ? held : timeline->most_bytes;
    timeline->too_big |= held - timeline->other_bytes > budget;
}

void timeline_init(Timeline *timeline, Script *script) {
    *timeline = (Timeline){.script = script,
                           .reach = TIMELINE_SECONDS * TICKS_PER_SECOND,
                           .reach_for_assets = INT64_MAX,
                           .keyframe_limit = KEYFRAME_LIMIT,
                           .input_share = TIMELINE_BUDGET / 4,
                           .store = {.arena = script_arena(script),
                                     .budget = TIMELINE_BUDGET,
                                     .room_maker = {make_room, timeline}}};
}

void timeline_set_other_bytes(Timeline *timeline, size_t bytes) {
    timeline->other_bytes = bytes;
    make_room(timeline, 0);
}

static int64_t earliest_wanted(const Timeline *timeline, int64_t now) {
    int64_t earliest =
        now - (timeline->reach < timeline->reach_for_assets ? timeline->reach
                                                            : timeline->reach_for_assets);
    return timeline->held_tick >= 0 && timeline->held_tick <= earliest ? timeline->held_tick - 1
                                                                       : earliest;
}

// Drops the cheapest of the keyframes that lie between two edits, if there are too many of those.
static void thin_bursts(Timeline *timeline, int64_t now) {
    int count = 0, best = 0;
    int64_t best_cost = INT64_MAX;
    for (int i = 1; i < timeline->count - 1; i++) {
        const Keyframe *keyframe = &timeline->keyframes[i];
        if (keyframe[-1].last_tick == INT64_MAX || keyframe->last_tick == INT64_MAX) {
            continue;
        }
        count++;
        int64_t cost = cost_of_losing(keyframe, now);
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    if (count > BURST_KEYFRAME_LIMIT && best > 0) {
        drop(timeline, best);
    }
}

static void trim(Timeline *timeline) {
    for (int i = timeline->count - 1; i >= 0; i--) {
        if (!snapshots_can_restore(&timeline->store, &timeline->keyframes[i].snapshot)) {
            drop(timeline, i);
        }
    }
    int64_t now = timeline->count ? timeline->keyframes[timeline->count - 1].tick : 0;
    int64_t earliest = earliest_wanted(timeline, now);
    while (timeline->count > 1 && timeline->keyframes[1].tick <= earliest) {
        drop(timeline, 0);
    }
    thin_bursts(timeline, now);
    while (timeline->count > timeline->keyframe_limit) {
        drop(timeline, most_expendable(timeline, now, false));
    }
}

static void pack(Timeline *timeline, int steps) {
    bool was_packing = timeline->store.unfinished;
    snapshots_work(&timeline->store, steps);
    if (was_packing && !timeline->store.unfinished) {
        trim(timeline);
    }
}

void timeline_settle(Timeline *timeline) {
    snapshots_work(&timeline->store, 1);
}

static void forget_from(Timeline *timeline, int64_t tick) {
    while (timeline->count > 0 && timeline->keyframes[timeline->count - 1].tick >= tick) {
        timeline_settle(timeline);
        remove_keyframe(timeline, timeline->count - 1);
    }
}

void timeline_clear(Timeline *timeline) {
    forget_from(timeline, 0);
}

bool timeline_hold(Timeline *timeline) {
    timeline_settle(timeline);
    return snapshots_hold(&timeline->store);
}

void timeline_put_back(Timeline *timeline) {
    snapshots_put_back(&timeline->store);
}

void timeline_let_go(Timeline *timeline) {
    snapshots_let_go(&timeline->store);
}

static void add_keyframe(Timeline *timeline, bool edit) {
    Script *script = timeline->script;
    timeline_settle(timeline);
    trim(timeline);
    if (!timeline->keyframes) {
        timeline->keyframes = calloc(KEYFRAME_LIMIT + 1, sizeof(Keyframe));
    }
    if (!timeline->keyframes) {
        return;
    }
    Keyframe *keyframe = &timeline->keyframes[timeline->count++];
    *keyframe = (Keyframe){.tick = script_ticks_done(script),
                           .asset_time = assets_clock(script_assets(script)),
                           .last_tick = INT64_MAX,
                           .epoch = script_epoch(script)};
    timeline->held_tick = script_held_tick(script);
    timeline->too_big = false;
    if (!snapshots_take(&timeline->store, &keyframe->snapshot, edit)) {
        // The past can no longer be simulated up to the present, so it is given up.
        timeline_clear(timeline);
        return;
    }
    // Keyframes that have lost their base must be gone before anyone asks for the oldest.
    if (timeline->count > 1 &&
        !snapshots_can_restore(&timeline->store,
                               &timeline->keyframes[timeline->count - 2].snapshot)) {
        timeline_settle(timeline);
    }
    if (!timeline->store.unfinished) {
        trim(timeline);
    }
}

static int64_t keyframe_interval(const Snapshots *store) {
    // Unpacking a byte of the base takes about half as long as packing one that has changed.
    size_t work =
        store->last_change + (snapshots_are_slow(store) ? store->packed_base.size / 2 : 0);
    return (1 + (int64_t)(work / CHANGE_PER_INTERVAL)) * KEYFRAME_INTERVAL;
}

static void note(Timeline *timeline, bool edit) {
    int64_t now = script_ticks_done(timeline->script);
    const char *outer = profiler_set_phase(timeline->script, "history");
    forget_from(timeline, now);
    int64_t ticks_left = 0;
    if (timeline->count > 0) {
        Keyframe *before = &timeline->keyframes[timeline->count - 1];
        ticks_left = before->tick + keyframe_interval(&timeline->store) - now;
        if (before->last_tick >= now - 1) {
            before->last_tick = edit ? now - 1 : INT64_MAX;
        }
    }
    if (edit || ticks_left <= 0) {
        add_keyframe(timeline, edit);
        timeline->packed_by = edit ? now + TICKS_TO_PACK_AN_EDIT : 0;
    } else {
        int64_t hurried = timeline->packed_by - now + 1;
        bool hurries = timeline->store.unfinished && hurried > 0 && hurried < ticks_left;
        pack(timeline, (int)(hurries ? hurried : ticks_left));
    }
    profiler_set_phase(timeline->script, outer);
}

void timeline_note_tick(Timeline *timeline, double seconds_taken) {
    int index = index_before(timeline, script_ticks_done(timeline->script) - 1);
    if (index >= 0) {
        timeline->keyframes[index].seconds += fmin(seconds_taken, LONGEST_COUNTED_TICK);
    }
    note(timeline, false);
}

void timeline_note_edit(Timeline *timeline) {
    note(timeline, true);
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
    timeline_settle(timeline);
    int index = index_before(timeline, tick);
    if (index < 0 || tick > timeline->keyframes[index].last_tick ||
        !snapshots_can_restore(&timeline->store, &timeline->keyframes[index].snapshot)) {
        return error_set(error, "corbel: tick %lld is no longer in the history", (long long)tick);
    }
    Script *script = timeline->script;
    const char *outer = profiler_set_phase(script, "rewind");
    snapshots_restore(&timeline->store, &timeline->keyframes[index].snapshot);
    TickLoop loop = {.script = script, .input = input, .muted = true};
    bool ok = tick_loop_run(&loop, tick, error);
    profiler_set_phase(script, outer);
    return ok;
}
