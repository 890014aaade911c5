// Running backward. Spans of the history are simulated again, the latest first, until one holds a
// place to stop at. The last such place in that span becomes the goal of a run forward.
#include "devtools/debugger/state.h"

typedef struct Search {
    Debugger *debugger;
    bool steps;    // it looks for the previous line, and not for a breakpoint
    bool any_line; // the origin is its function's first line, so the previous may be in any other
    bool passed_origin_line, finished;
    TracePlace last_line; // that steps count
    TracePlace found;     // its tick is 0 while there is none
    Stop stop;
} Search;

static bool call_begins(void *user, TracedCall call) {
    hits_follow_epoch(((Search *)user)->debugger);
    return call == CALL_TICK;
}

// Ends the search of a span at the place where the backward motion began.
static bool reaches_origin(Search *search) {
    Debugger *debugger = search->debugger;
    TracePlace here = tracer_place(debugger->tracer), origin = debugger->origin;
    bool on_line =
        here.tick == origin.tick && here.line == origin.line && here.visit == origin.visit;
    search->finished = debugger->quitting ||
                       (on_line ? here.changes >= origin.changes : search->passed_origin_line);
    search->passed_origin_line = on_line;
    if (search->finished) {
        tracer_abandon(debugger->tracer);
    }
    return search->finished;
}

// The mirror of a step over: it passes over calls, and leaves a function by its first line.
static void consider_step(Search *search) {
    Debugger *debugger = search->debugger;
    const Activation *origin = &debugger->origin_activation;
    bool counts = motion_counts_line(debugger);
    if (counts) {
        search->last_line = tracer_place(debugger->tracer);
    }
    if (search->any_line) {
        search->found = search->last_line;
    } else if (tracer_coroutine(debugger->tracer) == origin->coroutine) {
        int depth = tracer_activation(debugger->tracer).depth;
        if (depth < origin->depth || (depth == origin->depth && counts)) {
            search->found = search->last_line;
        }
    }
}

static void line_begins(void *user, int line) {
    Search *search = user;
    Debugger *debugger = search->debugger;
    Stop stop;
    if (reaches_origin(search)) {
        return;
    }
    if (search->steps) {
        consider_step(search);
    } else if (breakpoints_may_be_at(&debugger->breakpoints, line) &&
               hits_breakpoint(debugger, line, true, &stop)) {
        search->found = tracer_place(debugger->tracer);
        search->stop = stop;
    }
}

static void field_changed(void *user, const FieldChange *change) {
    Search *search = user;
    Stop stop;
    if (!reaches_origin(search) && !search->steps &&
        hits_data_breakpoint(search->debugger, change, &stop)) {
        search->found = tracer_place(search->debugger->tracer);
        search->stop = stop;
    }
}

static void search_span(Search *search, TickSpan span) {
    Debugger *debugger = search->debugger;
    Session *session = debugger->session;
    search->passed_origin_line = false;
    search->last_line = (TracePlace){0};
    bool in_place = false;
    for (int64_t tick = span.first; tick <= span.last && !debugger->quitting; tick++) {
        in_place = (in_place || past_seek(session, debugger->tracer, tick - 1)) &&
                   past_run_tick(session) && !past_was_edited(session, tick);
        debugger_keep_alive(debugger);
    }
    if (search->steps && !search->found.tick &&
        span.first <= tracer_coroutine_tick(debugger->origin_activation.coroutine)) {
        search->found = search->last_line;
        search->any_line = true;
    }
    // Only a coroutine's function lasts from one tick to the next.
    search->any_line |= debugger->origin_activation.coroutine == 0;
}

// Returns the earliest tick that was searched. A pause ends the search.
static int64_t search_back(Search *search) {
    Debugger *debugger = search->debugger;
    TraceListener forward =
        tracer_listen(debugger->tracer, (TraceListener){.call_begins = call_begins,
                                                        .line_begins = line_begins,
                                                        .field_changed = field_changed,
                                                        .user = search});
    TickSpan span = {debugger->origin.tick, debugger->origin.tick};
    int64_t earliest = span.first;
    while (span.first <= span.last && !search->found.tick && !debugger->quitting &&
           debugger->motion != MOTION_PAUSE) {
        search_span(search, span);
        earliest = span.first;
        span = past_span_before(debugger->session, span);
    }
    tracer_listen(debugger->tracer, forward);
    return earliest;
}

int64_t reverse_plan(Debugger *debugger) {
    Search search = {
        .debugger = debugger, .steps = debugger->motion == MOTION_STEP_BACK, .stop.reason = "step"};
    int64_t earliest = past_first_tick(debugger->session);
    if (search.steps && debugger->trail_count > 0) {
        search.found = debugger->trail[--debugger->trail_count];
    } else if (search.steps || debugger->breakpoints.count > 0 ||
               tracer_field_count(debugger->tracer) > 0) {
        earliest = search_back(&search);
    }
    if (!search.found.tick && debugger->motion == MOTION_PAUSE) {
        return earliest;
    }
    if (!search.found.tick) {
        link_output(&debugger->link, "console", "The history goes back no further.\n");
        search.found = search.steps && debugger->origin.line ? debugger->origin : search.found;
    }
    if (!search.found.tick) {
        motion_begin(debugger, MOTION_PAUSE, "entry");
        return earliest;
    }
    debugger->motion = MOTION_ARRIVE;
    debugger->goal = search.found;
    debugger->arrival = search.stop;
    return search.found.tick;
}
