// The built-in font's letters. Private to gfx/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Capitals are 7 px high and stand on the baseline, with 3 rows for accents above and 2 below.
enum { PIXEL_FONT_HEIGHT = 12, PIXEL_FONT_BASELINE = 10 };

// Bit x of a row is column x. Accents may stick out of `w`, by the margin on the left.
enum { PIXEL_GLYPH_MARGIN = 2 };
typedef struct PixelGlyph {
    uint16_t rows[PIXEL_FONT_HEIGHT];
    int w;
} PixelGlyph;

// Rows of '#' and '.', separated by spaces, from row `top` down.
typedef struct GlyphDrawing {
    uint32_t code;
    int top;
    const char *rows;
} GlyphDrawing;

// NULL for a character that is not drawn by itself.
const GlyphDrawing *pixel_font_drawing(uint32_t code);
// Returns false for a character that the font lacks. It has U+FFFD.
bool pixel_font_glyph(uint32_t code, PixelGlyph *glyph);
// The one character that a letter and a combining accent make, or 0.
uint32_t pixel_font_compose(uint32_t letter, uint32_t accent);
