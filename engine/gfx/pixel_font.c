// Builds the built-in font's glyphs, putting accents on the letters that need them.
#include "gfx/pixel_font.h"

#include "base/maths.h"

#include <string.h>

typedef enum AccentPlace { ABOVE, BELOW, BELOW_RIGHT } AccentPlace;

// Letter i of `accented` is letter i of `plain` with this accent. A letter of even width takes
// `even_rows` where there are any, so that the accent sits in the middle.
typedef struct Accent {
    uint32_t combining;
    AccentPlace place;
    const char *rows, *even_rows;
    const char *plain;
    const uint32_t *accented;
} Accent;

static const Accent accents[] = {
    {0x300, ABOVE, "#.. .#.", "#. .#", "AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
    {0x301, ABOVE, "..# .#.", ".# #.", "AEIOUYaeiouyCcLlNnRrSsZz", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {0x302, ABOVE, ".#. #.#", ".##. #..#", "AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {0x303, ABOVE, ".##.# #.##.", ".#.# #.#.", "ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    {0x304, ABOVE, "###", "####", "AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    {0x306, ABOVE, "#...# .###.", "#..# ####", "AaEeGgIiOoUu", U"ĂăĔĕĞğĬĭŎŏŬŭ"},
    {0x307, ABOVE, "#", ".#", "CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    {0x308, ABOVE, "#.#", "#..#", "AEIOUaeiouyY", U"ÄËÏÖÜäëïöüÿŸ"},
    {0x30A, ABOVE, ".#. #.# .#.", ".##. #..# .##.", "AaUu", U"ÅåŮů"},
    {0x30B, ABOVE, ".#..# #..#.", NULL, "OoUu", U"ŐőŰű"},
    {0x30C, ABOVE, "#.# .#.", "#..# .##.", "CcDEeNnRrSsTZz", U"ČčĎĚěŇňŘřŠšŤŽž"},
    {0x326, BELOW, ".#. #..", ".# #.", "SsTt", U"ȘșȚț"},
    {0x327, BELOW, ".#. ##.", ".# ##", "CcGKkLlNnRrSsTt", U"ÇçĢĶķĻļŅņŖŗŞşŢţ"},
    {0x328, BELOW_RIGHT, "#. .#", NULL, "AaEeIiUu", U"ĄąĘęĮįŲų"},
};

// Pairs of a character and the one that it is drawn as.
static const uint32_t lookalikes[] = U"\u00A0 \u202F \u2009 Đ\u00D0‐-‑-−-′'″\"ʼ’μµ►▶◄◀❤♥";

static int width_of(const char *rows) {
    return (int)strcspn(rows, " ");
}

static int height_of(const char *rows) {
    return ((int)strlen(rows) + 1) / (width_of(rows) + 1);
}

static void add_rows(PixelGlyph *glyph, const char *rows, int left, int top) {
    int w = width_of(rows);
    for (int i = 0; rows[i]; i++) {
        if (rows[i] == '#') {
            glyph->rows[top + i / (w + 1)] |= 1U << (PIXEL_GLYPH_MARGIN + left + i % (w + 1));
        }
    }
}

static PixelGlyph glyph_from(const GlyphDrawing *drawing) {
    PixelGlyph glyph = {.w = width_of(drawing->rows)};
    add_rows(&glyph, drawing->rows, 0, drawing->top);
    return glyph;
}

static PixelGlyph accented_glyph(uint32_t letter, const Accent *accent) {
    if (accent->place == ABOVE) {
        letter = letter == 'i' ? U'ı' : letter == 'j' ? U'ȷ' : letter;
    }
    const GlyphDrawing *drawing = pixel_font_drawing(letter);
    PixelGlyph glyph = glyph_from(drawing);
    const char *rows = glyph.w % 2 == 0 && accent->even_rows ? accent->even_rows : accent->rows;
    int w = width_of(rows);
    int left = accent->place == BELOW_RIGHT ? glyph.w - w : (glyph.w - w) / 2;
    int top = accent->place == ABOVE ? max_int(0, drawing->top - 1 - height_of(rows))
                                     : PIXEL_FONT_BASELINE;
    add_rows(&glyph, rows, left, top);
    return glyph;
}

bool pixel_font_glyph(uint32_t code, PixelGlyph *glyph) {
    for (int i = 0; lookalikes[i]; i += 2) {
        code = lookalikes[i] == code ? lookalikes[i + 1] : code;
    }
    const GlyphDrawing *drawing = pixel_font_drawing(code);
    if (drawing) {
        *glyph = glyph_from(drawing);
        return true;
    }
    for (const Accent *accent = accents; accent < accents + COUNT_OF(accents); accent++) {
        for (int i = 0; accent->plain[i]; i++) {
            if (accent->accented[i] == code) {
                *glyph = accented_glyph((uint32_t)accent->plain[i], accent);
                return true;
            }
        }
    }
    return false;
}

uint32_t pixel_font_compose(uint32_t letter, uint32_t accent) {
    for (int i = 0; i < COUNT_OF(accents) && letter > 0 && letter < 128; i++) {
        const char *found =
            accents[i].combining == accent ? strchr(accents[i].plain, (int)letter) : NULL;
        if (found) {
            return accents[i].accented[found - accents[i].plain];
        }
    }
    return 0;
}
