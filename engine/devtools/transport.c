#include "devtools/transport.h"

#include "os/clock.h"

#include <string.h>

enum { REWIND_SPEED = 2 };

static int64_t now(const Transport *transport) {
    return script_ticks_done(transport->session->script);
}

static void forget_moments_after(Transport *transport, int64_t tick) {
    while (transport->moment_count > 0 &&
           transport->moments[transport->moment_count - 1].tick > tick) {
        transport->moment_count--;
    }
}

static Moment *mark(Transport *transport, MomentKind kind) {
    forget_moments_after(transport, now(transport));
    if (transport->moment_count == MOMENT_LIMIT) {
        transport->moment_count--;
        memmove(transport->moments, transport->moments + 1, (MOMENT_LIMIT - 1) * sizeof(Moment));
    }
    Moment *moment = &transport->moments[transport->moment_count++];
    *moment = (Moment){.tick = now(transport), .kind = kind};
    return moment;
}

static void mark_reloads_and_faults(Transport *transport) {
    const Session *session = transport->session;
    bool reloaded = transport->reloads_marked != session->reload_count;
    bool faulty = session->fault.text[0] != '\0';
    if (faulty ? reloaded || !transport->fault_marked : reloaded) {
        mark(transport, faulty ? MOMENT_ERROR : MOMENT_RELOAD);
    }
    transport->reloads_marked = session->reload_count;
    transport->fault_marked = faulty;
}

static const char *last_marked_room(const Transport *transport) {
    for (int i = transport->moment_count - 1; i >= 0; i--) {
        if (transport->moments[i].kind == MOMENT_ROOM) {
            return transport->moments[i].room;
        }
    }
    return "";
}

static void play_tick(Transport *transport, TickInput input) {
    Session *session = transport->session;
    double began = clock_now();
    session_step(session, input);
    if (session->state != SESSION_PLAYING) {
        return;
    }
    int64_t tick = transport->last_timed = now(transport);
    transport->times[tick % TIMED_TICKS] = (TickTime){tick, clock_now() - began};
    // A failure only leaves a gap in the drawn path.
    Error ignored;
    Footprint *print = &transport->path[footprint_index(tick)];
    script_footprint(session->script, print, &ignored);
    forget_moments_after(transport, tick - 1);
    if (strcmp(print->room_id, last_marked_room(transport)) != 0) {
        memcpy(mark(transport, MOMENT_ROOM)->room, print->room_id, sizeof print->room_id);
    }
    if (print->dead && !transport->path[footprint_index(tick - 1)].dead) {
        mark(transport, MOMENT_DEATH);
    }
}

static void begin_pass(Transport *transport) {
    session_seek(transport->session, transport->loop_start);
    transport->session->replay_until = transport->loop_end;
}

static void keep_ghost(Transport *transport) {
    memcpy(transport->ghost, transport->path, sizeof transport->ghost);
    transport->pass_finished = false;
    transport->reloads_seen = transport->session->reload_count;
}

static void stop_loop(Transport *transport) {
    if (transport->looping) {
        transport->looping = false;
        transport->session->replay_until = 0;
    }
}

void transport_toggle_loop(Transport *transport) {
    const Timeline *timeline = &transport->session->timeline;
    int64_t end = now(transport);
    int64_t start =
        timeline_oldest(timeline) ? timeline_nearest(timeline, end - LOOP_TICKS, 1) : end;
    if (transport->looping || start >= end) {
        stop_loop(transport);
        return;
    }
    transport->loop_start = start;
    transport->loop_end = end;
    transport->looping = true;
    transport->paused = false;
    keep_ghost(transport);
    begin_pass(transport);
}

// A save starts the pass again, against the path of the last whole pass.
static void keep_looping(Transport *transport) {
    if (transport->reloads_seen != transport->session->reload_count) {
        if (transport->pass_finished) {
            keep_ghost(transport);
        }
        transport->reloads_seen = transport->session->reload_count;
        begin_pass(transport);
    } else if (now(transport) >= transport->loop_end) {
        transport->pass_finished = true;
        begin_pass(transport);
    }
}

static int take_ticks(Transport *transport, double seconds) {
    return pace_take_ticks(&transport->pace, seconds / (1 << transport->slowness));
}

void transport_advance(Transport *transport, double seconds, Devices *devices,
                       const ActionMap *action_map) {
    Session *session = transport->session;
    mark_reloads_and_faults(transport);
    if (transport->rewinding) {
        stop_loop(transport);
        int ticks = take_ticks(transport, seconds * REWIND_SPEED);
        if (ticks > 0) {
            session_seek(session, now(transport) - ticks);
        }
    }
    if (transport->rewinding || transport->paused || session->state != SESSION_PLAYING) {
        devices_skip(devices);
        return;
    }
    for (int ticks = take_ticks(transport, seconds); ticks > 0; ticks--) {
        if (session->state != SESSION_PLAYING || session_finished(session)) {
            break;
        }
        if (transport->looping) {
            keep_looping(transport);
        }
        play_tick(transport, devices_take_input(devices, action_map));
    }
}

void transport_step(Transport *transport, int direction, TickInput input) {
    Session *session = transport->session;
    stop_loop(transport);
    transport->paused = true;
    int64_t tick = now(transport) + direction;
    if (tick <= recording_length(&session->history)) {
        session_seek(session, tick);
    } else {
        play_tick(transport, input);
    }
}

void transport_play_if_paused(Transport *transport) {
    Session *session = transport->session;
    if (!transport->paused) {
        return;
    }
    int64_t tick = now(transport) + 1;
    if (tick <= recording_length(&session->history) && session->replay_until < tick) {
        session->replay_until = tick;
    }
    play_tick(transport, (TickInput){0});
}

void transport_go_to(Transport *transport, int64_t tick) {
    stop_loop(transport);
    transport->paused = true;
    if (tick != now(transport)) {
        session_seek(transport->session, tick);
    }
}

double transport_fraction(const Transport *transport) {
    bool still =
        transport->paused || transport->rewinding || transport->session->state != SESSION_PLAYING;
    return still ? 1 : transport->pace.fraction;
}
