#include "gfx/font.h"

#include "base/file.h"
#include "base/utf8.h"
#include "gfx/bmfont_records.h"
#include "gfx/pixel_font.h"
#include "gfx/truetype_tables.h"
#include "gfx/unread_format.h"
#include "os/heap.h"

#include <assert.h>
#include <stdlib.h>

enum { PAGE_SIZE = 256, PAGE_COUNT = 0x110000 / PAGE_SIZE };

typedef struct GlyphPage {
    enum { UNSEEN, PRESENT, MISSING } states[PAGE_SIZE];
    Glyph glyphs[PAGE_SIZE];
} GlyphPage;

struct Font {
    TrueType *truetype; // it has at most one of these two
    BitmapFont *bitmap;
    bool file_preferred;
    int ascent, descent;
    Glyph missing;
    GlyphPage *pages[PAGE_COUNT];
};

static bool builtin_glyph(uint32_t code, Glyph *glyph) {
    PixelGlyph drawn;
    if (!pixel_font_glyph(code, &drawn)) {
        return false;
    }
    uint32_t columns = 0;
    for (int y = 0; y < PIXEL_FONT_HEIGHT; y++) {
        columns |= drawn.rows[y];
    }
    *glyph = (Glyph){.y = -PIXEL_FONT_BASELINE - 1, .advance = drawn.w + 1};
    if (columns == 0) {
        return true;
    }
    int left = __builtin_ctz(columns), w = 32 - __builtin_clz(columns) - left;
    Image *body = glyph->body = image_create(w + 2, PIXEL_FONT_HEIGHT + 2);
    glyph->x = left - PIXEL_GLYPH_MARGIN - 1;
    for (int y = 0; body && y < PIXEL_FONT_HEIGHT; y++) {
        for (int x = 0; x < w; x++) {
            body->pixels[(y + 1) * body->w + x + 1] =
                drawn.rows[y] >> (left + x) & 1 ? COLOR_WHITE : 0;
        }
    }
    return true;
}

static void add_outline(Glyph *glyph) {
    const Image *body = glyph->body;
    Image *outline = glyph->outline = body ? image_create(body->w, body->h) : NULL;
    for (int y = 1; outline && y < body->h - 1; y++) {
        for (int x = 1; x < body->w - 1; x++) {
            Pixel ink = (body->pixels[y * body->w + x] >> 24) * 0x01010101U;
            for (int i = 0; i < 9; i++) {
                Pixel *near = &outline->pixels[(y + i / 3 - 1) * outline->w + x + i % 3 - 1];
                *near = ink > *near ? ink : *near;
            }
        }
    }
}

static bool file_glyph(const Font *font, uint32_t code, Glyph *glyph) {
    return (font->truetype && truetype_glyph(font->truetype, code, glyph)) ||
           (font->bitmap && bmfont_glyph(font->bitmap, code, glyph));
}

static bool make_glyph(const Font *font, uint32_t code, Glyph *glyph) {
    bool found = (font->file_preferred && file_glyph(font, code, glyph)) ||
                 builtin_glyph(code, glyph) || file_glyph(font, code, glyph);
    add_outline(glyph);
    return found;
}

const Glyph *font_glyph(Font *font, uint32_t code) {
    GlyphPage **page = &font->pages[code / PAGE_SIZE];
    if (!*page) {
        *page = calloc(1, sizeof **page);
        if (!*page) {
            return &font->missing;
        }
    }
    uint32_t slot = code % PAGE_SIZE;
    if ((*page)->states[slot] == UNSEEN) {
        (*page)->states[slot] = make_glyph(font, code, &(*page)->glyphs[slot]) ? PRESENT : MISSING;
    }
    return (*page)->states[slot] == PRESENT ? &(*page)->glyphs[slot] : &font->missing;
}

bool font_has_glyph(Font *font, uint32_t code) {
    return font_glyph(font, code) != &font->missing;
}

int font_kerning(Font *font, uint32_t first, uint32_t second) {
    bool kerned = font->bitmap && first != 0 && font_glyph(font, first)->from_bitmap &&
                  font_glyph(font, second)->from_bitmap;
    return kerned ? bmfont_kerning(font->bitmap, first, second) : 0;
}

static Font *font_allocate(void) {
    Font *font = calloc(1, sizeof *font);
    if (font) {
        font->ascent = PIXEL_FONT_BASELINE;
        font->descent = PIXEL_FONT_HEIGHT - PIXEL_FONT_BASELINE;
    }
    return font;
}

// Made at once, so that a new digit or an error message needs no memory later.
static void make_common_glyphs(Font *font) {
    make_glyph(font, UTF8_REPLACEMENT, &font->missing);
    for (uint32_t code = ' '; code <= '~'; code++) {
        font_glyph(font, code);
    }
}

