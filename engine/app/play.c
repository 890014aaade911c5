#include "app/play.h"

#include "app/arguments.h"
#include "app/peripherals.h"
#include "debug/panel.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "platform/window.h"
#include "script/frame.h"
#include "script/peripherals.h"

#include <stdlib.h>

typedef struct Play {
    Session *session;
    Window *window;
    Peripherals peripherals;
    Canvas canvas;
    Panels panels;
    double owed; // ticks of real time not yet simulated
} Play;

static bool ask(Session *session, const char *entry) {
    Error error;
    return session->state != SESSION_UNSTARTED &&
           script_ask(session->script, PHASE_VIEW, entry, "", &session->text, &error);
}

static bool open_window(Play *play, Error *error) {
    WindowDef def = {.title = "Corbel", .width = 480, .height = 270};
    if (ask(play->session, "resolution")) {
        char *rest;
        def.width = (int)strtol(play->session->text.data, &rest, 10);
        def.height = (int)strtol(rest, NULL, 10);
    }
    def.title = ask(play->session, "title") ? play->session->text.data : def.title;
    if (!canvas_resize(&play->canvas, def.width, def.height) || !panels_open(&play->panels)) {
        return error_out_of_memory(error);
    }
    def.fullscreen = script_setting(play->session->script, SETTING_FULLSCREEN) != 0;
    play->window = window_open(def, error);
    return play->window != NULL;
}

static void run_ticks(Play *play, double seconds) {
    Devices *devices = window_devices(play->window);
    if (play->session->state != SESSION_PLAYING) {
        devices_skip(devices);
        play->owed = 0;
        return;
    }
    play->owed = fmin(play->owed + seconds * TICKS_PER_SECOND, CATCH_UP_LIMIT);
    while (play->owed >= 1 && !session_finished(play->session)) {
        session_step(play->session, devices_take_actions(devices, &play->peripherals.bindings));
        play->owed -= 1;
    }
}

static void draw(Play *play) {
    Session *session = play->session;
    bool playing = session->state == SESSION_PLAYING;
    FrameRequest request = {.fraction = playing ? fmin(play->owed, 1) : 1};
    window_pixel_size(play->window, &request.screen_w, &request.screen_h);
    Error error;
    if (!playing) {
        canvas_clear(&play->canvas, 0xff000000);
    } else if (frame_compose(session->script, request, &play->canvas, &error)) {
        script_commit_effects(session->script);
    } else {
        session_fail(session, &error, script_ticks_done(session->script));
    }
    panels_show_fault(&play->panels, &play->canvas, session->fault.text, !playing);
}

void play_in_window(Session *session) {
    Play play = {.session = session};
    Error error;
    if (!open_window(&play, &error)) {
        report_fault(&error);
        session->state = SESSION_FAILED;
    }
    double before = clock_now();
    while (!session_finished(session) && !interrupt_requested() &&
           !window_quit_requested(play.window)) {
        window_poll(play.window);
        double now = clock_now();
        session_poll(session, now);
        peripherals_update(&play.peripherals, session, play.window);
        run_ticks(&play, now - before);
        before = now;
        bool visible = window_visible(play.window);
        if (visible) {
            draw(&play);
        }
        window_present(play.window, visible ? &play.canvas : NULL);
    }
    peripherals_close(&play.peripherals);
    window_close(play.window);
    panels_close(&play.panels);
    canvas_free(&play.canvas);
}
