// The part of a session that reloads saved files, and moves through its history.
#include "script/dev_calls.h"
#include "script/game_calls.h"
#include "session/report.h"
#include "session/session.h"

// After a save in the past, this much of the old input stays, so that the user can step through it
// with the new code. It has no keyframes, so a seek far into it would freeze the window.
enum { KEPT_FUTURE_TICKS = 5 * TICKS_PER_SECOND };

static bool restart(Session *session) {
    session_hold_drags(session);
    arena_restore(script_arena(session->script), &session->unstarted);
    return session_start_game(session);
}

static bool reload_code(Session *session, int epoch, ReloadMode mode) {
    Error error;
    int64_t began = -1;
    if (!session_begin_edit(session, &error)) {
        session_report(session, &error);
        return false;
    }
    if (!script_reload(session->script, epoch, mode, &began, &error)) {
        session_report(session, &error);
        session_end_edit(session, false);
        return false;
    }
    if (began < 0) {
        session->good_epoch = epoch;
        session_end_edit(session, true);
        return true;
    }
    session_end_edit(session, false);
    if (began == 0) {
        return restart(session);
    }
    const Keyframe *oldest = timeline_oldest(&session->timeline);
    if (oldest && oldest->tick < began) {
        session_seek(session, began - 1);
        // The same input begins the scene again.
        session->replay_until = session->replay_until > began ? session->replay_until : began;
    }
    return reload_code(session, epoch, RELOAD_IN_PLACE);
}

void session_take_up_newest_code(Session *session) {
    if (script_epoch(session->script) != session->good_epoch &&
        !reload_code(session, session->good_epoch, RELOAD_IN_PLACE)) {
        session->state = SESSION_WAITING;
    } else if (session->drags.size > 0) {
        session_take_up_drags(session);
    }
}

static bool has_file(const FileSet *set, const char *path) {
    for (int i = 0; i < set->count; i++) {
        if (set->paths[i] == path) {
            return true;
        }
    }
    return false;
}

static void add_file(FileSet *set, const char *path) {
    if (set->count < FILE_SET_LIMIT && !has_file(set, path)) {
        set->paths[set->count++] = path;
    }
}

// True if it was read. If it could not be, `unreadable` says why.
static bool read_again(Session *session, const char *path, Error *unreadable) {
    Error error;
    if (!assets_refresh(script_assets(session->script), path, &error)) {
        if (path_is_file(path)) {
            session_report(session, &error);
            add_file(&session->broken, path);
            *unreadable = error;
        } else {
            // The game keeps the last version of a deleted file, so there is nothing to fix.
            report_fault(&error);
        }
        return false;
    }
    if (!path_is_file(path)) {
        return false;
    }
    add_file(&session->saved, path);
    return true;
}

// Files that were broken are tried too, so that saving another does not hide their faults.
static bool read_changed(Session *session, int count, Error *unreadable) {
    FileSet earlier = session->broken, changed = {0};
    session->broken.count = 0;
    bool any_read = false;
    for (int i = 0; i < count; i++) {
        const char *path = watcher_changed(session->watcher, i);
        add_file(&changed, path);
        any_read |= read_again(session, path, unreadable);
    }
    for (int i = 0; i < earlier.count; i++) {
        if (!has_file(&changed, earlier.paths[i]) && path_is_file(earlier.paths[i])) {
            any_read |= read_again(session, earlier.paths[i], unreadable);
        }
    }
    bool all_deleted = !any_read && earlier.count > 0 && session->broken.count == 0;
    if (all_deleted && session->state == SESSION_PLAYING && session->saved.count == 0) {
        session->fault.text[0] = '\0';
    }
    return any_read;
}

// A script that nothing has loaded yet cannot fail a reload, but its author wants to know now.
static void announce_saved(Session *session, const char *path) {
    Error error;
    fprintf(stderr, "reloaded %s\n", path);
    if (!script_check_syntax(session->script, path, &error)) {
        session_report(session, &error);
    }
}

static bool report_refusal(Session *session) {
    Error error;
    bool refused = assets_take_reload_error(script_assets(session->script), &error);
    if (refused) {
        session_report(session, &error);
    }
    return refused;
}

void session_poll(Session *session, double now) {
    report_refusal(session);
    int count = session->watcher ? watcher_poll(session->watcher, now) : 0;
    Assets *assets = script_assets(session->script);
    Error unreadable = {""};
    if (count == 0 || !read_changed(session, count, &unreadable) ||
        session->state == SESSION_FAILED) {
        return;
    }
    session->reload_count++;
    session_count_history(session);
    ReloadMode mode = session->state == SESSION_WAITING ? RELOAD_AFTER_FAULT : RELOAD_MAY_GO_BACK;
    if (session->state == SESSION_UNSTARTED
            ? restart(session)
            : reload_code(session, assets_latest_epoch(assets), mode)) {
        session->state = SESSION_PLAYING;
        session->fault = unreadable;
        int64_t kept = script_ticks_done(session->script) + KEPT_FUTURE_TICKS;
        if (kept < recording_length(&session->history) && kept >= session->replay_until) {
            recording_truncate(&session->history, kept);
        }
        if (report_refusal(session)) {
            return;
        }
        for (int i = 0; i < session->saved.count; i++) {
            announce_saved(session, session->saved.paths[i]);
        }
        session->saved.count = 0;
    }
}

void session_seek(Session *session, int64_t tick) {
    if (!timeline_oldest(&session->timeline) || session->state == SESSION_UNSTARTED ||
        session->state == SESSION_FAILED) {
        return;
    }
    // A tick that failed is in the history, but has no end to go to.
    int64_t last = session->state == SESSION_WAITING ? script_ticks_done(session->script)
                                                     : recording_length(&session->history);
    timeline_settle(&session->timeline);
    int direction = tick > script_ticks_done(session->script) ? 1 : -1;
    tick = timeline_nearest(&session->timeline, tick < last ? tick : last, direction);
    if (session->state == SESSION_WAITING && tick < last) {
        recording_truncate(&session->history, last);
        session->state = SESSION_PLAYING;
        session->fault.text[0] = '\0';
    }
    session->replay_until = 0;
    session_hold_drags(session);
    Error error;
    if (!timeline_seek(&session->timeline, tick, &session->history, &error)) {
        session_fail(session, &error, script_ticks_done(session->script) - 1);
    }
}
