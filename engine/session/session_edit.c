#include "session/session_edit.h"

#include <string.h>

bool session_begin_edit(Session *session, Error *error) {
    if (!timeline_hold(&session->timeline)) {
        return error_out_of_memory(error);
    }
    return true;
}

static void note_edited_tick(Session *session) {
    int64_t tick = script_ticks_done(session->script);
    while (session->edited_count > 0 && session->edited_ticks[session->edited_count - 1] >= tick) {
        session->edited_count--;
    }
    if (array_reserve(&session->edited_ticks, &session->edited_capacity, session->edited_count + 1,
                      sizeof tick)) {
        session->edited_ticks[session->edited_count++] = tick;
    }
}

void session_end_edit(Session *session, bool succeeded) {
    if (succeeded) {
        timeline_let_go(&session->timeline);
        note_edited_tick(session);
        script_commit_effects(session->script);
        timeline_note_edit(&session->timeline);
    } else {
        script_discard_effects(session->script, NULL);
        timeline_put_back(&session->timeline);
    }
}

void session_hold_drags(Session *session) {
    Error error;
    if (session->state != SESSION_UNSTARTED && session->drags.size == 0) {
        script_export_zone_edits(session->script, &session->drags, &error);
    }
}

static bool import_drags(Session *session, Error *error) {
    if (!session_begin_edit(session, error)) {
        return false;
    }
    bool ok = script_import_zone_edits(session->script, &session->drags, true, error);
    session_end_edit(session, ok);
    return ok;
}

void session_take_up_drags(Session *session) {
    Error error;
    Buffer in_play = {0};
    bool differ = script_export_zone_edits(session->script, &in_play, &error) &&
                  strcmp(in_play.data, session->drags.data) != 0;
    if (differ && !import_drags(session, &error)) {
        session_report(session, &error);
    }
    buffer_free(&in_play);
    buffer_clear(&session->drags);
}

static bool begin(Session *session, Error *error) {
    if (session->state == SESSION_UNSTARTED) {
        return error_set(error, "the game has not started");
    }
    session_take_up_newest_code(session);
    return session_begin_edit(session, error);
}

static bool end(Session *session, bool succeeded) {
    session_end_edit(session, succeeded);
    // What was played from here on no longer follows from this state.
    if (succeeded && session->replay_until == 0) {
        recording_truncate(&session->history, script_ticks_done(session->script));
    }
    return succeeded;
}

bool session_evaluate(Session *session, const char *line, Buffer *output, Error *error) {
    return begin(session, error) &&
           end(session, script_evaluate(session->script, PHASE_TICK, line, output, error));
}

bool session_move_zone(Session *session, const ZoneId *zone, Rect to, Error *error) {
    return begin(session, error) &&
           end(session, script_move_zone(session->script, zone, to, error));
}

bool session_save_zones(Session *session, Buffer *report, Error *error) {
    if (!begin(session, error)) {
        return false;
    }
    Buffer unsaved = {0};
    bool ok = script_save_zones(session->script, report, &unsaved, error);
    session_end_edit(session, false); // forgets the scripts that it ran on trial
    // The saved zones stay where they were dragged until their files are reloaded.
    ok = ok && begin(session, error) &&
         end(session, script_import_zone_edits(session->script, &unsaved, false, error));
    buffer_free(&unsaved);
    return ok;
}

bool session_describe_unsaved_zones(Session *session, Buffer *lines, Error *error) {
    buffer_clear(lines);
    session_hold_drags(session);
    return session->drags.size == 0 ||
           script_describe_zone_edits(session->script, &session->drags, lines, error);
}
