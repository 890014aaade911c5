// The part of a session that keeps its memory in bounds. The history's budget covers its keyframes,
// which the timeline looks after, and also its input and the assets that only the past uses.
#include "session/session.h"

enum { COLLECT_INTERVAL = TICKS_PER_SECOND, SHORTEST_REACH = 32 * TICKS_PER_SECOND, MIB = 1 << 20 };

// With --record, the input is the user's recording, and must be kept whole whatever its size.
static size_t limit_input(Session *session, const Keyframe *oldest) {
    size_t share = session->timeline.input_share;
    if (recording_bytes_held(&session->history) > share && !session->options.record) {
        recording_forget_start(&session->history, oldest->tick);
    }
    size_t held = recording_bytes_held(&session->history);
    return session->options.record && held > share ? share : held;
}

// Old assets go only when the ticks that used them do. So once they take a quarter of the budget,
// the history is shortened, which frees more than thinning its keyframes would.
static size_t limit_old_assets(Session *session, const Keyframe *oldest) {
    Timeline *timeline = &session->timeline;
    Assets *assets = script_assets(session->script);
    size_t held = assets_bytes_for_history(assets, assets_clock(assets) - COLLECT_INTERVAL);
    int64_t shorter = (script_ticks_done(session->script) - oldest->tick) * 7 / 8;
    if (held <= timeline->store.budget / 4) {
        timeline->reach_for_assets = INT64_MAX;
    } else {
        timeline->reach_for_assets = shorter > SHORTEST_REACH ? shorter : SHORTEST_REACH;
    }
    return held;
}

void session_count_history(Session *session) {
    const Keyframe *oldest = timeline_oldest(&session->timeline);
    if (oldest) {
        size_t edits = (size_t)session->edited_capacity * sizeof *session->edited_ticks;
        timeline_set_other_bytes(&session->timeline, session->unstarted.resident + edits +
                                                         limit_input(session, oldest) +
                                                         limit_old_assets(session, oldest));
    }
}

static void warn_of_size(Session *session) {
    const Timeline *timeline = &session->timeline;
    int size = (int)(arena_extent(timeline->store.arena) / MIB);
    if (timeline->too_big && !session->told_too_big) {
        session->told_too_big = session->told_slow = true;
        fprintf(stderr,
                "warning: the game is too big to rewind: even compressed, its %d MiB of state do "
                "not fit in the history's %d MiB. One snapshot is kept, to undo a failed tick.\n",
                size, (int)(timeline->store.budget / MIB));
    } else if (snapshots_are_slow(&timeline->store) && !session->told_slow) {
        session->told_slow = true;
        fprintf(stderr,
                "warning: the game's state takes %d MiB, so play will stall every few seconds "
                "while the history compresses it. A packed game keeps no history.\n",
                size);
    }
}

void session_tend_memory(Session *session) {
    Assets *assets = script_assets(session->script);
    assets_load_expected(assets);
    int64_t asset_time = assets_advance_clock(assets);
    if (asset_time % COLLECT_INTERVAL == 0) {
        const Keyframe *oldest = timeline_oldest(&session->timeline);
        assets_collect(assets, (oldest ? oldest->asset_time : asset_time) - COLLECT_INTERVAL,
                       oldest ? oldest->epoch : script_epoch(session->script));
        session_count_history(session);
    }
    if (session->watcher) {
        warn_of_size(session);
    }
}
