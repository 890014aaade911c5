#include "platform/screen.h"

#include "gfx/raster.h"
#include "os/clock.h"

#include <SDL_opengl.h>
#include <stdio.h>
#include <string.h>

static const double RETRY_SECONDS = 1;

void screen_set_fullscreen(Screen *screen, bool fullscreen) {
    SDL_SetWindowFullscreen(screen->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool screen_fullscreen(const Screen *screen) {
    return SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN;
}

void screen_pixel_size(const Screen *screen, int *width, int *height) {
    if (!screen->renderer || SDL_GetRendererOutputSize(screen->renderer, width, height) != 0) {
        SDL_GetWindowSize(screen->window, width, height);
    }
}

static bool make_renderer(Screen *screen) {
    screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    screen->vsync = screen->renderer && SDL_GetRendererInfo(screen->renderer, &info) == 0 &&
                    info.flags & SDL_RENDERER_PRESENTVSYNC;
    if (screen->renderer) {
        screen->compositor = compositor_make(screen->renderer);
    }
    return screen->renderer != NULL;
}

// SDL calls any OpenGL accelerated, so the driver's own name has to tell an emulated one.
static bool renderer_is_emulated(SDL_Renderer *renderer) {
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "SwiftShader",
                                            "Software Rasterizer", "GDI Generic"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) {
        return true;
    }
    if (!strstr(info.name, "opengl")) {
        return false;
    }
    typedef const GLubyte *GLAPIENTRY GetString(GLenum);
    GetString *get_string = (GetString *)SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++) {
        if (strstr(name, EMULATORS[i])) {
            return true;
        }
    }
    return false;
}

// Without a GPU, a renderer is slower than our own scaler. One that the user names in
// SDL_RENDER_DRIVER is used all the same.
bool screen_open(Screen *screen, const char *title, int width, int height, Uint32 flags) {
    const int centred = SDL_WINDOWPOS_CENTERED;
    const char *chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    // Otherwise the window's surface would itself be shown through a renderer.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!chosen || strcmp(chosen, "software") != 0) {
        screen->window =
            SDL_CreateWindow(title, centred, centred, width, height, flags | SDL_WINDOW_HIDDEN);
        screen->use_gpu = screen->window && make_renderer(screen) &&
                          (chosen || !renderer_is_emulated(screen->renderer));
    }
    if (screen->use_gpu) {
        screen->texture_limit = screen->compositor.texture_limit;
        SDL_ShowWindow(screen->window);
        return true;
    }
    screen_release(screen);
    if (screen->window) {
        SDL_DestroyWindow(screen->window);
    }
    screen->window = SDL_CreateWindow(title, centred, centred, width, height, flags);
    return screen->window != NULL;
}

// On failure, SDL_GetError has the cause.
static bool show_with_renderer(Screen *screen, const Image *canvas, const Frame *layers) {
    if (!screen->renderer && !make_renderer(screen)) {
        return false;
    }
    int width, height;
    screen_pixel_size(screen, &width, &height);
    SDL_SetRenderDrawColor(screen->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(screen->renderer);
    if (layers) {
        Screen of_world = {.canvas_w = layers->output->w, .canvas_h = layers->output->h};
        if (!compositor_draw_world(&screen->compositor, layers,
                                   screen_placement(&of_world, width, height))) {
            return false;
        }
    }
    if (!compositor_draw_canvas(&screen->compositor, canvas, layers,
                                screen_placement(screen, width, height))) {
        return false;
    }
    SDL_RenderPresent(screen->renderer);
    screen->texture_limit = screen->use_gpu ? screen->compositor.texture_limit : 0;
    return true;
}

static void give_up_renderer(Screen *screen) {
    if (screen->failed_at == 0) {
        fprintf(stderr, "warning: the renderer failed: %s; trying without the GPU\n",
                SDL_GetError());
    }
    screen->failed_at = clock_now();
    screen->use_gpu = false;
    screen_release(screen);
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
    Box place = screen_placement(screen, target.w, target.h);
    if (place.w >= canvas->w && place.h >= canvas->h) {
        scale_whole(canvas, &target, place.x, place.y, place.w / canvas->w, simd_best());
    } else {
        scale_sharp(canvas, (Rect){0, 0, canvas->w, canvas->h}, &target, place, simd_best());
    }
    screen->damaged = SDL_UpdateWindowSurface(screen->window) != 0;
}

bool screen_show(Screen *screen, const Image *canvas, const Frame *layers) {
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
    // Some systems, such as Wayland, have no surface, so the renderer is all that is left to try.
    if (screen->failed_at != 0 && clock_now() < screen->failed_at + RETRY_SECONDS) {
        return false;
    }
    if (!show_with_renderer(screen, canvas, layers)) {
        give_up_renderer(screen);
        return false;
    }
    return screen->vsync;
}

void screen_release(Screen *screen) {
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer);
    }
    screen->renderer = NULL;
    screen->compositor = (Compositor){0};
    screen->texture_limit = 0;
    screen->damaged = true;
    image_free(&screen->shown);
}
