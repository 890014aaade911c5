// Shows an image in an SDL window, scaled by the GPU if there is one. Private to this folder.
#pragma once

#include "platform/compositor.h"

#include <SDL.h>

// Starts zeroed but for the canvas's size.
typedef struct Screen {
    SDL_Window *window;
    bool use_gpu;
    SDL_Renderer *renderer;
    Compositor compositor;
    int texture_limit; // 0 unless layered frames can be shown
    bool vsync;
    double failed_at;       // when the renderer last failed, by clock_now; 0 if it never has
    Image shown;            // without a GPU, a copy of what is on the window
    bool damaged;           // the window no longer shows that
    int canvas_w, canvas_h; // of the latest canvas
} Screen;

// Makes `window`, and a renderer if there is a GPU. On failure, SDL_GetError has the cause.
bool screen_open(Screen *screen, const char *title, int width, int height, Uint32 flags);
// Returns whether it waited for the display. If the renderer fails, this says so once on standard
// error, and goes on without the GPU where it can. `layers` is as for window_present_over.
bool screen_show(Screen *screen, const Image *canvas, const Frame *layers);
// Frees the render device. The next screen_show makes a new one.
void screen_release(Screen *screen);

void screen_set_fullscreen(Screen *screen, bool fullscreen);
bool screen_fullscreen(const Screen *screen);

void screen_pixel_size(const Screen *screen, int *width, int *height);
// Where the canvas goes among that many pixels. It shrinks only if they are too few for it.
Box screen_placement(const Screen *screen, int width, int height);
// From the units of SDL's mouse events to canvas pixels.
Vec2 screen_to_canvas(const Screen *screen, int x, int y);
