#include "devtools/player_hooks.h"

#include "devtools/tools.h"
#include "os/clock.h"

#include <stdlib.h>

typedef struct Devtools {
    Session *session;
    Window *window;
    Tools tools;
    int reloads_shown;
    double draw_began;
} Devtools;

static void *open_devtools(Session *session, Window *window) {
    Devtools *devtools = calloc(1, sizeof *devtools);
    if (devtools) {
        devtools->session = devtools->tools.transport.session = session;
        devtools->window = window;
    }
    return devtools;
}

static void announce_reload(Devtools *devtools) {
    Session *session = devtools->session;
    if (devtools->reloads_shown != session->reload_count && !session->fault.text[0]) {
        if (clock_now() > devtools->tools.notice_until) {
            tools_notify(&devtools->tools, "reloaded", false);
        }
        Error ignored;
        if (script_title(session->script, &session->text, &ignored)) {
            window_set_title(devtools->window, session->text.data);
        }
    }
    devtools->reloads_shown = session->reload_count;
}

static void handle_events(void *user, const Events *events, const ActionMap *action_map) {
    Devtools *devtools = user;
    session_poll(devtools->session, clock_now());
    announce_reload(devtools);
    tools_handle(&devtools->tools, devtools->window, events, action_map);
}

static void advance(void *user, double seconds, const ActionMap *action_map) {
    Devtools *devtools = user;
    live_search_advance(&devtools->tools.search, devtools->session);
    transport_advance(&devtools->tools.transport, seconds, window_devices(devtools->window),
                      action_map);
}

static void take_screenshot(Devtools *devtools) {
    char name[64];
    int number = 1;
    do {
        snprintf(name, sizeof name, "screenshot-%d.png", number++);
    } while (path_is_file(name));
    Error message;
    if (session_screenshot(devtools->session, name, &message)) {
        error_set(&message, "saved %s", name);
    }
    tools_notify(&devtools->tools, message.text, true);
}

static void before_draw(void *user, FrameRequest *request) {
    Devtools *devtools = user;
    Tools *tools = &devtools->tools;
    request->fraction = transport_fraction(&tools->transport);
    request->view = tools_prepare_view(tools);
    // The overlay's boxes and handles are upright.
    request->upright = tools->scene_shown;
    if (tools->screenshot_wanted && devtools->session->state == SESSION_PLAYING) {
        take_screenshot(devtools);
    }
    tools->screenshot_wanted = false;
    devtools->draw_began = clock_now();
}

static const Image *after_draw(void *user, const FrameRequest *request, const Image *picture) {
    Devtools *devtools = user;
    Tools *tools = &devtools->tools;
    tools->draw_seconds = maths_lerp(tools->draw_seconds, clock_now() - devtools->draw_began, 0.05);
    Rect view = frame_view(devtools->session->script);
    if (request->view.w <= 0) {
        tools->usual_view = view;
    } else if (picture) {
        // A reload may have changed the picture's shape since the camera's view was last drawn.
        tools->usual_view.h = tools->usual_view.w * picture->h / picture->w;
    }
    return tools_draw(tools, picture, view, request->screen_w, request->screen_h);
}

static void close_devtools(void *user) {
    Devtools *devtools = user;
    tools_close(&devtools->tools);
    free(devtools);
}

void devtools_play_if_paused(Player *player) {
    Devtools *devtools = player_tools(player);
    transport_play_if_paused(&devtools->tools.transport);
}

const PlayerHooks DEVTOOLS_HOOKS = {
    .open = open_devtools,
    .handle_events = handle_events,
    .advance = advance,
    .before_draw = before_draw,
    .after_draw = after_draw,
    .close = close_devtools,
};
