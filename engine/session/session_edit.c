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
    return begin(session, error) && end(session, script_save_zones(session->script, report, error));
}
