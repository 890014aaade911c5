#include "gfx/image_check.h"

#include "gfx/image.h"
#include "gfx/unread_format.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

// Some programs pad a PNG's pixels, and an interlaced one has more rows.
enum { SLACK_BYTES = 1 << 17, WINDOW_SIZE = 1 << 15 };
enum { BMP_COMPRESSION_AT = 30 };
enum { JPEG_HUFFMAN = 0xC4, JPEG_RESTART = 0xD0, JPEG_END = 0xD9, JPEG_SCAN = 0xDA };

static bool has_mark(const unsigned char *bytes, size_t size, size_t at, const char *mark) {
    return size >= at + strlen(mark) && memcmp(bytes + at, mark, strlen(mark)) == 0;
}

bool image_has_known_format(const void *bytes, size_t size) {
    return has_mark(bytes, size, 0, "\x89PNG") || has_mark(bytes, size, 0, "\xFF\xD8") ||
           has_mark(bytes, size, 0, "BM") || has_mark(bytes, size, 0, "GIF8");
}

static const UnreadFormat UNREAD_IMAGES[] = {
    {"a WebP image", "WEBP", 8, ".webp"},       {"a TIFF image", "II*", 0, ".tif"},
    {"a TIFF image", NULL, 0, ".tiff"},         {"an AVIF image", "ftypavif", 4, ".avif"},
    {"a HEIC image", "ftypheic", 4, ".heic"},   {"a JPEG XL image", "JXL ", 4, ".jxl"},
    {"a QOI image", "qoif", 0, ".qoi"},         {"a DDS texture", "DDS ", 0, ".dds"},
    {"a KTX texture", "\xABKTX", 0, ".ktx"},    {"a PVR texture", "PVR\x03", 0, ".pvr"},
    {"an OpenEXR image", "v/1\x01", 0, ".exr"}, {"a Photoshop document", "8BPS", 0, ".psd"},
    {"a GIMP document", "gimp xcf", 0, ".xcf"}, {"a Paint.NET document", "PDN3", 0, ".pdn"},
    {"a Krita document", NULL, 0, ".kra"},      {"an OpenRaster document", NULL, 0, ".ora"},
    {"a Pixelorama document", NULL, 0, ".pxo"}, {"a Pyxel Edit document", NULL, 0, ".pyxel"},
    {"an SVG drawing", "<svg", 0, ".svg"},      {"a TGA image", NULL, 0, ".tga"},
    {"a PCX image", NULL, 0, ".pcx"},           {"an ICO icon", NULL, 0, ".ico"},
    {"a Netpbm image", NULL, 0, ".ppm"},        {0},
};

// Says what to do about a file in a format that we do not read.
static bool check_format(const char *path, const unsigned char *bytes, size_t size, Error *error) {
    if (image_has_known_format(bytes, size)) {
        return true;
    }
    if (has_mark(bytes, size, 4, "\xE0\xA5")) {
        return error_at(error, path, 0, "the Aseprite document is damaged");
    }
    if (size == 0) {
        return error_at(error, path, 0, "the image file is empty");
    }
    if (!unread_format_explain(UNREAD_IMAGES, "open it in an image editor and export it as a PNG",
                               path, bytes, size, error)) {
        error_at(error, path, 0, "not a PNG, JPEG, BMP, GIF or Aseprite image");
    }
    return false;
}

static int64_t big_endian(const unsigned char *bytes) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool check_size(const char *path, const unsigned char *bytes, size_t size, Error *error) {
    int info_w = 0, info_h = 0;
    bool known = stbi_info_from_memory(bytes, (int)size, &info_w, &info_h, NULL);
    long long w = llabs(info_w), h = llabs(info_h);
    // stb turns down a huge PNG without saying how large it is.
    if (!known && size >= 24 && has_mark(bytes, size, 12, "IHDR")) {
        w = big_endian(bytes + 16);
        h = big_endian(bytes + 20);
    }
    if (w > IMAGE_SIDE_LIMIT || h > IMAGE_SIDE_LIMIT) {
        return error_at(error, path, 0, "the image is %lldx%lld; the limit is %d px a side", w, h,
                        IMAGE_SIDE_LIMIT);
    }
    if (!known && bytes[0] == 'B' && size > BMP_COMPRESSION_AT &&
        (bytes[BMP_COMPRESSION_AT] == 1 || bytes[BMP_COMPRESSION_AT] == 2)) {
        return error_at(error, path, 0,
                        "a run-length encoded BMP cannot be read; save it as a PNG");
    }
    if (!known || w == 0 || h == 0) {
        return error_at(error, path, 0, "the image's header is damaged or cut short");
    }
    // A BMP needs a bit for each pixel, and a JPEG one for each block of 8 x 8.
    long long least = bytes[0] == 'B' ? w * h / 8 : bytes[0] == 0xFF ? w * h / 512 : 0;
    if ((long long)size < least) {
        return error_at(error, path, 0, "the image is cut short: too little data for %lldx%lld", w,
                        h);
    }
    return true;
}

// Inflates a PNG's pixels only to count them.
typedef struct Tally {
    z_stream stream;
    int status;
    int64_t least, most;
} Tally;

