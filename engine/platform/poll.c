// SDL's events, turned into ours.
#include "platform/window_state.h"

#include "os/clock.h"

#include <stdio.h>

static const double POINTER_SECONDS = 2;

static Event *add_event(Events *events, EventKind kind) {
    Event *event = &events->items[events->count++];
    *event = (Event){.kind = kind, .modifiers = events->modifiers, .mouse = events->mouse};
    return event;
}

static Event *change_control(Window *window, Control control, bool down, bool repeat) {
    window->events.held[control] = down;
    if (!down) {
        devices_release(&window->devices, control);
    } else if (!repeat) {
        devices_press(&window->devices, control);
    }
    Event *event = add_event(&window->events, down ? EVENT_PRESS : EVENT_RELEASE);
    event->control = control;
    event->repeat = repeat;
    event->rebinds = window->devices.spent[control];
    return event;
}

// A Cyrillic or Greek layout has no Z, so there Ctrl-Z is where a US keyboard has it.
static char shortcut_letter(const SDL_Keysym *key) {
    // Ctrl with Alt is AltGr on Windows, and types a character.
    if (key->mod & KMOD_CTRL && key->mod & KMOD_ALT) {
        return 0;
    }
    if (key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z) {
        SDL_Keycode us_letter = SDLK_a + (int)key->scancode - SDL_SCANCODE_A;
        bool is_latin = key->sym >= SDLK_a && key->sym <= SDLK_z;
        if (!is_latin && SDL_GetScancodeFromKey(us_letter) == SDL_SCANCODE_UNKNOWN) {
            return (char)us_letter;
        }
    }
    return (char)(key->sym > ' ' && key->sym <= '~' ? key->sym : 0);
}

static void handle_key(Window *window, const SDL_KeyboardEvent *key) {
    int held = key->keysym.mod;
    window->events.modifiers = (held & KMOD_SHIFT ? MODIFIER_SHIFT : 0) |
                               (held & KMOD_CTRL ? MODIFIER_CTRL : 0) |
                               (held & KMOD_ALT ? MODIFIER_ALT : 0);
    Control control = (Control)key->keysym.scancode;
    if (control > KEY_RIGHT_GUI || !control_name(control)) {
        return;
    }
    bool down = key->state == SDL_PRESSED;
    if (control == KEY_F11 || (down && control == KEY_RETURN && held & KMOD_ALT)) {
        if (down && !key->repeat) {
            window_set_fullscreen(window, !window_fullscreen(window));
        }
        return;
    }
    change_control(window, control, down, key->repeat)->letter = shortcut_letter(&key->keysym);
}

static void handle_button(Window *window, const SDL_MouseButtonEvent *button) {
    window->events.mouse = screen_to_canvas(&window->screen, button->x, button->y);
    window->events.mouse_reported = true;
    if (button->button >= SDL_BUTTON_LEFT && button->button <= SDL_BUTTON_X2) {
        Control control = (Control)(MOUSE_LEFT + button->button - SDL_BUTTON_LEFT);
        change_control(window, control, button->state == SDL_PRESSED, false);
    }
}

// A fast mouse reports many times a frame, and only where it ends up matters.
static void handle_motion(Window *window, const SDL_MouseMotionEvent *motion) {
    Events *events = &window->events;
    events->mouse = screen_to_canvas(&window->screen, motion->x, motion->y);
    events->mouse_reported = true;
    window->mouse_moved = clock_now();
    events->count -= events->count > 0 && events->items[events->count - 1].kind == EVENT_MOUSE_MOVE;
    add_event(events, EVENT_MOUSE_MOVE);
}

static void release_everything(Window *window) {
    Events *events = &window->events;
    events->modifiers = 0;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (events->held[control] && events->count < EVENT_LIMIT) {
            change_control(window, (Control)control, false, false);
        }
        events->held[control] = false;
    }
    devices_release_all(&window->devices);
}

static void handle(Window *window, const SDL_Event *event) {
    Events *events = &window->events;
    switch (event->type) {
    case SDL_QUIT:
        window->quit_requested = true;
        break;
    case SDL_WINDOWEVENT:
        window->screen.damaged = true;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            pads_let_go(&window->pads, &window->devices);
            release_everything(window);
        } else if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            pads_read_again(&window->pads, &window->devices);
        }
        break;
    case SDL_KEYMAPCHANGED:
        layout_read_labels(&window->devices);
        break;
    case SDL_RENDER_DEVICE_RESET:
        screen_release(&window->screen);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(window, &event->key);
        break;
    case SDL_TEXTINPUT:
        snprintf(add_event(events, EVENT_TEXT)->text, sizeof events->items->text, "%s",
                 event->text.text);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, &event->button);
        break;
    case SDL_MOUSEMOTION:
        handle_motion(window, &event->motion);
        break;
    case SDL_MOUSEWHEEL:
        add_event(events, EVENT_WHEEL)->wheel = event->wheel.preciseY;
        window->devices.wheel += event->wheel.preciseY;
        break;
    default:
        pads_handle(&window->pads, &window->devices, event);
    }
}

const Events *window_poll(Window *window) {
    // Looking for gamepads can take longer than all the rest of starting up, so it waits until
    // the first frame has been shown.
    if (window->presented && !window->pads_started) {
        window->pads_started = true;
        // Otherwise SDL swaps the buttons of Nintendo's pads, so that "a" is the one on the right.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    window->events.count = 0;
    window->events.mouse_reported = false;
    for (SDL_Event event; window->events.count < EVENT_LIMIT && SDL_PollEvent(&event);) {
        handle(window, &event);
    }
#ifdef __EMSCRIPTEN__
    // In a page, SDL takes an axis's first movement for its resting place, and sends no event.
    if (SDL_GetKeyboardFocus()) {
        pads_read_again(&window->pads, &window->devices);
    }
#endif
    pads_settle(&window->pads, &window->devices);
    pads_rumble(&window->pads, &window->devices);
    // In fullscreen the pointer is always over the game.
    SDL_ShowCursor(!window_fullscreen(window) ||
                   clock_now() < window->mouse_moved + POINTER_SECONDS);
    return &window->events;
}
