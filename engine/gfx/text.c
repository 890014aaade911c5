#include "gfx/font.h"

#include "base/utf8.h"
#include "gfx/pixel_font.h"

// Sizes stop growing at the limit, so that no text can overflow an int at any scale.
enum { TAB_SPACES = 4, SCALE_LIMIT = 64, EXTENT_LIMIT = 1 << 22 };

static bool is_combining(uint32_t code) {
    return code >= 0x300 && code <= 0x36F;
}

// A letter and a combining accent after it count as one character.
static uint32_t next_character(const char **text, const char *end) {
    uint32_t code = utf8_next(text, end);
    const char *after = *text;
    uint32_t accent = after < end && (*after & 0x80) ? utf8_next(&after, end) : 0;
    uint32_t composed = is_combining(accent) ? pixel_font_compose(code, accent) : 0;
    *text = composed ? after : *text;
    return composed ? composed : code;
}

static bool is_invisible(uint32_t code) {
    return code < ' ' || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF ||
           (code >= 0xE0000 && code <= 0xE007F) || is_combining(code);
}

static int advance_of(Font *font, uint32_t code) {
    if (code == '\t') {
        return TAB_SPACES * font_glyph(font, ' ')->advance;
    }
    return is_invisible(code) ? 0 : font_glyph(font, code)->advance;
}

static bool is_space(uint32_t code) {
    return code == ' ' || code == '\t' || code == '\r' || code == 0x200B || code == 0x3000;
}

// Chinese and Japanese are written without spaces, and break between any two characters.
static bool is_wide(uint32_t code) {
    return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
           (code >= 0xFF00 && code <= 0xFFEF) || (code >= 0x20000 && code <= 0x3FFFF);
}

static bool is_among(uint32_t code, const uint32_t *set) {
    while (*set && *set != code) {
        set++;
    }
    return *set != 0;
}

static bool may_break(uint32_t before, uint32_t after) {
    if (is_space(before)) {
        return true;
    }
    return (is_wide(before) || is_wide(after) || before == U'—') &&
           !is_among(after, U"，。、；：？！）》〉】」』〕”’…—ー々ゃゅょっャュョッ,.;:?!)]") &&
           !is_among(before, U"（《〈【「『〔“‘([");
}

TextLine text_first_line(Font *font, const char *text, size_t size, int wrap) {
    TextLine inked = {0}, last_break = {0}; // both end before any trailing spaces
    const char *at = text, *end = text + size;
    int pen = 0;
    for (uint32_t before = 0, code = 0; at < end; before = code) {
        size_t start = (size_t)(at - text);
        code = next_character(&at, end);
        if (code == '\n') {
            break;
        }
        pen = clamp_int(pen + font_kerning(font, before, code) + advance_of(font, code), 0,
                        EXTENT_LIMIT);
        if (is_space(code)) {
            continue;
        }
        inked.next = start;
        last_break = inked.size > 0 && may_break(before, code) ? inked : last_break;
        if (wrap > 0 && pen > wrap && inked.size > 0) {
            return last_break.size > 0 ? last_break : inked;
        }
        inked = (TextLine){.size = (size_t)(at - text), .w = pen};
    }
    size_t next = (size_t)(at - text), shown = next - (next > 0 && at[-1] == '\n');
    // Trailing spaces count where they fit, so that a caret can follow them.
    return wrap > 0 && pen > wrap ? (TextLine){inked.size, next, inked.w}
                                  : (TextLine){shown, next, pen};
}

uint32_t text_next_missing(Font *font, const char **text, const char *end) {
    while (*text < end) {
        uint32_t code = next_character(text, end);
        if (!is_invisible(code) && !font_has_glyph(font, code)) {
            return code;
        }
    }
    return 0;
}

bool text_lacks_glyphs(Font *font, const char *text, size_t size) {
    return text_next_missing(font, &text, text + size) != 0;
}

typedef enum Pass { PASS_MEASURE, PASS_SHADOW, PASS_OUTLINE, PASS_BODY } Pass;

