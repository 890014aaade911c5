#include "gfx/font.h"

#include "gfx/truetype_tables.h"
#include "os/heap.h"

#include <stdlib.h>

struct TrueType {
    TrueTypeTables tables;
    float scale;
};

TrueType *truetype_read(const char *path, const Buffer *file, int size, const Warner *warner,
                        Error *error) {
    TrueType *face = calloc(1, sizeof *face);
    if (!face) {
        error_out_of_memory(error);
        return NULL;
    }
    if (!truetype_tables_open(&face->tables, path, file, warner, error)) {
        truetype_destroy(face);
        return NULL;
    }
    face->scale = stbtt_ScaleForMappingEmToPixels(&face->tables.info, (float)size);
    return face;
}

size_t truetype_bytes_held(const TrueType *face) {
    return face ? heap_bytes(face) + heap_bytes(face->tables.bytes) : 0;
}

void truetype_destroy(TrueType *face) {
    if (face) {
        free(face->tables.bytes);
        free(face);
    }
}

static int to_pixels(const TrueType *face, int units) {
    return (int)maths_round(units * (double)face->scale);
}

void truetype_extent(const TrueType *face, int *ascent, int *descent) {
    int up, down, gap;
    stbtt_GetFontVMetrics(&face->tables.info, &up, &down, &gap);
    *ascent = clamp_int(to_pixels(face, up), 1, GLYPH_SIDE_LIMIT);
    *descent = clamp_int(to_pixels(face, gap - down), 0, GLYPH_SIDE_LIMIT);
}

static Image *render(const TrueType *face, int index, int w, int h) {
    unsigned char *ink = calloc((size_t)w, (size_t)h);
    Image *image = ink ? image_create(w + 2, h + 2) : NULL;
    if (image) {
        stbtt_MakeGlyphBitmap(&face->tables.info, ink, w, h, w, face->scale, face->scale, index);
        for (int i = 0; i < w * h; i++) {
            image->pixels[(i / w + 1) * image->w + i % w + 1] = ink[i] * 0x01010101U;
        }
    }
    free(ink);
    return image;
}

bool truetype_glyph(const TrueType *face, uint32_t code, Glyph *glyph) {
    int index = truetype_tables_find_glyph(&face->tables, code), advance, left, top, right, bottom;
    if (index == 0) {
        return false;
    }
    stbtt_GetGlyphHMetrics(&face->tables.info, index, &advance, NULL);
    stbtt_GetGlyphBitmapBox(&face->tables.info, index, face->scale, face->scale, &left, &top,
                            &right, &bottom);
    *glyph = (Glyph){.x = left - 1,
                     .y = top - 1,
                     .advance = clamp_int(to_pixels(face, advance), 0, GLYPH_SIDE_LIMIT)};
    int w = right - left, h = bottom - top;
    if (w > 0 && h > 0 && w <= GLYPH_SIDE_LIMIT && h <= GLYPH_SIDE_LIMIT) {
        glyph->body = render(face, index, w, h);
    }
    return true;
}
