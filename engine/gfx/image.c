#include "gfx/image.h"

#include "base/file.h"
#include "gfx/image_check.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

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
    *image = (Image){pixels, w, h, COVERAGE_BLENDED};
    return image;
}

void image_destroy(Image *image) {
    if (image) {
        free(image->pixels);
        free(image);
    }
}

Coverage image_coverage(const Image *image, Box part) {
    part = box_intersection(part, (Box){0, 0, image->w, image->h});
    uint32_t clear = 0, solid = 0, blended = 0;
    for (int y = part.y; y < part.y + part.h && !blended; y++) {
        const Pixel *row = &image->pixels[y * image->w + part.x];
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

// From memory, stb reads zeros past the end and says nothing. Read this way, that is noticed.
typedef struct Stream {
    const unsigned char *bytes;
    size_t left;
    bool overrun;
} Stream;

static void stream_skip(void *user, int count) {
    Stream *stream = user;
    size_t skipped = count < 0 || (size_t)count > stream->left ? stream->left : (size_t)count;
    stream->bytes += skipped;
    stream->left -= skipped;
}

static int stream_read(void *user, char *to, int wanted) {
    Stream *stream = user;
    int count = clamp_int(wanted, 0, (int)stream->left);
    stream->overrun |= count == 0 && wanted > 0;
    memcpy(to, stream->bytes, (size_t)count);
    stream_skip(stream, count);
    return count;
}

static int stream_ended(void *user) {
    return ((Stream *)user)->left == 0;
}

// Turns stb's R, G, B, A bytes into pixels in place.
static void convert_pixels(Image *image, const Color *key) {
    const unsigned char *rgba = (const unsigned char *)image->pixels;
    for (int i = 0; i < image->w * image->h; i++, rgba += 4) {
        Color color = (Color)rgba[3] << 24 | (Color)rgba[0] << 16 | (Color)rgba[1] << 8 | rgba[2];
        bool keyed = key && ((color ^ *key) & 0xFFFFFF) == 0;
        image->pixels[i] = keyed ? 0 : pixel_from_color(color);
    }
}

Image *image_decode(const char *path, const void *bytes, size_t size, const Color *key,
                    Error *error) {
    if (!image_check(path, bytes, size, error)) {
        return NULL;
    }
    Image *image = calloc(1, sizeof *image);
    if (!image) {
        error_out_of_memory(error);
        return NULL;
    }
    Stream stream = {bytes, size, false};
    stbi_io_callbacks calls = {stream_read, stream_skip, stream_ended};
    image->pixels =
        (Pixel *)stbi_load_from_callbacks(&calls, &stream, &image->w, &image->h, NULL, 4);
    if (!image->pixels || stream.overrun) {
        const char *reason = stream.overrun ? "it ends too soon" : stbi_failure_reason();
        error_at(error, path, 0, "the image is damaged or cut short (%s)",
                 reason && *reason ? reason : "no image data");
        image_destroy(image);
        return NULL;
    }
    convert_pixels(image, key);
    image->coverage = image_coverage(image, (Box){0, 0, image->w, image->h});
    return image;
}

Image *image_load(const char *path, const Color *key, Error *error) {
    Buffer file = {0};
    Image *image = NULL;
    if (file_read(path, &file, error)) {
        image = image_decode(path, file.data, file.size, key, error);
    }
    buffer_free(&file);
    return image;
}
