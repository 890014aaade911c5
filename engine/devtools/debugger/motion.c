// Running forward: deciding at each line whether to stop, and playing from the past to the present.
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

void motion_follow_epoch(Debugger *debugger) {
    Script *script = debugger->session->script;
    int epoch = script_epoch(script);
    if (epoch == debugger->placed_epoch) {
        return;
    }
    debugger->placed_epoch = epoch;
    breakpoints_place(&debugger->breakpoints, script);
    for (int i = 0; i < debugger->breakpoints.count && epoch > debugger->newest_epoch; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->live_line) {
            cJSON *body = message_with("reason", cJSON_CreateString("changed"));
            cJSON_AddItemToObject(
                body, "breakpoint",
                requests_describe_breakpoint(debugger, breakpoint->id, breakpoint->live_line));
            link_event(&debugger->link, "breakpoint", body);
        }
    }
    debugger->newest_epoch = max_int(debugger->newest_epoch, epoch);
}

static cJSON *ask_here(Debugger *debugger, const char *function, const char *text, Error *error) {
    cJSON *question = message_with("expression", cJSON_CreateString(text));
    cJSON *answer = tracer_ask(debugger->tracer, function, question, 0, error);
    cJSON_Delete(question);
    return answer;
}

// A condition that fails stops the game, since the breakpoint would otherwise be silently dead.
static bool condition_holds(Debugger *debugger, const char *condition, Stop *stop) {
    Error error;
    cJSON *answer = condition ? ask_here(debugger, "holds", condition, &error) : NULL;
    if (condition && !answer) {
        snprintf(stop->text, sizeof stop->text, "the condition failed: %.400s", error.text);
    }
    bool holds = !cJSON_IsFalse(answer);
    cJSON_Delete(answer);
    return holds;
}

static void log_message(Debugger *debugger, const char *message) {
    Error error;
    cJSON *answer = ask_here(debugger, "log", message, &error);
    Buffer line = {0};
    buffer_printf(&line, "%s\n", cJSON_IsString(answer) ? answer->valuestring : error.text);
    tracer_show_printed(debugger->tracer);
    link_output(&debugger->link, "console", line.failed ? "" : line.data);
    buffer_free(&line);
    cJSON_Delete(answer);
}

bool motion_hits_breakpoint(Debugger *debugger, int line, bool quietly, Stop *stop) {
    bool hit = false, looked = false;
    for (int i = 0; i < debugger->breakpoints.count && !hit; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->live_line != line || (breakpoint->message && quietly) ||
            strcmp(breakpoint->chunk, tracer_chunk(debugger->tracer)) != 0) {
            continue;
        }
        looked = true;
        *stop = (Stop){.reason = "breakpoint", .breakpoint_id = breakpoint->id};
        hit = condition_holds(debugger, breakpoint->condition, stop);
        if (hit && breakpoint->message && !stop->text[0]) {
            log_message(debugger, breakpoint->message);
            hit = false;
        }
    }
    // A condition in a long loop can make one tick last for minutes.
    if (looked && !hit) {
        debugger_keep_alive(debugger);
    }
    return hit;
}

bool motion_hits_data_breakpoint(Debugger *debugger, const FieldChange *change, Stop *stop) {
    const DataBreakpoint *breakpoint = &debugger->data_breakpoints[change->field];
    *stop = (Stop){.reason = "data breakpoint", .breakpoint_id = breakpoint->id};
    snprintf(stop->text, sizeof stop->text, "%s changed %s from %s to %s",
             change->by_physics ? "physics" : "this line", breakpoint->key, change->before,
             change->after);
    return condition_holds(debugger, breakpoint->condition, stop);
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
    motion_follow_epoch(debugger);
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
               motion_hits_breakpoint(debugger, line, false, &stop)) {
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
    } else if (motion_hits_data_breakpoint(debugger, change, &stop)) {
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
    while (debugger->motion >= MOTION_STEP_BACK || (tick <= last_tick && can_stop(debugger))) {
        if (debugger->motion >= MOTION_STEP_BACK) {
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

bool motion_run_tick(void *user, const TickLoop *loop, int64_t tick, Error *error) {
    Debugger *debugger = user;
    debugger->runs_tick = true;
    bool ok = tick_loop_run(loop, tick, error);
    while (debugger->motion >= MOTION_STEP_BACK) {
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
