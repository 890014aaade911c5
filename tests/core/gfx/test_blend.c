// Blend modes and palettes.
#include "gfx/pictures.h"

static Pixel blended(BlendMode mode, Color above, Color below) {
    DrawList list = {0};
    draw_list_begin(&list, 1, 1);
    draw_rect(&list, (Rect){0, 0, 1, 1}, below, SHAPE_FILLED);
    list.state.blend = (uint8_t)mode;
    draw_rect(&list, (Rect){0, 0, 1, 1}, above, SHAPE_FILLED);
    Image canvas = rasterise(&list);
    Pixel pixel = canvas.pixels[0];
    image_free(&canvas);
    draw_list_free(&list);
    return pixel;
}

static double standard_hard_light(double s, double b) {
    return s <= 0.5 ? 2 * s * b : 1 - 2 * (1 - s) * (1 - b);
}

// The W3C's formulas, for a source and a backdrop from 0 to 1.
static double standard(BlendMode mode, double s, double b) {
    double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    const double values[BLEND_MODE_COUNT] = {
        [BLEND_NORMAL] = s,
        [BLEND_ADD] = fmin(1, s + b),
        [BLEND_MULTIPLY] = s * b,
        [BLEND_SCREEN] = s + b - s * b,
        [BLEND_OVERLAY] = standard_hard_light(b, s),
        [BLEND_DARKEN] = fmin(s, b),
        [BLEND_LIGHTEN] = fmax(s, b),
        [BLEND_COLOR_DODGE] = fmin(1, b / fmax(1 - s, 1e-9)),
        [BLEND_COLOR_BURN] = 1 - fmin(1, (1 - b) / fmax(s, 1e-9)),
        [BLEND_HARD_LIGHT] = standard_hard_light(s, b),
        [BLEND_SOFT_LIGHT] =
            s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b),
        [BLEND_DIFFERENCE] = fabs(s - b),
        [BLEND_EXCLUSION] = s + b - 2 * s * b};
    return values[mode];
}

static void every_mode_follows_the_standard(void **state) {
    (void)state;
    for (int mode = 0; mode < BLEND_MODE_COUNT; mode++) {
        for (int i = 0; i < 256; i++) {
            int above = i / 16 * 17, below = i % 16 * 17;
            Pixel pixel = blended((BlendMode)mode, COLOR_BLACK | (Color)above << 8,
                                  COLOR_BLACK | (Color)below << 8);
            double wanted = 255 * standard((BlendMode)mode, above / 255.0, below / 255.0);
            assert_true(fabs((pixel >> 8 & 255) - wanted) <= 1.5);
            assert_int_equal(pixel >> 24, mode == BLEND_ERASE ? 0 : 255);
        }
    }
}

static void alpha_weakens_a_blend_and_a_clear_canvas_takes_the_color(void **state) {
    (void)state;
    assert_int_equal(blended(BLEND_ADD, 0x80FF0000, 0xFF102030), 0xFF902030);
    assert_int_equal(blended(BLEND_MULTIPLY, 0x80000000, 0xFF804020), 0xFF402010);
    assert_int_equal(blended(BLEND_ERASE, 0x80123456, 0xFF804020), 0x7F402010);
    for (int mode = 0; mode < BLEND_MODE_COUNT; mode++) {
        assert_int_equal(blended((BlendMode)mode, 0xFF336699, 0),
                         mode == BLEND_ERASE ? 0 : 0xFF336699);
    }
}

// On a clear canvas every mode is the normal one, so this checks where the pixels are taken from.
static void wide_flipped_and_turned_sprites_blend(void **state) {
    (void)state;
    Image *art = random_picture(&(Rng){7}, 300, 3, COVERAGE_BLENDED);
    DrawList list = {0};
    for (unsigned flips = 0; flips < 8; flips++) {
        Image canvases[2];
        for (int i = 0; i < 2; i++) {
            draw_list_begin(&list, 290, 8);
            list.state.blend = i ? BLEND_ADD : BLEND_NORMAL;
            Sprite sprite = sprite_make(art, whole(art), -1, 1);
            sprite.flips = flips;
            sprite.paint.tint = 0xC0FF8040;
            draw_sprite(&list, &sprite);
            canvases[i] = rasterise(&list);
        }
        assert_same_pixels(&canvases[0], &canvases[1]);
        image_free(&canvases[0]);
        image_free(&canvases[1]);
    }
    draw_list_free(&list);
    image_destroy(art);
}

static void a_palette_swaps_once_and_moves_nothing(void **state) {
    (void)state;
    Palette palette = {0};
    Error error;
    Image *art = picture("rgb#"), *from = picture("rg.b"), *to = picture("gr#.");
    assert_true(palette_add_images(&palette, from, to, &error));
    DrawList list = {0};
    draw_list_begin(&list, 6, 2);
    Sprite sprite = sprite_make(art, whole(art), 1, 0);
    sprite.palette = &palette;
    sprite.origin.x = 0.5;
    draw_sprite(&list, &sprite);
    sprite.at = (Vec2){4, 1};
    sprite.scale.x = -1;
    draw_sprite(&list, &sprite);
    assert_drawn(&list, ".gr.#. .#.rg.");

    Pixel faint = pixel_from_color(0x80FF0000);
    palette_apply(&palette, &faint, 1);
    assert_int_equal(faint, pixel_from_color(0x8000FF00));
    draw_list_free(&list);
    image_destroy(art);
    image_destroy(from);
    image_destroy(to);
}

static void a_palette_refuses_two_meanings_and_too_many_colors(void **state) {
    (void)state;
    Palette palette = {0};
    Error error;
    for (Color color = 0; color < PALETTE_LIMIT; color++) {
        assert_true(palette_add(&palette, color, COLOR_WHITE, &error));
    }
    assert_true(palette_add(&palette, 5, COLOR_WHITE, &error));
    assert_false(palette_add(&palette, 5, COLOR_BLACK, &error));
    assert_string_equal(error.text, "the palette swaps #000005 for two different colours");
    assert_false(palette_add(&palette, 999, COLOR_BLACK, &error));
    assert_string_equal(error.text, "a palette swaps at most 256 colours");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_follows_the_standard),
        cmocka_unit_test(alpha_weakens_a_blend_and_a_clear_canvas_takes_the_color),
        cmocka_unit_test(wide_flipped_and_turned_sprites_blend),
        cmocka_unit_test(a_palette_swaps_once_and_moves_nothing),
        cmocka_unit_test(a_palette_refuses_two_meanings_and_too_many_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
