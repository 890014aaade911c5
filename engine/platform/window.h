// The game's window, and the keyboard, mouse and gamepads that come with it.
//
// A frame: window_poll; for each tick, devices_take_input(window_devices(window), action_map);
// draw; window_present, which also waits until the next frame is due.
#pragma once

#include "gfx/frame.h"
#include "input/devices.h"
#include "input/events.h"

typedef struct Window Window;

typedef struct WindowDef {
    const char *title;
    int width, height; // of the canvas; the window opens at a whole multiple that fits the screen
    bool fullscreen;
    bool allows_screen_saver; // if not, the screen stays on while the window is open
} WindowDef;

// NULL when there is no display.
Window *window_open(WindowDef def, Error *error);
// NULL is ignored.
void window_close(Window *window);

// Takes what has happened since the last poll. The result lasts until the next one.
const Events *window_poll(Window *window);
Devices *window_devices(Window *window);
// True once the window was closed. See also interrupt_requested.
bool window_quit_requested(const Window *window);

// False if SDL was told to use a driver that shows nothing. A window must be open.
bool window_is_on_a_display(void);
// False while it is minimised: there is then no need to draw.
bool window_visible(const Window *window);
// In the screen's own pixels, also at high DPI.
void window_pixel_size(const Window *window, int *width, int *height);
// Shows the canvas, of any size, at the largest whole scale that fits, between black bars. Then
// waits for the display, or sleeps where it cannot. With NULL it only sleeps for a frame.
void window_present(Window *window, const Image *canvas);
// The longest side of a texture, if there is a GPU that can show a layered frame. Otherwise 0.
int window_texture_limit(const Window *window);
// window_present, with the world of a layered frame showing through the canvas. The canvas is the
// frame's output, or a picture of the whole window. `layers` may be NULL.
void window_present_over(Window *window, const Image *canvas, const Frame *layers);

// Both are cheap when nothing changes. Alt-Return and F11 switch to and from fullscreen too.
void window_set_title(Window *window, const char *title);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_fullscreen(const Window *window);

// EVENT_TEXT is sent only while this is on, so that input methods stay out of the game's way.
void window_set_text_input(Window *window, bool on);
// Turns text input on the moment that one of these keys goes down. Waiting for the end of the frame
// would lose what is typed straight after it. The list ends with CONTROL_NONE, and is not copied.
void window_start_text_input_on(Window *window, const Control *keys);
// The caller frees it. NULL when the clipboard holds no text.
char *window_clipboard_text(Window *window);
