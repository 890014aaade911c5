#include "session/session_edit.h"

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
