#include "gfx/font.h"

#include "base/file.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 256, GLYPH_SIDE_LIMIT = 4 * SIZE_LIMIT };

struct TrueType {
    Buffer file;
    stbtt_fontinfo info;
    float scale;
};

// Big-endian, with zeros from `end` on.
static uint32_t word_at(const Buffer *file, size_t at, size_t end) {
    uint32_t word = 0;
    for (size_t i = at; i < at + 4; i++) {
        word = word << 8 | (i < end && i < file->size ? (unsigned char)file->data[i] : 0);
    }
    return word;
}

// For the font that begins at `start`.
static size_t table_count(const Buffer *file, size_t start) {
    return word_at(file, start + 4, SIZE_MAX) >> 16;
}

static size_t table_entry(size_t start, size_t index) {
    return start + 12 + 16 * index;
}

static bool check_table(const Buffer *file, size_t entry, const char *path, Error *error) {
    const char *tag = file->data + entry;
    size_t start = word_at(file, entry + 8, SIZE_MAX), size = word_at(file, entry + 12, SIZE_MAX);
    if (start > file->size || size > file->size - start) {
        return error_at(error, path, 0, "the font is cut short");
    }
    static const char *const followed[] = {"cmap", "glyf", "loca", "hhea", "hmtx", "maxp", "CFF "};
    for (int i = 0; i < COUNT_OF(followed); i++) {
        if (memcmp(tag, followed[i], 4) != 0) {
            continue;
        }
        uint32_t sum = 0;
        for (size_t at = start; at < start + size; at += 4) {
            sum += word_at(file, at, start + size);
        }
        if (sum != word_at(file, entry + 4, SIZE_MAX)) {
            return error_at(error, path, 0, "the font's '%s' table is damaged", followed[i]);
        }
    }
    return true;
}

// stb_truetype follows a file's offsets unchecked, so damage has to be found first, by checksum.
static bool check_font(const Buffer *file, size_t start, const char *path, Error *error) {
    uint32_t kind = word_at(file, start, SIZE_MAX);
    if (file->size == 0) {
        return error_at(error, path, 0, "the font file is empty");
    }
    if (kind >> 8 == 0x774F46) { // "wOF"
        return error_at(error, path, 0, "a WOFF font cannot be read; use its .ttf or .otf");
    }
    if (kind != 0x00010000 && kind != 0x4F54544F && kind != 0x74727565) { // "OTTO", "true"
        return error_at(error, path, 0, "not a TrueType or OpenType font");
    }
    size_t count = table_count(file, start);
    if (count > 128 || table_entry(start, count) > file->size) {
        return error_at(error, path, 0, "the font is cut short");
    }
    for (size_t i = 0; i < count; i++) {
        if (!check_table(file, table_entry(start, i), path, error)) {
            return false;
        }
    }
    return true;
}

// Programs disagree on the checksum of 'head', so the width that it gives to the offsets of glyphs
// is checked against the size of their table.
static bool offsets_fit(const TrueType *face, size_t start) {
    for (size_t i = 0; i < table_count(&face->file, start); i++) {
        size_t entry = table_entry(start, i);
        if (memcmp(face->file.data + entry, "loca", 4) == 0) {
            bool wide =
                word_at(&face->file, entry + 12, SIZE_MAX) / 4 > (uint32_t)face->info.numGlyphs;
            return face->info.indexToLocFormat == wide;
        }
    }
    return true;
}

static bool open_face(TrueType *face, const char *path, int size, Error *error) {
    if (size < 4 || size > SIZE_LIMIT) {
        return error_at(error, path, 0, "a font's size must be from 4 to %d, not %d", SIZE_LIMIT,
                        size);
    }
    if (!file_read(path, &face->file, error)) {
        return false;
    }
    bool collection = word_at(&face->file, 0, SIZE_MAX) == 0x74746366; // "ttcf"
    size_t start = collection ? word_at(&face->file, 12, SIZE_MAX) : 0;
    if (!check_font(&face->file, start, path, error)) {
        return false;
    }
    if (!stbtt_InitFont(&face->info, (const unsigned char *)face->file.data, (int)start)) {
        return error_at(error, path, 0, "the font has no outlines, or no Unicode character map");
    }
    face->scale = stbtt_ScaleForMappingEmToPixels(&face->info, (float)size);
    return (face->scale <= (float)size / 16 && offsets_fit(face, start)) ||
           error_at(error, path, 0, "the font's 'head' table is damaged");
}

TrueType *truetype_load(const char *path, int size, Error *error) {
    TrueType *face = calloc(1, sizeof *face);
    if (face ? open_face(face, path, size, error) : error_out_of_memory(error)) {
        return face;
    }
    truetype_destroy(face);
    return NULL;
}

void truetype_destroy(TrueType *face) {
    if (face) {
        buffer_free(&face->file);
        free(face);
    }
}

static int to_pixels(const TrueType *face, int units) {
    return (int)maths_round(units * (double)face->scale);
}

void truetype_extent(const TrueType *face, int *ascent, int *descent) {
    int up, down, gap;
    stbtt_GetFontVMetrics(&face->info, &up, &down, &gap);
    *ascent = clamp_int(to_pixels(face, up), 1, GLYPH_SIDE_LIMIT);
    *descent = clamp_int(to_pixels(face, gap - down), 0, GLYPH_SIDE_LIMIT);
}

static Image *render(const TrueType *face, int index, int w, int h) {
    unsigned char *ink = calloc((size_t)w, (size_t)h);
    Image *image = ink ? image_create(w + 2, h + 2) : NULL;
    if (image) {
        stbtt_MakeGlyphBitmap(&face->info, ink, w, h, w, face->scale, face->scale, index);
        for (int i = 0; i < w * h; i++) {
            image->pixels[(i / w + 1) * image->w + i % w + 1] = ink[i] * 0x01010101U;
        }
    }
    free(ink);
    return image;
}

bool truetype_glyph(const TrueType *face, uint32_t code, Glyph *glyph) {
    int index = stbtt_FindGlyphIndex(&face->info, (int)code), advance, left, top, right, bottom;
    if (index <= 0 || index >= face->info.numGlyphs) {
        return false;
    }
    stbtt_GetGlyphHMetrics(&face->info, index, &advance, NULL);
    stbtt_GetGlyphBitmapBox(&face->info, index, face->scale, face->scale, &left, &top, &right,
                            &bottom);
    *glyph = (Glyph){.x = left - 1,
                     .y = top - 1,
                     .advance = clamp_int(to_pixels(face, advance), 0, GLYPH_SIDE_LIMIT)};
    int w = right - left, h = bottom - top;
    if (w > 0 && h > 0 && w <= GLYPH_SIDE_LIMIT && h <= GLYPH_SIDE_LIMIT) {
        glyph->body = render(face, index, w, h);
    }
    return true;
}
