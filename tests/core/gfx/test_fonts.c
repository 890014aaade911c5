#include "pictures.h"

#include "base/file.h"
#include "gfx/font.h"

#include <stdlib.h>
#include <string.h>

#define DEJAVU "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

typedef struct LoadedFont {
    Font *font; // NULL after a failure
    Image *pages[2];
    int page_count;
    Error error, warnings;
} LoadedFont;

static const Image *load_page(void *user, const char *path, Error *error) {
    LoadedFont *loaded = user;
    return loaded->pages[loaded->page_count++] = image_load(path, NULL, error);
}

static void keep_warning(void *user, const char *text) {
    error_append(user, "%s\n", text);
}

static LoadedFont load_bytes(const void *bytes, size_t size, bool preferred) {
    LoadedFont loaded = {0};
    Path path = scratch_path("a.fnt");
    assert_true(file_write_atomic(path.text, bytes, size, &loaded.error));
    Warner warner = {keep_warning, &loaded.warnings};
    loaded.font = font_load(path.text, 24, preferred, &(ImageSource){load_page, &loaded, &warner},
                            &loaded.error);
    return loaded;
}

static LoadedFont load_text(const char *text, bool preferred) {
    return load_bytes(text, strlen(text), preferred);
}

static void unload(LoadedFont *loaded) {
    font_destroy(loaded->font);
    image_destroy(loaded->pages[0]);
    image_destroy(loaded->pages[1]);
}

static void save_page(const char *name, const char *rows) {
    Image *image = picture(rows);
    Error error;
    assert_true(image_write_png(image, scratch_path(name).text, &error));
    image_destroy(image);
}

static void assert_writes(Font *font, const char *text, TextStyle style, const char *rows) {
    TextSize size = text_measure(font, text, strlen(text), &style);
    DrawList list = {0};
    draw_list_begin(&list, size.w, size.h);
    draw_text(&list, font, text, strlen(text), 0, 0, &style);
    assert_drawn(&list, rows);
    draw_list_free(&list);
}

#define WHITE ((TextStyle){.color = COLOR_WHITE})
#define COMMON "common lineHeight=3 base=2\n"
#define PAGE "page id=0 file=\"one.png\"\n"
#define LETTER_A "char id=65 x=0 y=0 width=2 height=2 xadvance=3"

static void text_and_xml_give_the_same_letters(void **state) {
    (void)state;
    save_page("one.png", "##. #.g");
    save_page("page two.png", "r");
    const char *files[] = {
        "\xEF\xBB\xBFinfo face=\"a \"b\"c\" size=-8 padding=0,0,0,0\r\n"
        "common lineHeight=3 base=2 pages=2 packed=0\r\n"
        "page id=0 file=\"C:\\fonts\\one.png\"\r\npage id=1 file=\"page two.png\"\r\n\r\n"
        "char id=1046 x=0 y=0 width=1 height=1 xoffset=1 yoffset=2 xadvance=2.0 page=1\r\n"
        "char id=65 x=2 y=1 width=1 height=1 xadvance=9\r\n"
        "char\tid=65   letter=\"\"\" x=0 y=0 width=2 height=2 xadvance=3 chnl=15\r\n"
        "char id=-1 letter=\" \" x=0 y=0 width=0 height=0 xadvance=1\r\n"
        "kerning first=65 second=1046 amount=-1",
        "<?xml version='1.0'?>\n<font><info face='a &amp; b'/><common lineHeight='3' base='2'/>"
        "<pages><page id='0' file='one.png'/><page id='1' file='page two.png'/></pages><chars>"
        "<char id='65' x='0' y='0' width='2' height='2' xadvance='3'/>"
        "<char id='1046' x='0' y='0' width='1' height='1' xoffset='1' yoffset='2' xadvance='2' "
        "page='1'/></chars><kernings><kerning first='65' second='1046' amount='-1'/></kernings>"
        "</font>"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        LoadedFont loaded = load_text(files[i], true);
        assert_string_equal(loaded.error.text, "");
        assert_string_equal(loaded.warnings.text, "");
        assert_writes(loaded.font, "ЖA", WHITE, "..##. ..#.. .r...");
        assert_writes(loaded.font, "AЖ\nA", WHITE, "##.. #... ...r ##.. #... ....");
        unload(&loaded);
    }
}

static void a_shadow_ignores_the_colours_of_a_glyph(void **state) {
    (void)state;
    save_page("one.png", "r. ..");
    LoadedFont loaded = load_text(COMMON PAGE LETTER_A, true);
    assert_writes(loaded.font, "A", (TextStyle){COLOR_WHITE, .shadow = 0xFF00FF00}, "r.. .g. ...");
    assert_writes(loaded.font, "A", (TextStyle){COLOR_WHITE, .outline = 0xFF0000FF}, "rb. bb. ...");
    unload(&loaded);
}

