// The debugger's loops: before the game starts, while it runs, and while it is stopped.
#include "devtools/debugger/debugger.h"

#include "devtools/debugger/state.h"
#include "devtools/player_hooks.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "session/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// In seconds. A headless tick can take less time than asking the system for input does.
static const double POLL_INTERVAL = 0.005, IDLE_WAIT = 0.1;

// Answers requests, waiting up to `seconds` for the first. It returns early when one starts or
// resumes the game, because the requests after that one are meant for the running game.
static void serve(Debugger *debugger, double seconds) {
    bool stopped = debugger->stopped, starting = !debugger->configured || !debugger->launch;
    for (cJSON *request; (request = link_receive(&debugger->link, seconds)); seconds = 0) {
        requests_answer(debugger, request);
        cJSON_Delete(request);
        if (debugger->stopped != stopped || debugger->disconnected || starting) {
            break;
        }
    }
    link_send_printed(&debugger->link);
    debugger->disconnected |= debugger->link.closed || interrupt_requested();
    debugger->quitting |= debugger->disconnected;
    debugger->next_poll = clock_now() + POLL_INTERVAL;
}

void debugger_poll(Debugger *debugger) {
    if (clock_now() >= debugger->next_poll) {
        serve(debugger, 0);
    }
}

// Returns NULL if there is no window. What is pressed meanwhile never reaches the game.
static Window *poll_window(Debugger *debugger) {
    Window *window = debugger->run.player ? player_window(debugger->run.player) : NULL;
    if (window) {
        window_poll(window);
        devices_skip(window_devices(window));
        debugger->quitting |= window_quit_requested(window);
    }
    return window;
}

void debugger_keep_alive(Debugger *debugger) {
    if (clock_now() >= debugger->next_poll) {
        poll_window(debugger);
        serve(debugger, 0);
    }
}

static void announce(Debugger *debugger, const Stop *stop) {
    cJSON *body = message_with("reason", cJSON_CreateString(stop->reason));
    cJSON_AddNumberToObject(body, "threadId", THREAD_ID);
    cJSON_AddBoolToObject(body, "allThreadsStopped", true);
    if (stop->text[0]) {
        cJSON_AddStringToObject(body, "description", stop->text);
        cJSON_AddStringToObject(body, "text", stop->text);
    }
    if (stop->breakpoint_id) {
        cJSON_AddItemToObject(body, "hitBreakpointIds",
                              cJSON_CreateIntArray(&stop->breakpoint_id, 1));
    }
    link_event(&debugger->link, "stopped", body);
}

// Without the note, a stopped game would look like one that has hung.
static const Image *note_the_stop(Debugger *debugger, int window_w, int window_h) {
    ToolScreen *screen = &debugger->screen;
    if ((!screen->font && !tool_screen_open(screen)) ||
        !tool_screen_begin(screen, &debugger->picture, (Rect){0}, window_w, window_h)) {
        return &debugger->picture;
    }
    char note[64];
    snprintf(note, sizeof note, "stopped by the debugger in tick %" PRId64,
             tracer_place(debugger->tracer).tick);
    tool_screen_panel(screen, note, (Vec2){1, 0}, TOOL_INK, TOOL_PAPER);
    tool_screen_finish(screen);
    return &screen->image;
}

static const Image *draw_stopped_game(Debugger *debugger) {
    if (!debugger->run.player || debugger->call != CALL_TICK) {
        return NULL;
    }
    FrameRequest request = {.fraction = 1};
    window_pixel_size(player_window(debugger->run.player), &request.screen_w, &request.screen_h);
    if (!tracer_draw(debugger->tracer, request, &debugger->picture)) {
        return NULL;
    }
    return note_the_stop(debugger, request.screen_w, request.screen_h);
}

void debugger_stop(Debugger *debugger, const Stop *stop) {
    Tracer *tracer = debugger->tracer;
    tracer_hold_watchdog(tracer);
    tracer_show_printed(tracer);
    debugger->stopped = true;
    debugger->references = cJSON_CreateArray();
    announce(debugger, stop);
    const Image *picture = draw_stopped_game(debugger);
    while (debugger->stopped && !debugger->quitting) {
        Window *window = poll_window(debugger);
        serve(debugger, window ? POLL_INTERVAL : IDLE_WAIT);
        if (window && debugger->stopped) {
            window_present(window, picture);
        }
    }
    debugger->stopped = false;
    cJSON_Delete(debugger->references);
    debugger->references = NULL;
    tracer_release_watchdog(tracer);
    if (motion_is_backward(debugger->motion)) {
        tracer_abandon(tracer);
    }
}

// Runs a tick as `corbel run --headless` does, but with a history and with reloading. This and the
// next function return false when the run is over.
static bool step_at_full_speed(Debugger *debugger) {
    Session *session = debugger->session;
    if (clock_now() >= debugger->next_poll || session->state != SESSION_PLAYING) {
        session_poll(session, clock_now());
        serve(debugger, 0);
    }
    if (session->state != SESSION_PLAYING || session_finished(session)) {
        return false;
    }
    session_step(session, (TickInput){0});
    return true;
}

static bool step_in_real_time(Debugger *debugger) {
    debugger_poll(debugger);
    bool going = run_step(&debugger->run);
    // The window's own pause runs no ticks, and so would never reach a line to stop at.
    if (going && debugger->motion == MOTION_PAUSE && debugger->run.player &&
        !session_finished(debugger->session)) {
        devtools_play_if_paused(debugger->run.player);
    }
    return going;
}

static void play(Debugger *debugger) {
    SessionDebugger hooks = {motion_attach, debugger_run_tick, debugger};
    RunOptions options = debugger->options;
    bool real_time = options.watch || !options.headless;
    options.watch = true;
    options.debugger = &hooks;
    debugger->session = &debugger->run.session;
    run_open(&debugger->run, &options, &DEVTOOLS_HOOKS);
    while (debugger->tracer && !debugger->quitting &&
           (real_time ? step_in_real_time(debugger) : step_at_full_speed(debugger))) {
    }
    tracer_destroy(debugger->tracer);
    debugger->tracer = NULL;
    int status = run_close(&debugger->run);
    link_event(&debugger->link, "exited", message_with("exitCode", cJSON_CreateNumber(status)));
}

static void close_debugger(Debugger *debugger) {
    link_close(&debugger->link);
    breakpoints_free(&debugger->breakpoints);
    for (int i = 0; i < WATCHED_FIELD_LIMIT; i++) {
        free(debugger->data_breakpoints[i].condition);
    }
    cJSON_Delete(debugger->launch);
    cJSON_Delete(debugger->old_sources);
    image_free(&debugger->picture);
    tool_screen_close(&debugger->screen);
    free(debugger);
}

int debugger_serve(void) {
    Debugger *debugger = calloc(1, sizeof *debugger);
    Channel *channel = debugger ? channel_open() : NULL;
    if (!channel) {
        Error error;
        error_set(&error, "corbel debug: cannot take over standard output: %s", strerror(errno));
        free(debugger);
        return report_fault(&error);
    }
    debugger->link.channel = channel;
    debugger->stops_on_errors = true;
    debugger->old_sources = cJSON_CreateArray();
    interrupt_install();
    while (!debugger->quitting && !(debugger->launch && debugger->configured)) {
        serve(debugger, IDLE_WAIT);
    }
    if (!debugger->quitting) {
        play(debugger);
    }
    link_event(&debugger->link, "terminated", NULL);
    while (!debugger->disconnected) {
        serve(debugger, IDLE_WAIT);
    }
    close_debugger(debugger);
    return EXIT_FINE;
}
