// Pictures in memory: images, which are drawn from, and canvases, which are drawn on.
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "gfx/color.h"

#include <stddef.h>

enum { IMAGE_SIDE_LIMIT = 16384 };

// What alpha a part of an image holds. The rasteriser takes a faster path when it knows more.
typedef enum Coverage {
    COVERAGE_BLENDED, // anything
    COVERAGE_CUTOUT,  // 0 or 255
    COVERAGE_OPAQUE,
    COVERAGE_EMPTY,
} Coverage;

// Rows are `w` pixels apart.
typedef struct Image {
    Pixel *pixels;
    int w, h;
    Coverage coverage;
} Image;

// Transparent, and COVERAGE_BLENDED. Returns NULL past the limit or when memory runs out.
Image *image_create(int w, int h);
// Reads PNG, JPEG, BMP or GIF, told by content. Pixels whose colour is *key become transparent;
// `key` may be NULL, and its alpha is ignored.
Image *image_load(const char *path, const Color *key, Error *error);
// The same from memory; `path` is for messages.
Image *image_decode(const char *path, const void *bytes, size_t size, const Color *key,
                    Error *error);
// NULL is ignored.
void image_destroy(Image *image);
// Looks at every pixel of `part` that is inside the image.
Coverage image_coverage(const Image *image, Box part);

static inline bool image_holds(const Image *image, Box part) {
    return part.x >= 0 && part.y >= 0 && part.w > 0 && part.h > 0 && part.w <= image->w - part.x &&
           part.h <= image->h - part.y;
}

// Starts zeroed. To draw on memory that someone else owns, fill in the first four fields.
typedef struct Canvas {
    Pixel *pixels;
    int w, h;
    int stride; // pixels from one row to the next
    size_t capacity;
} Canvas;

// Leaves the pixels undefined, and allocates only to grow. Fails when memory runs out.
bool canvas_resize(Canvas *canvas, int w, int h);
void canvas_clear(Canvas *canvas, Color color);
void canvas_free(Canvas *canvas);
bool canvas_write_png(const Canvas *canvas, const char *path, Error *error);

static inline Pixel *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (size_t)y * (size_t)canvas->stride;
}