static void a_page_of_white_on_black_is_a_mask(void **state) {
    (void)state;
    Image *page = picture("## ##");
    page->pixels[1] = COLOR_BLACK;
    page->pixels[2] = 0xFF808080;
    assert_true(image_write_png(page, scratch_path("one.png").text, &(Error){""}));
    image_destroy(page);
    LoadedFont loaded = load_text(COMMON PAGE LETTER_A, true);
    assert_writes(loaded.font, "A", WHITE, "#.. +#. ...");
    unload(&loaded);
}

static void the_built_in_font_and_a_bitmap_font_fill_each_others_gaps(void **state) {
    (void)state;
    save_page("one.png", "#. ..");
    for (int preferred = 0; preferred <= 1; preferred++) {
        LoadedFont loaded =
            load_text(COMMON PAGE LETTER_A "\nchar id=0 x=0 y=0 width=0 height=0 xadvance=0\n"
                                           "char id=1046 x=0 y=0 width=1 height=1 xadvance=2\n"
                                           "kerning first=66 second=1046 amount=-3",
                      preferred);
        assert_int_equal(font_glyph(loaded.font, 'A')->advance, preferred ? 3 : 6);
        assert_int_equal(text_measure(loaded.font, "BЖ", 3, &WHITE).w, 6 + 2);
        assert_int_equal(font_line_height(loaded.font), preferred ? 3 : 12);
        const char *text = "AЖ\n字e\u0301Я", *end = text + strlen(text);
        assert_int_equal(text_next_missing(loaded.font, &text, end), U'字');
        assert_int_equal(text_next_missing(loaded.font, &text, end), U'Я');
        assert_int_equal(text_next_missing(loaded.font, &text, end), 0);
        unload(&loaded);
    }
}

static void blemishes_warn_and_faults_name_the_line_or_the_format(void **state) {
    (void)state;
    save_page("one.png", "#");
    const char *warned[][2] = {
        {COMMON PAGE LETTER_A, "a.fnt:3: warning: the character 65 reaches outside its image"},
        {COMMON PAGE "chars count=9\n" LETTER_A, "lists only 1 of its 9 characters"},
    };
    for (int i = 0; i < COUNT_OF(warned); i++) {
        LoadedFont loaded = load_text(warned[i][0], true);
        assert_contains(loaded.warnings.text, warned[i][1]);
        assert_writes(loaded.font, "A", WHITE, "#.. ... ...");
        unload(&loaded);
    }
    const char *refused[][2] = {
        {"", "a.fnt: the font file is empty"},
        {"words", "a.fnt: not a TrueType, OpenType or BMFont font"},
        {"wOF2", "a WOFF font cannot be read; use its .ttf"},
        {"STARTFONT 2.1", "a BDF font cannot be read"},
        {"BMF\3", "a binary BMFont cannot be read; export it with a text or XML descriptor"},
        {"info size=8\n" PAGE LETTER_A, "no 'common' record"},
        {COMMON PAGE, "no 'char' record"},
        {COMMON "\r\npage file=gone.png", "a.fnt:3: "},
        {COMMON PAGE PAGE, "a.fnt:3: two pages have the same 'id'"},
        {COMMON PAGE "char id=65 x=0", "a.fnt:3: 'y' is missing"},
        {COMMON PAGE LETTER_A " xoffset=1,5", "a.fnt:3: 'xoffset' is '1,5', but must be a number"},
        {COMMON PAGE LETTER_A " page=1", "a.fnt:3: the font has no page 1"},
        {"common lineHeight=3 packed=1\n" PAGE LETTER_A " chnl=4", "without 'Pack chars"},
        {COMMON "distanceField fieldType=msdf", "a distance field font"},
        {"<font>\n<common lineHeight='0'/></font>", "a.fnt:2: 'lineHeight' is '0'"},
        {"<font>\n\n<common", "a.fnt:3: malformed XML"},
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        LoadedFont loaded = load_text(refused[i][0], true);
        assert_null(loaded.font);
        assert_contains(loaded.error.text, refused[i][1]);
        unload(&loaded);
    }
}

static Buffer dejavu(void) {
    Buffer file = {0};
    Error error;
    if (!file_read(DEJAVU, &file, &error)) {
        print_message("%s\n", error.text);
        skip();
    }
    return file;
}

static size_t big_endian(const void *bytes, size_t width) {
    size_t number = 0;
    for (size_t i = 0; i < width; i++) {
        number = number << 8 | ((const unsigned char *)bytes)[i];
    }
    return number;
}

// A table's entry in the directory: its tag, checksum, offset and size.
static char *entry_of(const Buffer *file, const char *tag) {
    char *entry = file->data + 12;
    while (memcmp(entry, tag, 4) != 0) {
        entry += 16;
    }
    return entry;
}

