// BMFont files, as text and as XML. Every page is one small picture.
#include "support.h"

#include "gfx/text.h"

#include <string.h>

static const Image *load_page(void *page, const char *path, Error *error) {
    (void)path;
    (void)error;
    return page;
}

static void use_font(Font *font) {
    const char text[] = "AB BA\nЖ字A";
    TextStyle style = {.color = COLOR_WHITE, .shadow = COLOR_BLACK, .wrap = 20};
    DrawList list = {0};
    draw_list_begin(&list, 16, 16);
    TextSize size = draw_text(&list, font, text, strlen(text), 0, 0, &style);
    REQUIRE(size.w >= 0 && size.h >= 2);
    draw_list_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Path path = fuzz_write("font.fnt", data, size);
    Image *page = image_create(32, 16);
    Error error = {""};
    Font *font = font_load(path.text, 12, size % 2, &(ImageSource){load_page, page, NULL}, &error);
    if (font) {
        use_font(font);
    } else {
        fuzz_check_refusal(&error);
    }
    font_destroy(font);
    image_destroy(page);
    return 0;
}
