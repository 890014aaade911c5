#include "devtools/past.h"

// The longest keeps a search quick to interrupt.
enum { SHORTEST_SPAN = 8, LONGEST_SPAN = 4 * TICKS_PER_SECOND };

static bool hold(void *timeline) {
    return timeline_hold(timeline);
}

static void put_back(void *timeline) {
    timeline_put_back(timeline);
}

Tracer *past_create_tracer(Session *session, TraceListener listener) {
    StateKeeper keeper = {hold, put_back, &session->timeline};
    return tracer_create(session->script, keeper, listener);
}

int64_t past_first_tick(const Session *session) {
    if (!timeline_oldest(&session->timeline)) {
        return script_ticks_done(session->script) + 1;
    }
    return timeline_nearest(&session->timeline, 0, 1) + 1;
}

static bool follow_nothing(void *user, TracedCall call) {
    (void)user, (void)call;
    return false;
}

bool past_seek(Session *session, Tracer *tracer, int64_t tick) {
    TraceListener listener = tracer_listen(tracer, (TraceListener){.call_begins = follow_nothing});
    Error ignored;
    bool arrived = timeline_seek(&session->timeline, tick, &session->history, &ignored);
    tracer_listen(tracer, listener);
    return arrived;
}

bool past_was_edited(const Session *session, int64_t tick) {
    int index = session->edited_count - 1;
    while (index >= 0 && session->edited_ticks[index] > tick) {
        index--;
    }
    return index >= 0 && session->edited_ticks[index] == tick;
}

bool past_run_tick(Session *session) {
    TickLoop loop = {.script = session->script, .input = &session->history, .muted = true};
    Error ignored;
    return tick_loop_run(&loop, script_ticks_done(session->script) + 1, &ignored);
}

TickSpan past_span_before(const Session *session, TickSpan span) {
    int64_t length = SHORTEST_SPAN * (span.last - span.first + 1);
    int64_t first = span.first - (length < LONGEST_SPAN ? length : LONGEST_SPAN);
    int64_t oldest = past_first_tick(session);
    return (TickSpan){first > oldest ? first : oldest, span.first - 1};
}
