// Text objects become pictures in the built-in font, so they turn, fade and sort as tiles do.
#include "level/tiled/tiled.h"

#include "gfx/raster.h"
#include "gfx/text.h"

#include <string.h>

// Accents can stick out of a line by the margin.
enum { MARGIN = 2, DEFAULT_PIXEL_SIZE = 16, SCALE_LIMIT = 64, PIXEL_LIMIT = 4096 * 4096 };

// A text as it is drawn into its picture, which is then magnified.
typedef struct Label {
    const char *words;
    TextStyle style;
    TextSize size;
    int scale;
} Label;

// How much of the box's spare room comes before the text.
static double alignment(Node text, const char *key, const char *far_side) {
    return node_text_is(text, key, far_side) ? 1 : node_text_is(text, key, "center") ? 0.5 : 0;
}

// The box was drawn around another font, so the scale drops until the text fits it.
static Label lay_out(Font *font, Node text, Vec2 box) {
    Label label = {.words = node_text(text, "text", ""),
                   .style = {.color = node_color(text, "color", COLOR_BLACK)}};
    double lines = node_pixels(text, "pixelsize", DEFAULT_PIXEL_SIZE) / font_line_height(font);
    for (label.scale = clamp_int((int)maths_round(lines), 1, SCALE_LIMIT);; label.scale--) {
        label.style.wrap = node_flag(text, "wrap", false) ? (int)(box.x / label.scale) : 0;
        label.size = text_measure(font, label.words, strlen(label.words), &label.style);
        if (label.scale == 1 ||
            (label.size.w <= box.x / label.scale && label.size.h <= box.y / label.scale)) {
            return label;
        }
    }
}

static int add_picture(TiledMap *map, Node object, Label label) {
    Box whole = {0, 0, label.size.w + 2 * MARGIN, label.size.h};
    map->text_pixels += (int64_t)whole.w * whole.h;
    if (map->text_pixels > PIXEL_LIMIT || max_int(whole.w, whole.h) > IMAGE_SIDE_LIMIT) {
        return node_fail(object,
                         "text objects are past the limit of %d px a side, or 4096 x 4096 in all",
                         IMAGE_SIDE_LIMIT);
    }
    Image *image = loader_new_image(map->loader, whole.w, whole.h);
    int tile = loader_add_tile(map->loader);
    if (!image || !tile) {
        return 0;
    }
    DrawList list = {0};
    draw_list_begin(&list, whole.w, whole.h);
    label.style.wrap = label.size.w; // the same lines, aligned within the widest
    draw_text(&list, map->font, label.words, strlen(label.words), MARGIN, 0, &label.style);
    raster_draw(&list, image, simd_best());
    loader_had_memory(map->loader, !list.failed);
    draw_list_free(&list);
    loader_set_picture(map->loader, tile, image, whole);
    return tile;
}

LevelPiece tiled_text_piece(TiledMap *map, Node object, Node text, Vec2 at, Vec2 size) {
    map->font = map->font ? map->font : font_create();
    if (!loader_had_memory(map->loader, map->font)) {
        return (LevelPiece){0};
    }
    const char *words = node_text(text, "text", "");
    if (text_lacks_glyphs(map->font, words, strlen(words))) {
        node_warn(object, "this text is not drawn, since the built-in font lacks some of its "
                          "characters; a script can draw its property 'text'");
        return (LevelPiece){0};
    }
    Label label = lay_out(map->font, text, size);
    Vec2 align = {alignment(text, "halign", "right"), alignment(text, "valign", "bottom")};
    label.style.align = align.x == 1 ? TEXT_RIGHT : align.x > 0 ? TEXT_CENTER : TEXT_LEFT;
    Vec2 drawn = {(label.size.w + 2 * MARGIN) * label.scale, label.size.h * label.scale};
    Vec2 inset = {floor((size.x - label.size.w * label.scale) * align.x) - MARGIN * label.scale,
                  floor((size.y - drawn.y) * align.y)};
    return (LevelPiece){.cell = (uint32_t)add_picture(map, object, label),
                        .at = at,
                        .size = drawn,
                        .pivot = {-inset.x / drawn.x, -inset.y / drawn.y}};
}
