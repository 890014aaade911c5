#include "gfx/font.h"

#include "base/utf8.h"
#include "gfx/pixel_font.h"

#include <stdlib.h>

enum { PAGE_SIZE = 256, PAGE_COUNT = 0x110000 / PAGE_SIZE };

typedef struct GlyphPage {
    enum { UNSEEN, PRESENT, MISSING } states[PAGE_SIZE];
    Glyph glyphs[PAGE_SIZE];
} GlyphPage;

struct Font {
    TrueType *face;
    bool face_preferred;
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
            Pixel ink = body->pixels[y * body->w + x];
            for (int i = 0; i < 9; i++) {
                Pixel *near = &outline->pixels[(y + i / 3 - 1) * outline->w + x + i % 3 - 1];
                *near = ink > *near ? ink : *near;
            }
        }
    }
}

static bool make_glyph(const Font *font, uint32_t code, Glyph *glyph) {
    bool found = (font->face_preferred && truetype_glyph(font->face, code, glyph)) ||
                 builtin_glyph(code, glyph) ||
                 (font->face && truetype_glyph(font->face, code, glyph));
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

static Font *font_with(TrueType *face, bool preferred) {
    Font *font = calloc(1, sizeof *font);
    if (!font) {
        return NULL;
    }
    font->face = face;
    font->face_preferred = preferred;
    font->ascent = PIXEL_FONT_BASELINE;
    font->descent = PIXEL_FONT_HEIGHT - PIXEL_FONT_BASELINE;
    make_glyph(font, UTF8_REPLACEMENT, &font->missing);
    // Made now, so that a new digit or an error message needs no memory later.
    for (uint32_t code = ' '; code <= '~'; code++) {
        font_glyph(font, code);
    }
    return font;
}

Font *font_create(void) {
    return font_with(NULL, false);
}

Font *font_load(const char *path, int size, bool preferred, Error *error) {
    TrueType *face = truetype_load(path, size, error);
    if (!face) {
        return NULL;
    }
    Font *font = font_with(face, preferred);
    if (!font) {
        truetype_destroy(face);
        error_out_of_memory(error);
    } else if (preferred) {
        truetype_extent(face, &font->ascent, &font->descent);
    } else {
        // Just room for an ideograph: a font's own spacing would push all Latin text apart.
        font->ascent = max_int(font->ascent, size - size / 8);
        font->descent = max_int(font->descent, size / 8 + 1);
    }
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
    truetype_destroy(font->face);
    free(font);
}

int font_ascent(const Font *font) {
    return font->ascent;
}

int font_line_height(const Font *font) {
    return font->ascent + font->descent;
}
