// Runs one tick of the session under the debugger. If the user goes backward from a stop, that tick
// is abandoned, the past is played again up to the present, and the tick starts over.
#include "devtools/debugger/state.h"

static bool can_stop(const Debugger *debugger) {
    return !debugger->quitting &&
           (debugger->motion != MOTION_RUN || debugger->breakpoints.count > 0 ||
            tracer_field_count(debugger->tracer) > 0);
}

// Goes back, and plays on from there with the recorded input, edits and reloads, until the
// simulation is again at the end of `last_tick`.
static bool visit_past(Debugger *debugger, int64_t last_tick) {
    Session *session = debugger->session;
    int64_t tick = last_tick + 1;
    bool in_place = false;
    while (motion_is_backward(debugger->motion) || (tick <= last_tick && can_stop(debugger))) {
        if (motion_is_backward(debugger->motion)) {
            tick = reverse_plan(debugger);
            in_place = false;
        } else if (in_place || past_seek(session, debugger->tracer, tick - 1)) {
            in_place = past_run_tick(session) && !past_was_edited(session, tick);
            tick++;
            debugger_keep_alive(debugger);
        } else {
            tick++;
        }
    }
    return (in_place && tick > last_tick) || past_seek(session, debugger->tracer, last_tick);
}

bool debugger_run_tick(void *user, const TickLoop *loop, int64_t tick, Error *error) {
    Debugger *debugger = user;
    debugger->runs_tick = true;
    bool ok = tick_loop_run(loop, tick, error);
    while (motion_is_backward(debugger->motion)) {
        script_discard_effects(loop->script, NULL);
        if (visit_past(debugger, tick - 1)) {
            ok = tick_loop_run(loop, tick, error);
        } else {
            ok = error_set(error, "corbel: the debugger could not return to the present");
        }
    }
    debugger->runs_tick = false;
    return ok;
}
