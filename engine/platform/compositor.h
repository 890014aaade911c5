// Draws with SDL's renderer: a finished canvas, or the planes of a layered frame with their shifts,
// zoom and roll. Private to this folder. Places are in the window's pixels. When a function fails,
// SDL_GetError has the cause.
#pragma once

#include "gfx/frame.h"

#include <SDL.h>

// The textures belong to the renderer, and are freed with it.
typedef struct Compositor {
    SDL_Renderer *renderer;
    int texture_limit; // the longest side; 0 if the renderer cannot draw a layered frame
    SDL_Texture *canvas, *atlas, *enlarged;
} Compositor;

Compositor compositor_make(SDL_Renderer *renderer);
bool compositor_draw_world(Compositor *compositor, const Frame *layers, Box place);
// With `layers`, the canvas is blended over their world. With NULL it is opaque.
bool compositor_draw_canvas(Compositor *compositor, const Image *canvas, const Frame *layers,
                            Box place);
