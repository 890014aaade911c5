// Turns Lua's hook events into a TraceListener's callbacks.
#include "script/debug/tracer_state.h"
#include "script/memory.h"

#include <stdlib.h>
#include <string.h>

static TracedCall call_of(const char *entry) {
    static const char *const ENTRIES[] = {[CALL_START] = "start",
                                          [CALL_TICK] = "tick",
                                          [CALL_RELOAD] = "reload",
                                          [CALL_DRAW] = "drawing.frame"};
    for (TracedCall call = CALL_START; call <= CALL_DRAW; call++) {
        if (strcmp(entry, ENTRIES[call]) == 0) {
            return call;
        }
    }
    return CALL_OTHER;
}

// A line event alone cannot tell whether a callee or its caller wrote a field.
static void choose_events(Tracer *tracer) {
    bool watching = tracer->in_tick && tracer->field_count > 0;
    tracer->follower.mask = LUA_MASKLINE | (watching ? LUA_MASKCALL | LUA_MASKRET : 0);
}

static void call_begins(Follower *follower, const char *entry) {
    Tracer *tracer = (Tracer *)follower;
    TracedCall call = call_of(entry);
    tracer->abandoned = false;
    tracer->in_tick = call == CALL_TICK;
    tracer->place = (TracePlace){.tick = tracer->script->sim->tick};
    follower->mask = 0;
    if (tracer->listener.call_begins(tracer->listener.user, call)) {
        memset(tracer->visits, 0, sizeof tracer->visits);
        choose_events(tracer);
        fields_begin_call(tracer);
    }
}

static void take_event(Follower *follower, lua_State *L, lua_Debug *event) {
    Tracer *tracer = (Tracer *)follower;
    tracer->running = L;
    tracer->event = event;
    if (follower->mask & LUA_MASKRET) {
        fields_check(tracer, L, event);
    }
    if (event->event == LUA_HOOKLINE && !tracer->abandoned) {
        int line = tracer->place.line = tracer->writing_line = event->currentline;
        tracer->place.visit = ++tracer->visits[(unsigned)line % VISIT_COUNTS];
        tracer->place.changes = 0;
        if (tracer->listener.line_begins) {
            tracer->listener.line_begins(tracer->listener.user, line);
        }
    }
    tracer->running = NULL;
}

static uint64_t coroutine_number(const Tracer *tracer, lua_State *L) {
    return L == tracer->script->sim->caller ? 0 : memory_coroutine_birth_number(L);
}

static void coroutine_ended(Follower *follower, lua_State *coroutine) {
    Tracer *tracer = (Tracer *)follower;
    if (tracer->listener.coroutine_ended) {
        tracer->listener.coroutine_ended(tracer->listener.user,
                                         coroutine_number(tracer, coroutine));
    }
}

static void call_failed(Follower *follower, const Error *error) {
    Tracer *tracer = (Tracer *)follower;
    if (!tracer->abandoned && tracer->listener.call_failed) {
        tracer->running = stack_failed_coroutine(tracer);
        tracer->event = NULL;
        tracer->place.line = 0;
        tracer->listener.call_failed(tracer->listener.user, error);
    }
    tracer->running = NULL;
}

Tracer *tracer_create(Script *script, StateKeeper keeper, TraceListener listener) {
    Tracer *tracer = calloc(1, sizeof *tracer);
    if (tracer) {
        tracer->follower = (Follower){0, call_begins, take_event, coroutine_ended, call_failed};
        tracer->replaced = script->watchdog.follower;
        tracer->script = script;
        tracer->keeper = keeper;
        tracer->listener = listener;
        script->watchdog.follower = &tracer->follower;
    }
    return tracer;
}

void tracer_destroy(Tracer *tracer) {
    if (tracer) {
        tracer->script->watchdog.follower = tracer->replaced;
        free(tracer);
    }
}

TraceListener tracer_listen(Tracer *tracer, TraceListener listener) {
    TraceListener before = tracer->listener;
    tracer->listener = listener;
    return before;
}

TracePlace tracer_place(const Tracer *tracer) {
    return tracer->place;
}

const char *tracer_chunk(const Tracer *tracer) {
    lua_getinfo(tracer->running, "S", tracer->event);
    return stack_chunk_of(tracer->event);
}

uint64_t tracer_coroutine(const Tracer *tracer) {
    return coroutine_number(tracer, tracer->running);
}

int64_t tracer_coroutine_tick(uint64_t coroutine) {
    return (int64_t)(coroutine / BIRTHS_PER_TICK);
}

void tracer_abandon(Tracer *tracer) {
    tracer->abandoned = true;
    watchdog_abandon(&tracer->script->watchdog);
}

void tracer_show_printed(Tracer *tracer) {
    Script *script = tracer->script;
    if (script->printed.size > script->printed_early) {
        fwrite(script->printed.data + script->printed_early, 1,
               script->printed.size - script->printed_early, stdout);
        script->printed_early = script->printed.size;
    }
}

void tracer_hold_watchdog(Tracer *tracer) {
    Watchdog *watchdog = &tracer->script->watchdog;
    if (tracer->holds++ == 0) {
        tracer->held_coroutine = watchdog->running;
        watchdog->running = NULL;
        tracer->held_beats = watchdog->beats;
    }
}

void tracer_release_watchdog(Tracer *tracer) {
    Watchdog *watchdog = &tracer->script->watchdog;
    if (--tracer->holds > 0) {
        return;
    }
    watchdog->beats = tracer->held_beats;
    if (tracer->held_coroutine) {
        // Fields may have been watched meanwhile.
        choose_events(tracer);
        watchdog_enter(watchdog, tracer->held_coroutine);
    }
}