static void expect_header(Tally *tally, const unsigned char *header) {
    static const int channels[8] = {1, 0, 3, 1, 2, 0, 4, 0}; // by colour type
    int64_t row_bits = big_endian(header) * header[8] * channels[header[9] & 7];
    tally->least = row_bits * big_endian(header + 4) / 8;
    tally->most = tally->least + tally->least / 8 + SLACK_BYTES;
}

static void count_pixels(Tally *tally, const unsigned char *data, size_t length) {
    unsigned char window[WINDOW_SIZE];
    z_stream *stream = &tally->stream;
    stream->next_in = data;
    stream->avail_in = (uInt)length;
    stream->avail_out = 0;
    while (tally->status == Z_OK && stream->avail_out == 0 &&
           (int64_t)stream->total_out <= tally->most) {
        stream->next_out = window;
        stream->avail_out = sizeof window;
        int status = inflate(stream, Z_NO_FLUSH);
        tally->status = status == Z_BUF_ERROR ? Z_OK : status;
    }
    stream->next_out = NULL;
}

// stb ignores a PNG's checksums, and would show a damaged file as a wrong picture.
static bool check_chunks(const char *path, const unsigned char *bytes, size_t size, Tally *tally,
                         Error *error) {
    for (size_t at = 8; at + 12 <= size && !has_mark(bytes, size, at + 4, "IEND");) {
        size_t length = (size_t)big_endian(bytes + at);
        if (length > size - at - 12) {
            return error_at(error, path, 0, "the image is cut short");
        }
        bool needed = !(bytes[at + 4] & 0x20); // a capital letter
        if (needed && (int64_t)crc32(0, bytes + at + 4, (uInt)length + 4) !=
                          big_endian(bytes + at + 8 + length)) {
            return error_at(error, path, 0, "the image is damaged in the chunk at byte %zu", at);
        }
        if (has_mark(bytes, size, at + 4, "IDAT")) {
            count_pixels(tally, bytes + at + 8, length);
        }
        at += length + 12;
    }
    return true;
}

// stb inflates for as long as there is data, whatever size the header gave.
static bool check_tally(const char *path, const Tally *tally, Error *error) {
    int64_t total = (int64_t)tally->stream.total_out;
    if (total > tally->most) {
        return error_at(error, path, 0,
                        "the image is damaged: its data inflates far past its size");
    }
    if (tally->status != Z_OK && tally->status != Z_STREAM_END) {
        return error_at(error, path, 0, "the image is damaged: its data cannot be inflated");
    }
    if (total < tally->least) {
        return error_at(error, path, 0, "the image is cut short: too little data for its size");
    }
    return true;
}

static bool check_png(const char *path, const unsigned char *bytes, size_t size, Error *error) {
    if (size < 33 || !has_mark(bytes, size, 12, "IHDR")) {
        return error_at(error, path, 0,
                        "the image's header is damaged, cut short or not a standard PNG's");
    }
    Tally tally = {0};
    expect_header(&tally, bytes + 16);
    if (inflateInit(&tally.stream) != Z_OK) {
        return error_out_of_memory(error);
    }
    inflateValidate(&tally.stream, 0); // each chunk has its own checksum
    bool ok = check_chunks(path, bytes, size, &tally, error) && check_tally(path, &tally, error);
    inflateEnd(&tally.stream);
    return ok;
}

// Each table is a byte that names it, 16 counts of codes, and then a byte for each code.
static bool huffman_tables_fit(const unsigned char *tables, size_t size) {
    size_t at = 0;
    while (at + 17 <= size) {
        size_t codes = 0;
        for (size_t i = 1; i <= 16; i++) {
            codes += tables[at + i];
        }
        if (codes > 256) {
            return false;
        }
        at += 17 + codes;
    }
    return at == size;
}

// stb writes past a Huffman table that has too many codes, and takes a file with no scan for a
// picture.
static bool check_jpeg(const char *path, const unsigned char *bytes, size_t size, Error *error) {
    bool has_scan = false;
    for (size_t at = 2; at + 2 <= size; at++) {
        int marker = bytes[at] == 0xFF ? bytes[at + 1] : 0;
        if (marker == JPEG_END) {
            if (!has_scan) {
                return error_at(error, path, 0, "the image is damaged: it has no pixels");
            }
            return true;
        }
        if (marker == 0 || marker == 0xFF || (marker >= JPEG_RESTART && marker < JPEG_END)) {
            continue;
        }
        size_t length = at + 4 <= size ? (size_t)bytes[at + 2] << 8 | bytes[at + 3] : size;
        if (length > size - at - 2) {
            break;
        }
        if (length < 2 ||
            (marker == JPEG_HUFFMAN && !huffman_tables_fit(bytes + at + 4, length - 2))) {
            return error_at(error, path, 0, "the image is damaged in the segment at byte %zu", at);
        }
        has_scan |= marker == JPEG_SCAN;
        at += length + 1;
    }
    return error_at(error, path, 0, "the image is cut short");
}

bool image_check(const char *path, const unsigned char *bytes, size_t size, Error *error) {
    return check_format(path, bytes, size, error) &&
           (bytes[0] != 0xFF || check_jpeg(path, bytes, size, error)) &&
           check_size(path, bytes, size, error) &&
           (bytes[0] != 0x89 || check_png(path, bytes, size, error));
}
