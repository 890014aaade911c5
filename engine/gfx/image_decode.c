#include "gfx/image.h"

#include "base/file.h"
#include "gfx/image_check.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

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
    image->stride = image->w;
    image->capacity = image->pixels ? (size_t)image->w * (size_t)image->h : 0;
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
