// Simulates ticks of a session's history again, with a Tracer looking on. The history itself is
// left alone, and the ticks print, play and save nothing. Finish with past_seek to where play was.
#pragma once

#include "script/tracer.h"
#include "session/session.h"

// A Tracer whose looks are undone by the session's timeline, within the history's budget. NULL when
// memory runs out.
Tracer *past_create_tracer(Session *session, TraceListener listener);

// The first tick that can be simulated again.
int64_t past_first_tick(const Session *session);
// Goes to the end of `tick`, unseen by the Tracer. False if that is no longer in the history.
bool past_seek(Session *session, Tracer *tracer, int64_t tick);
// Whether the console, the overlay or a reload changed the game after `tick`. The next tick then
// needs a seek first.
bool past_was_edited(const Session *session, int64_t tick);
// Runs the next tick. False if it failed or was abandoned.
bool past_run_tick(Session *session);

// A range of ticks, both ends included.
typedef struct TickSpan {
    int64_t first, last;
} TickSpan;

// For a search that goes backward: the ticks before `span`, and more of them each time. The result
// is empty, with `first` after `last`, at the start of the history.
TickSpan past_span_before(const Session *session, TickSpan span);