static char *table_of(const Buffer *file, const char *tag) {
    return file->data + big_endian(entry_of(file, tag) + 8, 4);
}

// Frees the file. The built-in font's A is 6 px wide, and DejaVu's 16.
static int advance_of_a(Buffer *file, const char *warning) {
    LoadedFont loaded = load_bytes(file->data, file->size, true);
    assert_string_equal(loaded.error.text, "");
    assert_contains(loaded.warnings.text, warning);
    assert_true(*warning || !*loaded.warnings.text);
    int advance = font_glyph(loaded.font, 'A')->advance;
    unload(&loaded);
    buffer_free(file);
    return advance;
}

static void a_truetype_font_fills_the_gaps_or_comes_first(void **state) {
    (void)state;
    Buffer file = dejavu();
    LoadedFont fallback = load_bytes(file.data, file.size, false);
    assert_int_equal(font_glyph(fallback.font, 'A')->advance, 6);
    assert_true(font_glyph(fallback.font, U'Ж')->body->w > 20);
    assert_true(font_has_glyph(fallback.font, U'Й')); // which is built from two other glyphs
    unload(&fallback);
    assert_int_equal(advance_of_a(&file, ""), 16);
}

static void wrong_checksums_and_tables_that_are_not_read_do_no_harm(void **state) {
    (void)state;
    Buffer file = dejavu();
    entry_of(&file, "glyf")[4] ^= 1;
    assert_int_equal(advance_of_a(&file, "the checksum of the font's 'glyf' table is wrong"), 16);
    file = dejavu();
    entry_of(&file, "post")[12] = 127;
    assert_int_equal(advance_of_a(&file, ""), 16);
}

static void a_symbol_or_mac_character_map_will_do(void **state) {
    (void)state;
    // Each is a whole 'cmap' that gives A its glyph, 36. The first has wrong search figures.
    const char symbol[] = "\0\0\0\1\0\3\0\0\0\0\0\x0C"
                          "\0\4\0\x20\0\0\0\4\0\x40\0\7\0\x40"
                          "\xF0\x41\xFF\xFF\0\0\xF0\x41\xFF\xFF\x0F\xE3\0\1\0\0\0\0";
    const char mac[] = "\0\0\0\1\0\1\0\0\0\0\0\x0C\0\6\0\x0C\0\0\0\x41\0\1\0\x24";
    Buffer file = dejavu();
    memcpy(table_of(&file, "cmap"), symbol, sizeof symbol);
    assert_int_equal(advance_of_a(&file, "'cmap'"), 16);
    file = dejavu();
    memcpy(table_of(&file, "cmap"), mac, sizeof mac);
    assert_int_equal(advance_of_a(&file, "'cmap'"), 16);
}

static void a_damaged_outline_costs_only_its_character(void **state) {
    (void)state;
    enum { GLYPH_OF_A = 36 };
    Buffer file = dejavu();
    table_of(&file, "loca")[sizeof(uint32_t) * GLYPH_OF_A] = 127;
    assert_int_equal(advance_of_a(&file, "'loca'"), 6);
    file = dejavu();
    size_t offset = big_endian(table_of(&file, "loca") + sizeof(uint32_t) * GLYPH_OF_A, 4);
    const char contains_itself[] = {-1, -1, [11] = 2, [13] = GLYPH_OF_A, [15] = 0};
    memcpy(table_of(&file, "glyf") + offset, contains_itself, sizeof contains_itself);
    assert_int_equal(advance_of_a(&file, "'glyf'"), 6);
}

static void a_font_that_cannot_be_followed_is_refused(void **state) {
    (void)state;
    Buffer file = dejavu();
    assert_contains(load_bytes(file.data, file.size / 2, true).error.text, "cut short");
    table_of(&file, "head")[51] ^= 1; // the width of the offsets of glyphs
    assert_contains(load_bytes(file.data, file.size, true).error.text, "'head' table is damaged");
    table_of(&file, "cmap")[3] = 0;
    assert_contains(load_bytes(file.data, file.size, true).error.text, "no character map");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_xml_give_the_same_letters),
        cmocka_unit_test(a_shadow_ignores_the_colours_of_a_glyph),
        cmocka_unit_test(a_page_of_white_on_black_is_a_mask),
        cmocka_unit_test(the_built_in_font_and_a_bitmap_font_fill_each_others_gaps),
        cmocka_unit_test(blemishes_warn_and_faults_name_the_line_or_the_format),
        cmocka_unit_test(a_truetype_font_fills_the_gaps_or_comes_first),
        cmocka_unit_test(wrong_checksums_and_tables_that_are_not_read_do_no_harm),
        cmocka_unit_test(a_symbol_or_mac_character_map_will_do),
        cmocka_unit_test(a_damaged_outline_costs_only_its_character),
        cmocka_unit_test(a_font_that_cannot_be_followed_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
