#include "gfx/image.h"

#include "base/file.h"
#include "gfx/aseprite/aseprite.h"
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

enum { GIF_FLAGS_AT = 10, GIF_BACKGROUND_AT = 11, GIF_PALETTE_AT = 13, GIF_HAS_PALETTE = 0x80 };
enum { GIF_EXTENSION = 0x21, GIF_GRAPHIC_CONTROL = 0xF9 };

// What shows where a GIF's first frame does not reach. As in Tiled, that is the background colour,
// unless the frame has a transparent one.
static Color gif_background(const unsigned char *bytes, size_t size) {
    size_t colors = bytes[GIF_FLAGS_AT] & GIF_HAS_PALETTE ? 2U << (bytes[GIF_FLAGS_AT] & 7) : 0;
    size_t at = GIF_PALETTE_AT + 3 * colors;
    while (at + 3 < size && bytes[at] == GIF_EXTENSION) {
        if (bytes[at + 1] == GIF_GRAPHIC_CONTROL && bytes[at + 3] & 1) {
            return 0;
        }
        at += 2;
        while (at < size && bytes[at] > 0) {
            at += bytes[at] + 1U;
        }
        at++;
    }
    if (at >= size || bytes[GIF_BACKGROUND_AT] >= colors) {
        return 0;
    }
    const unsigned char *rgb = bytes + GIF_PALETTE_AT + 3 * (size_t)bytes[GIF_BACKGROUND_AT];
    return COLOR_BLACK | (Color)rgb[0] << 16 | (Color)rgb[1] << 8 | rgb[2];
}

// Turns stb's R, G, B, A bytes into colours in place. Transparent ones become `background`.
static void convert_pixels(Image *image, Color background) {
    const unsigned char *rgba = (const unsigned char *)image->pixels;
    for (int i = 0; i < image->w * image->h; i++, rgba += 4) {
        Color color = (Color)rgba[3] << 24 | (Color)rgba[0] << 16 | (Color)rgba[1] << 8 | rgba[2];
        image->pixels[i] = rgba[3] > 0 ? color : background;
    }
}

static Image *decode_with_stb(const char *path, const void *bytes, size_t size, Color background,
                              const Color *key, Error *error) {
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
    convert_pixels(image, background);
    image_premultiply(image, key);
    return image;
}

// stb paints a background of its own, with red and blue swapped, unless its index is 0.
static Image *decode_gif(const char *path, const void *bytes, size_t size, const Color *key,
                         Error *error) {
    unsigned char *copy = malloc(size);
    if (!copy) {
        error_out_of_memory(error);
        return NULL;
    }
    memcpy(copy, bytes, size);
    copy[GIF_BACKGROUND_AT] = 0;
    Image *image = decode_with_stb(path, copy, size, gif_background(bytes, size), key, error);
    free(copy);
    return image;
}

static Image *decode_aseprite(const char *path, const void *bytes, size_t size, const Color *key,
                              Error *error) {
    Aseprite *document = aseprite_open(path, bytes, size, NULL, error);
    Image *image =
        document ? aseprite_render(document, 0, aseprite_canvas(document), key, error) : NULL;
    aseprite_close(document);
    return image;
}

Image *image_decode(const char *path, const void *bytes, size_t size, const Color *key,
                    Error *error) {
    if (aseprite_is_document(bytes, size)) {
        return decode_aseprite(path, bytes, size, key, error);
    }
    if (!image_check(path, bytes, size, error)) {
        return NULL;
    }
    if (size > GIF_PALETTE_AT && memcmp(bytes, "GIF", 3) == 0) {
        return decode_gif(path, bytes, size, key, error);
    }
    return decode_with_stb(path, bytes, size, 0, key, error);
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
