#include "platform/window_state.h"

#include "base/string.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

bool window_is_on_a_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // A game in a window, beside an editor, should not switch off the desktop's compositor.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "%s", SDL_GetError());
    }
    // SDL falls back to drivers that show nothing, and the game would seem to hang.
    if (!window_is_on_a_display() && !SDL_getenv("SDL_VIDEODRIVER")) {
        return error_set(error, "there is no display");
    }
    return true;
}

// A whole number, unless the canvas is too large for the desktop as it is.
static double opening_scale(WindowDef def) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return 1;
    }
    double fit = fmin((double)desktop.w / def.width, (double)desktop.h / def.height);
    double comfortable = fit * 4 / 5;
    return fit > 1 ? fmax(1, floor(comfortable)) : comfortable;
}

static bool create(Screen *screen, WindowDef def, Error *error) {
    double scale = opening_scale(def);
    int width = max_int(1, (int)(def.width * scale)),
        height = max_int(1, (int)(def.height * scale));
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (def.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!screen_open(screen, def.title, width, height, flags)) {
        return error_set(error, "%s", SDL_GetError());
    }
    return true;
}

// SDL calls this as it queues each event, before it reads the next from the system.
static int watch_for_text_keys(void *user, SDL_Event *event) {
    Window *window = user;
    if (event->type != SDL_KEYDOWN) {
        return 0;
    }
    for (const Control *key = window->text_keys; key && *key; key++) {
        if (event->key.keysym.scancode == *key) {
            window_set_text_input(window, true);
        }
    }
    return 0;
}

Window *window_open(WindowDef def, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        error_out_of_memory(error);
        return NULL;
    }
    window->screen = (Screen){.canvas_w = def.width, .canvas_h = def.height};
    if (!start_video(error) || !create(&window->screen, def, error)) {
        error_prepend(error, "cannot open a window: ");
        window_close(window);
        return NULL;
    }
    if (def.allows_screen_saver) {
        SDL_EnableScreenSaver();
    }
    SDL_StopTextInput();
    SDL_AddEventWatch(watch_for_text_keys, window);
    layout_read_labels(&window->devices);
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    SDL_DelEventWatch(watch_for_text_keys, window);
    pads_close(&window->pads);
    screen_release(&window->screen);
    if (window->screen.window) {
        SDL_DestroyWindow(window->screen.window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO | (window->pads_started ? SDL_INIT_GAMECONTROLLER : 0));
    if (!SDL_WasInit(SDL_INIT_AUDIO)) {
        SDL_Quit();
    }
    free(window);
}

Devices *window_devices(Window *window) {
    return &window->devices;
}

bool window_quit_requested(const Window *window) {
    return window->quit_requested;
}

bool window_visible(const Window *window) {
    Uint32 flags = SDL_GetWindowFlags(window->screen.window);
    return !(flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

void window_pixel_size(const Window *window, int *width, int *height) {
    screen_pixel_size(&window->screen, width, height);
}

// Some drivers promise vsync and return at once, for a covered window at least. Half of the
// display's period bounds the waste without ever making a real vsync late.
static double shortest_synced_frame(const Window *window) {
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->screen.window);
    bool known = SDL_GetDesktopDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0;
    return 0.5 / (known ? mode.refresh_rate : TICKS_PER_SECOND);
}

int window_texture_limit(const Window *window) {
    return window->screen.texture_limit;
}

void window_present(Window *window, const Image *canvas) {
    window_present_over(window, canvas, NULL);
}

void window_present_over(Window *window, const Image *canvas, const Frame *layers) {
    bool synced = canvas && window_visible(window) && screen_show(&window->screen, canvas, layers);
    window->presented = true;
    double period = synced ? shortest_synced_frame(window) : 1.0 / TICKS_PER_SECOND;
    // Counting from when the last frame was due, and not from when it woke, keeps the rate exact.
    window->frame_ended = fmax(window->frame_ended + period, clock_now());
    clock_sleep_until(window->frame_ended);
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->screen.window)) != 0) {
        SDL_SetWindowTitle(window->screen.window, title);
    }
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window_fullscreen(window)) {
        screen_set_fullscreen(&window->screen, fullscreen);
    }
}

bool window_fullscreen(const Window *window) {
    return screen_fullscreen(&window->screen);
}

void window_set_text_input(Window *window, bool on) {
    (void)window;
    if (on && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!on && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void window_start_text_input_on(Window *window, const Control *keys) {
    window->text_keys = keys;
}

char *window_clipboard_text(Window *window) {
    (void)window;
    char *text = SDL_GetClipboardText();
    char *copy = text && *text ? string_copy(text) : NULL;
    SDL_free(text);
    return copy;
}
