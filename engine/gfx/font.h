// Glyphs, and the TrueType files that some come from. Private to this layer.
#pragma once

#include "gfx/text.h"

// White, with a clear border of one pixel that the outline spreads into. A blank has no images.
typedef struct Glyph {
    Image *body, *outline;
    int x, y; // of the images, from the pen on the baseline
    int advance;
} Glyph;

// Never NULL: a character that no font has is a box.
const Glyph *font_glyph(Font *font, uint32_t code);
// From the top of a line to its baseline.
int font_ascent(const Font *font);

typedef struct TrueType TrueType;

TrueType *truetype_load(const char *path, int size, Error *error);
void truetype_destroy(TrueType *face);
void truetype_extent(const TrueType *face, int *ascent, int *descent);
// Fills in all but the outline. Returns false for a character that the font lacks.
bool truetype_glyph(const TrueType *face, uint32_t code, Glyph *glyph);
