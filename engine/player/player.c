#include "player/player.h"

#include "os/clock.h"
#include "os/interrupt.h"
#include "player/peripherals.h"
#include "script/game_calls.h"
#include "script/peripherals.h"
#include "session/pace.h"

#include <stdlib.h>

struct Player {
    Session *session;
    Window *window;
    const PlayerHooks *hooks;
    void *tools; // the hooks' state; NULL without them
    Peripherals peripherals;
    Pace pace;
    Image picture;
    int shown_w, shown_h; // of the last image on the window, which may be the tools'
    double last_frame;    // when it began, by clock_now
};

static Window *open_window(Session *session, bool developing, Error *error) {
    // A game whose scripts have not loaded still needs a window, to show the error in.
    WindowDef def = {.title = "Corbel", .width = 480, .height = 270};
    if (session->state != SESSION_UNSTARTED) {
        if (!script_resolution(session->script, &def.width, &def.height, error) ||
            !script_title(session->script, &session->text, error)) {
            return NULL;
        }
        def.title = session->text.data;
    }
    def.fullscreen = script_setting(session->script, SETTING_FULLSCREEN) != 0;
    // A game under development stays open for hours beside the editor.
    def.allows_screen_saver = developing;
    return window_open(def, error);
}

Player *player_open(Session *session, const PlayerHooks *hooks, Error *error) {
    Window *window = open_window(session, hooks != NULL, error);
    if (!window) {
        return NULL;
    }
    Player *player = malloc(sizeof *player);
    void *tools = player && hooks ? hooks->open(session, window) : NULL;
    if (!player || (hooks && !tools)) {
        free(player);
        window_close(window);
        error_out_of_memory(error);
        return NULL;
    }
    *player = (Player){.session = session,
                       .window = window,
                       .hooks = hooks,
                       .tools = tools,
                       .last_frame = clock_now()};
    return player;
}

// The tools' image holds the game's picture in its middle, at a whole scale.
static Pointer to_hud(const Player *player, Vec2 mouse) {
    const Image *picture = &player->picture;
    int factor = max_int(min_int(player->shown_w / picture->w, player->shown_h / picture->h), 1);
    int left = (player->shown_w - picture->w * factor) / 2;
    int top = (player->shown_h - picture->h * factor) / 2;
    int x = (int)maths_clamp((mouse.x - left) / factor, 0, picture->w - 1);
    int y = (int)maths_clamp((mouse.y - top) / factor, 0, picture->h - 1);
    int scale = max_int(frame_hud_scale(player->session->script), 1);
    // A tick does not know the window's shape, so the origin is that of a cropped HUD.
    Box cropped = frame_cropped_hud(player->session->script);
    return (Pointer){true, (int16_t)(x / scale - cropped.x), (int16_t)(y / scale - cropped.y)};
}

static void place_pointer(Player *player, const Events *events) {
    if (events->mouse_reported && player->picture.pixels) {
        window_devices(player->window)->pointer = to_hud(player, events->mouse);
    }
}

static void run_ticks(Player *player, double seconds) {
    const ActionMap *action_map = &player->peripherals.action_map;
    if (player->hooks) {
        player->hooks->advance(player->tools, seconds, action_map);
        return;
    }
    int ticks = pace_take_ticks(&player->pace, seconds);
    for (; ticks > 0 && !session_finished(player->session); ticks--) {
        session_step(player->session,
                     devices_take_input(window_devices(player->window), action_map));
    }
}

static const Image *draw_game(Player *player, FrameRequest request) {
    Session *session = player->session;
    if (session->state == SESSION_UNSTARTED) {
        return NULL;
    }
    // An error in a draw function would otherwise be raised again on every frame.
    request.without_scripts = session->state != SESSION_PLAYING;
    Error error;
    if (frame_compose(session->script, request, &player->picture, &error)) {
        script_commit_effects(session->script);
    } else if (session->state == SESSION_PLAYING) {
        session_fail(session, &error, script_ticks_done(session->script));
    }
    return player->picture.pixels ? &player->picture : NULL;
}

static const Image *draw(Player *player) {
    FrameRequest request = {.fraction = player->pace.fraction,
                            .texture_limit = window_texture_limit(player->window)};
    window_pixel_size(player->window, &request.screen_w, &request.screen_h);
    if (!player->hooks) {
        return draw_game(player, request);
    }
    player->hooks->before_draw(player->tools, &request);
    return player->hooks->after_draw(player->tools, &request, draw_game(player, request));
}

bool player_frame(Player *player) {
    Window *window = player->window;
    if (session_finished(player->session) || interrupt_requested() ||
        window_quit_requested(window)) {
        return false;
    }
    double now = clock_now();
    double seconds = now - player->last_frame;
    player->last_frame = now;
    const Events *events = window_poll(window);
    place_pointer(player, events);
    if (player->hooks) {
        player->hooks->handle_events(player->tools, events, &player->peripherals.action_map);
    }
    peripherals_update(&player->peripherals, player->session, window);
    run_ticks(player, seconds);
    const Image *shown = window_visible(window) ? draw(player) : NULL;
    if (shown) {
        player->shown_w = shown->w;
        player->shown_h = shown->h;
    }
    Session *session = player->session;
    bool started = session->state != SESSION_UNSTARTED;
    window_present_over(window, shown, started ? frame_layers(session->script) : NULL);
    return true;
}

void *player_tools(Player *player) {
    return player->tools;
}

Window *player_window(Player *player) {
    return player->window;
}

void player_fall_silent(Player *player) {
    peripherals_close(&player->peripherals);
    player->peripherals = (Peripherals){0};
}

void player_close(Player *player) {
    if (player->hooks) {
        player->hooks->close(player->tools);
    }
    peripherals_close(&player->peripherals);
    window_close(player->window);
    image_free(&player->picture);
    free(player);
}
