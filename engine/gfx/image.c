#include "gfx/image.h"

#include "base/file.h"
#include "os/heap.h"

#include <limits.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

Image *image_create(int w, int h) {
    if (w < 1 || h < 1 || w > IMAGE_SIDE_LIMIT || h > IMAGE_SIDE_LIMIT) {
        return NULL;
    }
    Image *image = malloc(sizeof *image);
    Pixel *pixels = calloc((size_t)w * (size_t)h, sizeof *pixels);
    if (!image || !pixels) {
        free(image);
        free(pixels);
        return NULL;
    }
    *image =
        (Image){.pixels = pixels, .w = w, .h = h, .stride = w, .capacity = (size_t)w * (size_t)h};
    return image;
}

size_t image_bytes_held(const Image *image) {
    return image ? heap_bytes(image) + image->capacity * sizeof(Pixel) : 0;
}

void image_destroy(Image *image) {
    if (image) {
        image_free(image);
        free(image);
    }
}

Coverage image_coverage(const Image *image, Box part) {
    part = box_intersection(part, (Box){0, 0, image->w, image->h});
    uint32_t clear = 0, solid = 0, blended = 0;
    for (int y = part.y; y < part.y + part.h && !blended; y++) {
        const Pixel *row = image_row(image, y) + part.x;
        // With no branch in it, the compiler vectorises this.
        for (int x = 0; x < part.w; x++) {
            uint32_t alpha = row[x] >> 24;
            clear |= alpha == 0;
            solid |= alpha == 255;
            blended |= alpha != 0 && alpha != 255;
        }
    }
    if (blended) {
        return COVERAGE_BLENDED;
    }
    return !solid ? COVERAGE_EMPTY : clear ? COVERAGE_CUTOUT : COVERAGE_OPAQUE;
}

// It keeps a transparent pixel on each side, for a GPU to filter toward.
static Box filled_part(const Image *image) {
    Box filled = {0};
    for (int y = 0; y < image->h; y++) {
        const Pixel *row = image_row(image, y);
        int left = 0, right = image->w;
        while (left < right && row[left] == 0) {
            left++;
        }
        while (left < right && row[right - 1] == 0) {
            right--;
        }
        if (left < right) {
            filled = box_union(filled, (Box){left - 1, y - 1, right - left + 2, 3});
        }
    }
    return box_intersection(filled, (Box){0, 0, image->w, image->h});
}

void image_premultiply(Image *image, const Color *key) {
    for (int y = 0; y < image->h; y++) {
        Pixel *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            uint32_t alpha = row[x] >> 24;
            if (alpha == 0 || (key && ((row[x] ^ *key) & 0xFFFFFF) == 0)) {
                row[x] = 0;
            } else if (alpha < 255) {
                row[x] = pixel_from_color(row[x]);
            }
        }
    }
    image->coverage = image_coverage(image, (Box){0, 0, image->w, image->h});
    image->filled = filled_part(image);
}

// The alignment is only for speed. Windows has no aligned block that `free` accepts.
static Pixel *allocate_lines(size_t count) {
#ifdef _WIN32
    return malloc(count * CACHE_LINE);
#else
    return aligned_alloc(CACHE_LINE, count * CACHE_LINE);
#endif
}

bool image_resize(Image *image, int w, int h) {
    if (w < 0 || h < 0) {
        return false;
    }
    size_t count = (size_t)w * (size_t)h;
    if (count > image->capacity || !image->pixels) {
        // Growing by half spares a zooming view a new block on every frame.
        size_t roomy = image->capacity + image->capacity / 2;
        size_t lines = (count > roomy ? count : roomy) * sizeof(Pixel) / CACHE_LINE + 1;
        Pixel *pixels = allocate_lines(lines);
        if (!pixels) {
            return false;
        }
        image_free(image);
        image->pixels = pixels;
        image->capacity = lines * CACHE_LINE / sizeof(Pixel);
    }
    image->w = image->stride = w;
    image->h = h;
    image_forget_coverage(image);
    return true;
}

void image_clear(Image *image, Color color) {
    Pixel pixel = pixel_from_color(color);
    image_forget_coverage(image);
    for (int x = 0; image->h > 0 && x < image->w; x++) {
        image->pixels[x] = pixel;
    }
    for (int y = 1; y < image->h; y++) {
        memcpy(image_row(image, y), image->pixels, (size_t)image->w * sizeof pixel);
    }
}

void image_free(Image *image) {
    if (image->capacity > 0) {
        free(image->pixels);
    }
    *image = (Image){0};
}

static unsigned char *to_rgba(const Image *image) {
    unsigned char *rgba = malloc((size_t)image->w * (size_t)image->h * 4), *next = rgba;
    for (int y = 0; rgba && y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            Color color = color_from_pixel(image_row(image, y)[x]);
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

bool image_write_png(const Image *image, const char *path, Error *error) {
    int w = image->w, h = image->h;
    if (w < 1 || h < 1 || ((int64_t)w * 4 + 1) * h > INT_MAX / 3 * 2) {
        return error_at(error, path, 0, "cannot write a picture of %dx%d px", w, h);
    }
    unsigned char *rgba = to_rgba(image);
    Buffer png = {0};
    bool encoded = rgba && stbi_write_png_to_func(append_bytes, &png, w, h, 4, rgba, w * 4);
    bool written = encoded && !png.failed ? file_write_atomic(path, png.data, png.size, error)
                                          : error_out_of_memory(error);
    free(rgba);
    buffer_free(&png);
    return written;
}
