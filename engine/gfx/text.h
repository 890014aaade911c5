// UTF-8 text: measuring, wrapping and drawing. Damaged bytes and missing characters show as a box.
#pragma once

#include "gfx/draw.h"
#include "gfx/image_source.h"

// The built-in pixel font, optionally joined by one from a file. Glyphs are cached as they are
// first used, so a Font is not const, and it must outlive the draw lists that use it.
typedef struct Font Font;

// The built-in font alone. Returns NULL when memory runs out.
Font *font_create(void);
// Adds a font file for the characters that the built-in font lacks; or, if `preferred`, for all
// that it has. `size` is a TrueType font's pixels to the em, up to 256. A BMFont has one size.
Font *font_load(const char *path, int size, bool preferred, const ImageSource *source,
                Error *error);
// NULL is ignored.
void font_destroy(Font *font);
// The memory that font_destroy would free, which grows as glyphs are first used.
size_t font_bytes_held(const Font *font);
// From one line's top to the next: 12 for the built-in font.
int font_line_height(const Font *font);

typedef enum TextAlign { TEXT_LEFT, TEXT_CENTER, TEXT_RIGHT } TextAlign;

// Zero is the default of every field but the colour.
typedef struct TextStyle {
    Color color;
    Color shadow;    // one pixel down and right
    Color outline;   // one pixel all round
    int wrap;        // the widest a line may be, in pixels
    int scale;       // a whole number
    TextAlign align; // within `wrap`, or without it about x
    int hidden_tail; // characters at the end that are laid out but not drawn, for typing effects
} TextStyle;

typedef struct TextSize {
    int w, h, lines;
} TextSize;

// One line of a text: `size` bytes to show, `w` pixels wide; the next starts `next` bytes on.
typedef struct TextLine {
    size_t size, next;
    int w;
} TextLine;

// The first line of `text` at scale 1. It ends at a newline or, with `wrap` above 0, at the last
// space or boundary between Chinese or Japanese characters that fits, or else inside a word.
TextLine text_first_line(Font *font, const char *text, size_t size, int wrap);
// The next character from `*text` on that would show as a box, or 0. Moves `*text` past it.
uint32_t text_next_missing(Font *font, const char **text, const char *end);
// Whether any of it would show as a box.
bool text_lacks_glyphs(Font *font, const char *text, size_t size);
TextSize text_measure(Font *font, const char *text, size_t size, const TextStyle *style);
// (x, y) is the top of the first line. Returns what text_measure does.
TextSize draw_text(DrawList *list, Font *font, const char *text, size_t size, int x, int y,
                   const TextStyle *style);
