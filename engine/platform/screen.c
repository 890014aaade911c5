#include "platform/screen.h"

#include "gfx/raster.h"
#include "os/system.h"

#include <string.h>

// Without a GPU, OpenGL is emulated, and is slower to start and to draw than our own scaler.
bool screen_has_gpu(void) {
    const char *chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (chosen) {
        return strcmp(chosen, "software") != 0;
    }
    return strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0 || system_has_gpu();
}

void screen_pixel_size(const Screen *screen, int *width, int *height) {
    if (!screen->renderer || SDL_GetRendererOutputSize(screen->renderer, width, height) != 0) {
        SDL_GetWindowSize(screen->window, width, height);
    }
}

// Where the canvas goes. It shrinks only if the window is too small for it.
static Box placement(const Screen *screen, int width, int height) {
    double scale = fmin((double)width / screen->canvas_w, (double)height / screen->canvas_h);
    scale = scale < 1 ? scale : floor(scale);
    int w = max_int(1, (int)(screen->canvas_w * scale));
    int h = max_int(1, (int)(screen->canvas_h * scale));
    return (Box){(width - w) / 2, (height - h) / 2, w, h};
}

Vec2 screen_to_canvas(const Screen *screen, int x, int y) {
    int width, height, units_wide, units_high;
    screen_pixel_size(screen, &width, &height);
    SDL_GetWindowSize(screen->window, &units_wide, &units_high);
    Box place = placement(screen, width, height);
    double density = (double)width / max_int(1, units_wide);
    return (Vec2){(x * density - place.x) * screen->canvas_w / place.w,
                  (y * density - place.y) * screen->canvas_h / place.h};
}

static bool make_renderer(Screen *screen) {
    screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    screen->vsync = screen->renderer && SDL_GetRendererInfo(screen->renderer, &info) == 0 &&
                    info.flags & SDL_RENDERER_PRESENTVSYNC;
    return screen->renderer != NULL;
}

static bool upload(Screen *screen, const Image *canvas) {
    int w = 0, h = 0;
    if (screen->texture) {
        SDL_QueryTexture(screen->texture, NULL, NULL, &w, &h);
    }
    if (w != canvas->w || h != canvas->h) {
        if (screen->texture) {
            SDL_DestroyTexture(screen->texture);
        }
        screen->texture = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, canvas->w, canvas->h);
    }
    return screen->texture && SDL_UpdateTexture(screen->texture, NULL, canvas->pixels,
                                                canvas->stride * (int)sizeof(Pixel)) == 0;
}

static bool show_with_renderer(Screen *screen, const Image *canvas) {
    if (!screen->renderer && !make_renderer(screen)) {
        return false;
    }
    if (!upload(screen, canvas)) {
        screen_release(screen);
        return false;
    }
    int width, height;
    screen_pixel_size(screen, &width, &height);
    Box place = placement(screen, width, height);
    SDL_SetTextureScaleMode(screen->texture,
                            place.w < canvas->w ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(screen->renderer);
    SDL_RenderCopy(screen->renderer, screen->texture, NULL,
                   &(SDL_Rect){place.x, place.y, place.w, place.h});
    SDL_RenderPresent(screen->renderer);
    return screen->vsync;
}

// Keeps a copy of the canvas, and returns whether it differs from the last.
static bool remember(Screen *screen, const Image *canvas) {
    if (screen->shown.w != canvas->w || screen->shown.h != canvas->h) {
        screen->damaged = true;
        if (!image_resize(&screen->shown, canvas->w, canvas->h)) {
            return true;
        }
    }
    bool changed = screen->damaged;
    size_t row_size = (size_t)canvas->w * sizeof(Pixel);
    for (int y = 0; y < canvas->h; y++) {
        Pixel *copy = image_row(&screen->shown, y);
        if (changed || memcmp(copy, image_row(canvas, y), row_size) != 0) {
            memcpy(copy, image_row(canvas, y), row_size);
            changed = true;
        }
    }
    return changed;
}

static void show_on_surface(Screen *screen, SDL_Surface *surface, const Image *canvas) {
    if (!remember(screen, canvas)) {
        return;
    }
    if (screen->damaged) {
        SDL_FillRect(surface, NULL, 0);
    }
    Image target = {.pixels = surface->pixels,
                    .w = surface->w,
                    .h = surface->h,
                    .stride = surface->pitch / (int)sizeof(Pixel)};
    Box place = placement(screen, target.w, target.h);
    if (place.w >= canvas->w && place.h >= canvas->h) {
        scale_whole(canvas, &target, place.x, place.y, place.w / canvas->w, simd_best());
    } else {
        scale_sharp(canvas, (Rect){0, 0, canvas->w, canvas->h}, &target, place, simd_best());
    }
    screen->damaged = SDL_UpdateWindowSurface(screen->window) != 0;
}

bool screen_show(Screen *screen, const Image *canvas) {
    screen->canvas_w = canvas->w;
    screen->canvas_h = canvas->h;
    if (!screen->use_gpu && !screen->renderer) {
        SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
        Uint32 format = surface ? surface->format->format : SDL_PIXELFORMAT_UNKNOWN;
        if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
            show_on_surface(screen, surface, canvas);
            return false;
        }
    }
    return show_with_renderer(screen, canvas);
}

void screen_release(Screen *screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer);
    }
    screen->renderer = NULL;
    screen->texture = NULL;
    screen->damaged = true;
    image_free(&screen->shown);
}