typedef struct Writer {
    DrawList *list;
    Font *font;
    const TextStyle *style;
    Vec2 at;
    const char *visible_end;
} Writer;

static int scale_of(const TextStyle *style) {
    return clamp_int(style->scale, 1, SCALE_LIMIT);
}

static void write_line(const Writer *writer, Pass pass, const char *text, TextLine line, int top) {
    const TextStyle *style = writer->style;
    int scale = scale_of(style), drop = pass == PASS_SHADOW;
    int spare = clamp_int(style->wrap, 0, EXTENT_LIMIT) - line.w * scale;
    int indent = style->align == TEXT_CENTER  ? floor_div(spare, 2)
                 : style->align == TEXT_RIGHT ? spare
                                              : 0;
    Sprite sprite = sprite_make(NULL, (Box){0}, 0, 0);
    sprite.scale = (Vec2){scale, scale};
    sprite.paint.tint = pass == PASS_BODY ? style->color : drop ? style->shadow : style->outline;
    bool outlined = pass != PASS_BODY && style->outline >> 24;
    double pen = drop, baseline = top + font_ascent(writer->font) + drop;
    uint32_t before = 0;
    for (const char *end = text + line.size; text < end && text < writer->visible_end;) {
        uint32_t code = next_character(&text, end);
        const Glyph *glyph = is_invisible(code) ? &(Glyph){0} : font_glyph(writer->font, code);
        pen += font_kerning(writer->font, before, code);
        before = code;
        // A shadow has one colour, whatever the glyph's own are.
        sprite.paint.flash = drop && glyph->from_bitmap ? style->shadow | COLOR_BLACK : 0;
        sprite.image = outlined ? glyph->outline : glyph->body;
        if (sprite.image) {
            sprite.source = (Box){0, 0, sprite.image->w, sprite.image->h};
            sprite.at = (Vec2){writer->at.x + indent + (pen + glyph->x) * scale,
                               writer->at.y + (baseline + glyph->y) * scale};
            draw_sprite(writer->list, &sprite);
        }
        pen += advance_of(writer->font, code);
    }
}

static TextSize write_lines(const Writer *writer, Pass pass, const char *text, size_t size) {
    int scale = scale_of(writer->style);
    int wrap = writer->style->wrap > 0 ? max_int(1, writer->style->wrap / scale) : 0;
    TextSize total = {0};
    for (bool more = true; more && total.h < EXTENT_LIMIT; total.lines++) {
        TextLine line = text_first_line(writer->font, text, size, wrap);
        if (pass != PASS_MEASURE) {
            write_line(writer, pass, text, line, total.h);
        }
        total.w = max_int(total.w, line.w);
        total.h += font_line_height(writer->font);
        more = line.next < size || (size > 0 && text[size - 1] == '\n');
        text += line.next;
        size -= line.next;
    }
    return (TextSize){total.w * scale, total.h * scale, total.lines};
}

TextSize text_measure(Font *font, const char *text, size_t size, const TextStyle *style) {
    return write_lines(&(Writer){.font = font, .style = style}, PASS_MEASURE, text, size);
}

static const char *without_tail(const char *text, size_t size, int characters) {
    const char *end = text + size;
    while (end > text && characters > 0) {
        characters -= (*--end & 0xC0) != 0x80;
    }
    return end;
}

TextSize draw_text(DrawList *list, Font *font, const char *text, size_t size, int x, int y,
                   const TextStyle *style) {
    assert(draw_list_is_ready(list));
    assert(font && (text || size == 0));
    Writer writer = {list, font, style, {x, y}, without_tail(text, size, style->hidden_tail)};
    if (style->shadow >> 24) {
        write_lines(&writer, PASS_SHADOW, text, size);
    }
    if (style->outline >> 24) {
        write_lines(&writer, PASS_OUTLINE, text, size);
    }
    return write_lines(&writer, PASS_BODY, text, size);
}
