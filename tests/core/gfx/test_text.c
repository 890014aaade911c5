#include "pictures.h"

#include "gfx/font.h"
#include "gfx/pixel_font.h"

// The lines that a text wraps into, joined by '|'.
static void assert_wraps(const char *text, int wrap, const char *expected) {
    Font *font = font_create();
    Buffer lines = {0};
    for (size_t size = strlen(text); size > 0;) {
        TextLine line = text_first_line(font, text, size, wrap);
        buffer_printf(&lines, "%.*s%s", (int)line.size, text, line.next < size ? "|" : "");
        text += line.next;
        size -= line.next;
    }
    assert_string_equal(lines.data, expected);
    buffer_free(&lines);
    font_destroy(font);
}

// Digits and the box of a missing character are 6 px wide, and a space is 4.
static void lines_break_at_spaces_and_else_inside_a_word(void **state) {
    (void)state;
    assert_wraps("12 34   56", 28, "12 34|56");
    assert_wraps("12 34   56", 27, "12|34|56");
    assert_wraps("1234567 8", 20, "123|456|7 8");
    assert_wraps("12", 1, "1|2");
    assert_wraps("1\n\n  2", 0, "1||  2");
    assert_wraps("1 2\u00A03", 20, "1|2\u00A03");
}

static void chinese_breaks_anywhere_but_before_closing_marks(void **state) {
    (void)state;
    assert_wraps("钟楼上有人", 18, "钟楼上|有人");
    assert_wraps("钟楼上。有人", 18, "钟楼|上。有|人");
    assert_wraps("钟楼「上」", 18, "钟楼|「上」");
    assert_wraps("钟楼123", 24, "钟楼|123");
}

static void every_latin_letter_has_a_glyph_of_its_own(void **state) {
    (void)state;
    PixelGlyph glyphs[0x180] = {0};
    for (uint32_t code = '!'; code < 0x180; code++) {
        if ((code >= 0x7F && code <= 0xA0) || code == 0xAD) {
            continue;
        }
        assert_true(pixel_font_glyph(code, &glyphs[code]));
        for (uint32_t other = '!'; other < code && code != U'Đ'; other++) {
            assert_memory_not_equal(&glyphs[code], &glyphs[other], sizeof(PixelGlyph));
        }
    }
    assert_int_equal(pixel_font_compose('e', 0x301), U'é');
}

static void text_is_measured_aligned_and_revealed(void **state) {
    (void)state;
    Font *font = font_create();
    TextSize size = text_measure(font, "1\r\n2\xFF\n", 6, &(TextStyle){.scale = 2});
    assert_true(size.w == 24 && size.h == 72 && size.lines == 3);
    DrawList list = {0};
    draw_list_begin(&list, 12, 3);
    TextStyle style = {.color = COLOR_WHITE, .shadow = 0xFFFF0000, .align = TEXT_RIGHT};
    draw_text(&list, font, "-–", 4, 12, -5, &style);
    assert_drawn(&list, "............ .####.#####. ..rrrr.rrrrr");
    style = (TextStyle){
        .color = COLOR_WHITE, .outline = 0xFFFF0000, .align = TEXT_RIGHT, .hidden_tail = 1};
    draw_text(&list, font, "-–", 4, 12, -5, &style);
    assert_drawn(&list, "rrrrrr...... r####r...... rrrrrr......");
    draw_list_free(&list);
    font_destroy(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_else_inside_a_word),
        cmocka_unit_test(chinese_breaks_anywhere_but_before_closing_marks),
        cmocka_unit_test(every_latin_letter_has_a_glyph_of_its_own),
        cmocka_unit_test(text_is_measured_aligned_and_revealed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
