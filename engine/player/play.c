#include "player/play.h"

#include "devtools/tools.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "platform/window.h"
#include "player/peripherals.h"
#include "script/frame.h"
#include "script/game_calls.h"
#include "script/peripherals.h"
#include "session/arguments.h"

#include <stdlib.h>

typedef struct Play {
    Session *session;
    Window *window;
    Peripherals peripherals;
    Image canvas;
    Tools tools;
    int reloads_shown;
} Play;

static bool open_window(Play *play, Error *error) {
    Session *session = play->session;
    WindowDef def = {.title = "Corbel", .width = 480, .height = 270};
    if (session->state != SESSION_UNSTARTED) {
        if (!script_resolution(session->script, &def.width, &def.height, error) ||
            !script_title(session->script, &session->text, error)) {
            return false;
        }
        def.title = session->text.data;
    }
    def.fullscreen = script_setting(play->session->script, SETTING_FULLSCREEN) != 0;
    play->window = window_open(def, error);
    return play->window != NULL;
}

static void take_screenshot(Play *play) {
    char name[64];
    int number = 1;
    do {
        snprintf(name, sizeof name, "screenshot-%d.png", number++);
    } while (path_is_file(name));
    Error text;
    if (session_screenshot(play->session, name, &text)) {
        error_set(&text, "saved %s", name);
    }
    tools_notify(&play->tools, text.text, true);
}

static void draw_game(Play *play, FrameRequest request) {
    Session *session = play->session;
    Error error;
    double began = clock_now();
    bool drawn = frame_compose(session->script, request, &play->canvas, &error);
    play->tools.draw_seconds = maths_lerp(play->tools.draw_seconds, clock_now() - began, 0.05);
    if (drawn) {
        script_commit_effects(session->script);
    } else if (session->state == SESSION_PLAYING) {
        session_fail(session, &error, script_ticks_done(session->script));
    }
}

static const Image *draw(Play *play) {
    Session *session = play->session;
    Tools *tools = &play->tools;
    FrameRequest request = {.fraction = transport_fraction(&tools->transport),
                            .view = tools_prepare_view(tools)};
    window_pixel_size(play->window, &request.screen_w, &request.screen_h);
    if (tools->screenshot_wanted && session->state == SESSION_PLAYING) {
        take_screenshot(play);
    }
    tools->screenshot_wanted = false;
    // A fault in a draw function would come back on every frame.
    request.without_scripts = session->state != SESSION_PLAYING;
    bool started = session->state != SESSION_UNSTARTED;
    if (started) {
        draw_game(play, request);
    }
    Rect view = frame_view(session->script);
    if (request.view.w <= 0) {
        tools->usual_view = view;
    } else if (play->canvas.pixels) {
        // A reload may have changed the picture's shape since the camera's view was last drawn.
        tools->usual_view.h = tools->usual_view.w * play->canvas.h / play->canvas.w;
    }
    return tools_draw(tools, started && play->canvas.pixels ? &play->canvas : NULL, view,
                      request.screen_w, request.screen_h);
}

static void announce_reload(Play *play) {
    Session *session = play->session;
    if (play->reloads_shown != session->reload_count && !session->fault.text[0]) {
        if (clock_now() > play->tools.notice_until) {
            tools_notify(&play->tools, "reloaded", false);
        }
        if (script_title(session->script, &session->text, &(Error){0})) {
            window_set_title(play->window, session->text.data);
        }
    }
    play->reloads_shown = session->reload_count;
}

static void play_frame(Play *play, double seconds) {
    Session *session = play->session;
    const ActionMap *action_map = &play->peripherals.action_map;
    const Events *events = window_poll(play->window);
    if (session->watcher) {
        session_poll(session, clock_now());
        announce_reload(play);
        tools_handle(&play->tools, play->window, events, action_map);
    }
    peripherals_update(&play->peripherals, session, play->window);
    transport_advance(&play->tools.transport, seconds, window_devices(play->window), action_map);
    window_present(play->window, window_visible(play->window) ? draw(play) : NULL);
}

void play_in_window(Session *session) {
    Play *play = calloc(1, sizeof *play);
    Error error;
    if (play) {
        play->session = play->tools.transport.session = session;
    }
    if (!(play ? open_window(play, &error) : error_out_of_memory(&error))) {
        report_fault(&error);
        session->state = SESSION_FAILED;
    }
    if (!play) {
        return;
    }
    double before = clock_now();
    while (!session_finished(session) && !interrupt_requested() &&
           !window_quit_requested(play->window)) {
        double now = clock_now();
        play_frame(play, now - before);
        before = now;
    }
    peripherals_close(&play->peripherals);
    window_close(play->window);
    tools_close(&play->tools);
    image_free(&play->canvas);
    free(play);
}
