// Glyphs, and the TrueType and BMFont files that some come from. Private to gfx/.
#pragma once

#include "base/buffer.h"
#include "gfx/text.h"

enum { FONT_SIZE_LIMIT = 256, GLYPH_SIDE_LIMIT = 4 * FONT_SIZE_LIMIT };

// Its images have a clear border of one pixel that the outline spreads into. A blank has none.
typedef struct Glyph {
    Image *body, *outline;
    int x, y; // of the images, from the pen on the baseline
    int advance;
    bool from_bitmap; // then its body may have colours of its own; any other is white
} Glyph;

// Never NULL: a character that no font has is a box.
const Glyph *font_glyph(Font *font, uint32_t code);
bool font_has_glyph(Font *font, uint32_t code);
// How much further the pen moves between these two characters.
int font_kerning(Font *font, uint32_t first, uint32_t second);
// From the top of a line to its baseline.
int font_ascent(const Font *font);

typedef struct TrueType TrueType;

TrueType *truetype_read(const char *path, const Buffer *file, int size, const Warner *warner,
                        Error *error);
void truetype_destroy(TrueType *face);
size_t truetype_bytes_held(const TrueType *face);
void truetype_extent(const TrueType *face, int *ascent, int *descent);
// Fills in all but the outline. Returns false for a character that the font lacks.
bool truetype_glyph(const TrueType *face, uint32_t code, Glyph *glyph);

typedef struct BitmapFont BitmapFont;

// These are as the TrueType functions are. Reading may change the file's bytes.
BitmapFont *bmfont_read(const char *path, Buffer *file, const ImageSource *source, Error *error);
void bmfont_destroy(BitmapFont *face);
size_t bmfont_bytes_held(const BitmapFont *face);
void bmfont_extent(const BitmapFont *face, int *ascent, int *descent);
bool bmfont_glyph(const BitmapFont *face, uint32_t code, Glyph *glyph);
int bmfont_kerning(const BitmapFont *face, uint32_t first, uint32_t second);
