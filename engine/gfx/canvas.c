#include "gfx/image.h"

#include "base/file.h"

#include <limits.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

bool canvas_resize(Canvas *canvas, int w, int h) {
    if (w < 0 || h < 0) {
        return false;
    }
    size_t count = (size_t)w * (size_t)h;
    if (count > canvas->capacity || !canvas->pixels) {
        // Growing by half spares a zooming view a new block on every frame.
        size_t roomy = canvas->capacity + canvas->capacity / 2;
        size_t lines = (count > roomy ? count : roomy) * sizeof(Pixel) / CACHE_LINE + 1;
        Pixel *pixels = aligned_alloc(CACHE_LINE, lines * CACHE_LINE);
        if (!pixels) {
            return false;
        }
        canvas_free(canvas);
        canvas->pixels = pixels;
        canvas->capacity = lines * CACHE_LINE / sizeof(Pixel);
    }
    canvas->w = canvas->stride = w;
    canvas->h = h;
    return true;
}

void canvas_clear(Canvas *canvas, Color color) {
    Pixel pixel = pixel_from_color(color);
    for (int x = 0; canvas->h > 0 && x < canvas->w; x++) {
        canvas->pixels[x] = pixel;
    }
    for (int y = 1; y < canvas->h; y++) {
        memcpy(canvas_row(canvas, y), canvas->pixels, (size_t)canvas->w * sizeof pixel);
    }
}

void canvas_free(Canvas *canvas) {
    if (canvas->capacity > 0) {
        free(canvas->pixels);
    }
    *canvas = (Canvas){0};
}

static unsigned char *to_rgba(const Canvas *canvas) {
    unsigned char *rgba = malloc((size_t)canvas->w * (size_t)canvas->h * 4), *next = rgba;
    for (int y = 0; rgba && y < canvas->h; y++) {
        for (int x = 0; x < canvas->w; x++) {
            Color color = color_from_pixel(canvas_row(canvas, y)[x]);
            *next++ = color >> 16 & 255;
            *next++ = color >> 8 & 255;
            *next++ = color & 255;
            *next++ = color >> 24;
        }
    }
    return rgba;
}

static void append_bytes(void *buffer, void *bytes, int size) {
    buffer_append(buffer, bytes, (size_t)size);
}

bool canvas_write_png(const Canvas *canvas, const char *path, Error *error) {
    int w = canvas->w, h = canvas->h;
    if (w < 1 || h < 1 || ((int64_t)w * 4 + 1) * h > INT_MAX / 3 * 2) {
        return error_at(error, path, 0, "cannot write a picture of %dx%d px", w, h);
    }
    unsigned char *rgba = to_rgba(canvas);
    Buffer png = {0};
    bool encoded = rgba && stbi_write_png_to_func(append_bytes, &png, w, h, 4, rgba, w * 4);
    bool written = encoded && !png.failed ? file_write_atomic(path, png.data, png.size, error)
                                          : error_out_of_memory(error);
    free(rgba);
    buffer_free(&png);
    return written;
}