Font *font_create(void) {
    Font *font = font_allocate();
    if (font) {
        make_common_glyphs(font);
    }
    return font;
}

static bool refuse_format(const char *path, const Buffer *file, Error *error) {
    static const UnreadFormat bitmap_fonts[] = {
        {"a binary BMFont", "BMF", 0, NULL}, {"a BMFont in JSON", "{", 0, NULL}, {0}};
    static const UnreadFormat other_fonts[] = {
        {"a WOFF font", "wOF", 0, ".woff"},
        {"an Embedded OpenType font", NULL, 0, ".eot"},
        {"an SVG font", NULL, 0, ".svg"},
        {"a Type 1 font", "%!PS", 0, ".pfb"},
        {"a BDF font", "STARTFONT", 0, ".bdf"},
        {"a PCF font", "\1fcp", 0, ".pcf"},
        {"a Windows bitmap font", "MZ", 0, ".fon"},
        {"a Mac suitcase font", NULL, 0, ".dfont"},
        {0},
    };
    if (file->size == 0) {
        return error_at(error, path, 0, "the font file is empty");
    }
    if (!unread_format_explain(bitmap_fonts, "export it with a text or XML descriptor", path,
                               file->data, file->size, error) &&
        !unread_format_explain(other_fonts, "use its .ttf or .otf, or convert it with FontForge",
                               path, file->data, file->size, error)) {
        error_at(error, path, 0, "not a TrueType, OpenType or BMFont font");
    }
    return false;
}

static bool read_face(Font *font, const char *path, Buffer *file, int size,
                      const ImageSource *source, Error *error) {
    if (truetype_is_file(file)) {
        font->truetype = truetype_read(path, file, size, source->warner, error);
    } else if (bmfont_is_file(file)) {
        font->bitmap = bmfont_read(path, file, source, error);
    } else {
        return refuse_format(path, file, error);
    }
    return font->truetype || font->bitmap;
}

static void make_room_for_face(Font *font, int size) {
    // Just room for an ideograph: a TrueType font's own spacing would push all Latin text apart.
    int ascent = size - size / 8, descent = size / 8 + 1;
    if (font->bitmap) {
        bmfont_extent(font->bitmap, &ascent, &descent);
    } else if (font->file_preferred) {
        truetype_extent(font->truetype, &ascent, &descent);
    }
    font->ascent = font->file_preferred ? ascent : max_int(font->ascent, ascent);
    font->descent = font->file_preferred ? descent : max_int(font->descent, descent);
}

Font *font_load(const char *path, int size, bool preferred, const ImageSource *source,
                Error *error) {
    assert(size > 0 && size <= FONT_SIZE_LIMIT);
    Font *font = font_allocate();
    if (!font) {
        error_out_of_memory(error);
        return NULL;
    }
    Buffer file = {0};
    bool read =
        file_read_text(path, &file, error) && read_face(font, path, &file, size, source, error);
    buffer_free(&file);
    if (!read) {
        font_destroy(font);
        return NULL;
    }
    font->file_preferred = preferred;
    make_room_for_face(font, size);
    make_common_glyphs(font);
    return font;
}

static void glyph_free(Glyph *glyph) {
    image_destroy(glyph->body);
    image_destroy(glyph->outline);
}

void font_destroy(Font *font) {
    if (!font) {
        return;
    }
    for (int page = 0; page < PAGE_COUNT; page++) {
        for (int slot = 0; font->pages[page] && slot < PAGE_SIZE; slot++) {
            glyph_free(&font->pages[page]->glyphs[slot]);
        }
        free(font->pages[page]);
    }
    glyph_free(&font->missing);
    truetype_destroy(font->truetype);
    bmfont_destroy(font->bitmap);
    free(font);
}

static size_t glyph_bytes_held(const Glyph *glyph) {
    return image_bytes_held(glyph->body) + image_bytes_held(glyph->outline);
}

size_t font_bytes_held(const Font *font) {
    size_t bytes = heap_bytes(font) + glyph_bytes_held(&font->missing) +
                   truetype_bytes_held(font->truetype) + bmfont_bytes_held(font->bitmap);
    for (int page = 0; page < PAGE_COUNT; page++) {
        bytes += heap_bytes(font->pages[page]);
        for (int slot = 0; font->pages[page] && slot < PAGE_SIZE; slot++) {
            bytes += glyph_bytes_held(&font->pages[page]->glyphs[slot]);
        }
    }
    return bytes;
}

int font_ascent(const Font *font) {
    return font->ascent;
}

int font_line_height(const Font *font) {
    return font->ascent + font->descent;
}
