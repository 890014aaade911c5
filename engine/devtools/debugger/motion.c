// Running forward: listens to the tracer, and decides at each line whether a step, a pause or a
// breakpoint stops the game there.
#include "devtools/debugger/state.h"

#include <string.h>

bool motion_counts_line(const Debugger *debugger) {
    const char *chunk = tracer_chunk(debugger->tracer);
    return debugger->enters_engine ? chunk[0] : chunk_is_game(chunk);
}

void motion_begin(Debugger *debugger, Motion motion, const char *reason) {
    TraceFrame top;
    bool in_frame = debugger->stopped && tracer_frame(debugger->tracer, 0, &top);
    debugger->enters_engine = in_frame && !chunk_is_game(top.chunk);
    if (debugger->stopped) {
        debugger->origin = tracer_place(debugger->tracer);
        debugger->origin_activation = tracer_activation(debugger->tracer);
    }
    bool undoable = (motion == MOTION_STEP_IN || motion == MOTION_STEP_OVER) && in_frame &&
                    debugger->call == CALL_TICK && debugger->origin.line &&
                    !debugger->origin.changes;
    if (undoable && debugger->trail_count == TRAIL_LIMIT) {
        debugger->trail_count--;
        memmove(debugger->trail, debugger->trail + 1, (TRAIL_LIMIT - 1) * sizeof(TracePlace));
    }
    if (undoable) {
        debugger->trail[debugger->trail_count++] = debugger->origin;
    } else if (motion != MOTION_STEP_BACK) {
        debugger->trail_count = 0;
    }
    debugger->motion = motion;
    debugger->motion_reason = reason;
    debugger->motion_applies |= debugger->stopped;
    debugger->ticks_begun = 0;
    debugger->stopped = false;
}

static bool is_leaving_origin(const Debugger *debugger) {
    return debugger->motion == MOTION_STEP_OVER || debugger->motion == MOTION_STEP_OUT;
}

static bool call_begins(void *user, TracedCall call) {
    Debugger *debugger = user;
    // The session simulates ticks again by itself too, as for the window's rewind.
    bool ignored = debugger->never_stops || (call == CALL_TICK && !debugger->runs_tick);
    debugger->call = ignored ? CALL_OTHER : call;
    if (debugger->call == CALL_OTHER || debugger->quitting) {
        return false;
    }
    hits_follow_epoch(debugger);
    debugger->motion_applies = call == CALL_TICK || call == CALL_START;
    debugger->ticks_begun += call == CALL_TICK;
    if (is_leaving_origin(debugger) && debugger->origin_activation.coroutine == 0) {
        debugger->motion = MOTION_STEP_IN;
    }
    // A game may run no line of its own for a long while.
    debugger->enters_engine |= debugger->motion == MOTION_PAUSE && debugger->ticks_begun > 1;
    return debugger->breakpoints.count > 0 ||
           (call == CALL_TICK && tracer_field_count(debugger->tracer) > 0) ||
           (debugger->motion != MOTION_RUN && debugger->motion_applies);
}

// Once the function that the step began in has returned, any line will do.
static bool step_ends_here(Debugger *debugger) {
    if (!is_leaving_origin(debugger)) {
        return motion_counts_line(debugger);
    }
    const Activation *origin = &debugger->origin_activation;
    if (tracer_coroutine(debugger->tracer) != origin->coroutine) {
        return false;
    }
    Activation here = tracer_activation(debugger->tracer);
    if (here.depth < origin->depth) {
        debugger->motion = MOTION_STEP_IN;
        return motion_counts_line(debugger);
    }
    bool in_callee =
        here.depth > origin->depth || (here.tail_called && here.first_line != origin->first_line);
    return debugger->motion == MOTION_STEP_OVER && !in_callee && motion_counts_line(debugger);
}

static void arrive_if_at_goal(Debugger *debugger) {
    TracePlace here = tracer_place(debugger->tracer), goal = debugger->goal;
    if (here.tick > goal.tick || (here.tick == goal.tick && here.line == goal.line &&
                                  here.visit == goal.visit && here.changes == goal.changes)) {
        debugger_stop(debugger, &debugger->arrival);
    }
}

static void check_line(Debugger *debugger, int line) {
    Stop stop;
    if (debugger->motion == MOTION_ARRIVE) {
        arrive_if_at_goal(debugger);
    } else if (breakpoints_may_be_at(&debugger->breakpoints, line) &&
               hits_breakpoint(debugger, line, false, &stop)) {
        debugger_stop(debugger, &stop);
    } else if (debugger->motion != MOTION_RUN && debugger->motion_applies &&
               step_ends_here(debugger)) {
        debugger_stop(debugger, &(Stop){.reason = debugger->motion_reason});
    }
}

static void line_begins(void *user, int line) {
    Debugger *debugger = user;
    if ((debugger->motion != MOTION_RUN || breakpoints_may_be_at(&debugger->breakpoints, line)) &&
        !debugger->quitting) {
        check_line(debugger, line);
    }
}

static void field_changed(void *user, const FieldChange *change) {
    Debugger *debugger = user;
    Stop stop;
    if (debugger->quitting) {
        return;
    }
    if (debugger->motion == MOTION_ARRIVE) {
        arrive_if_at_goal(debugger);
    } else if (hits_data_breakpoint(debugger, change, &stop)) {
        debugger->trail_count = 0;
        debugger_stop(debugger, &stop);
    }
}

static void coroutine_ended(void *user, uint64_t coroutine) {
    Debugger *debugger = user;
    if (is_leaving_origin(debugger) && coroutine == debugger->origin_activation.coroutine) {
        debugger->motion = MOTION_STEP_IN;
    }
}

static void call_failed(void *user, const Error *error) {
    Debugger *debugger = user;
    if (debugger->stops_on_errors && debugger->call != CALL_OTHER && !debugger->quitting) {
        Stop stop = {.reason = "exception"};
        snprintf(stop.text, sizeof stop.text, "%.*s", (int)strcspn(error->text, "\n"), error->text);
        debugger->trail_count = 0;
        debugger->fault = error;
        debugger_stop(debugger, &stop);
        debugger->fault = NULL;
    }
}

void motion_attach(void *user, Script *script) {
    Debugger *debugger = user;
    debugger->placed_epoch = -1;
    debugger->newest_epoch = assets_latest_epoch(script_assets(script));
    debugger->tracer = past_create_tracer(debugger->session,
                                          (TraceListener){call_begins, line_begins, field_changed,
                                                          coroutine_ended, call_failed, debugger});
}
