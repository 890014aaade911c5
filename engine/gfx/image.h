// A picture in memory, as premultiplied pixels. Any image can be drawn from and drawn on.
//
// There are three ways to have one. image_create and image_load return one on the heap, which
// image_destroy frees. A zeroed Image inside another struct gets its pixels from image_resize, and
// gives them back with image_free. To use memory that someone else owns, fill in the first four
// fields.
#pragma once

#include "base/error.h"
#include "base/maths.h"
#include "gfx/color.h"

#include <stddef.h>

enum { IMAGE_SIDE_LIMIT = 16384 };

// Which alpha values a part of an image holds. The rasteriser is faster when it knows more.
typedef enum Coverage {
    COVERAGE_BLENDED, // any
    COVERAGE_CUTOUT,  // 0 or 255
    COVERAGE_OPAQUE,
    COVERAGE_EMPTY,
} Coverage;

typedef struct Image {
    Pixel *pixels;
    int w, h;
    int stride;      // pixels from one row to the next
    size_t capacity; // how many pixels the image owns; 0 if they are borrowed
    // What is known of a decoded image's pixels. Resizing, clearing and drawing forget it.
    Coverage coverage;
    Box filled; // everything outside it is transparent; empty if that is not known
} Image;

// A transparent image. Returns NULL past the size limit or when memory runs out.
Image *image_create(int w, int h);
// Reads PNG, JPEG, BMP, GIF or Aseprite's own format, whatever the file's extension; of an
// animation, the first frame. Pixels whose colour is *key become transparent; `key` may be NULL,
// and its alpha is ignored.
Image *image_load(const char *path, const Color *key, Error *error);
// The same from memory; `path` is only used in messages.
Image *image_decode(const char *path, const void *bytes, size_t size, const Color *key,
                    Error *error);
// Frees an image from one of the three functions above. NULL is ignored.
void image_destroy(Image *image);
// The memory that image_destroy would free.
size_t image_bytes_held(const Image *image);

// Leaves the pixels undefined, and allocates only to grow. Fails when memory runs out.
bool image_resize(Image *image, int w, int h);
// Frees the pixels, if the image owns them, and zeroes the struct.
void image_free(Image *image);

void image_clear(Image *image, Color color);
// For decoders: turns an image that holds Colors into one of Pixels, and finds its coverage. `key`
// is as for image_load.
void image_premultiply(Image *image, const Color *key);
// Examines every pixel of `part` that is inside the image.
Coverage image_coverage(const Image *image, Box part);
bool image_write_png(const Image *image, const char *path, Error *error);

static inline void image_forget_coverage(Image *image) {
    image->coverage = COVERAGE_BLENDED;
    image->filled = (Box){0};
}

static inline Pixel *image_row(const Image *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->stride;
}

static inline bool image_holds(const Image *image, Box part) {
    return part.x >= 0 && part.y >= 0 && part.w > 0 && part.h > 0 && part.w <= image->w - part.x &&
           part.h <= image->h - part.y;
}
