#include "pictures.h"

typedef struct Scene {
    DrawList list;
    Image *image;
    Sprite sprite;
} Scene;

static Scene scene_make(int w, int h, const char *rows) {
    Scene scene = {.image = picture(rows)};
    scene.sprite = sprite_make(scene.image, whole(scene.image), 0, 0);
    draw_list_begin(&scene.list, w, h);
    return scene;
}

static void scene_free(Scene *scene) {
    draw_list_free(&scene->list);
    image_destroy(scene->image);
}

#define assert_shows(scene, rows)                                                                  \
    (draw_sprite(&(scene).list, &(scene).sprite), assert_drawn(&(scene).list, rows))

static void flips_swap_the_axes_and_then_mirror(void **state) {
    (void)state;
    const char *expected[] = {"123 456 ...", "14. 25. 36.", "456 123 ...", "36. 25. 14.",
                              "321 654 ...", "41. 52. 63.", "654 321 ...", "63. 52. 41."};
    Scene scene = scene_make(3, 3, "123 456");
    for (unsigned flips = 0; flips < 8; flips++) {
        scene.sprite.flips = flips;
        assert_shows(scene, expected[flips]);
    }
    scene_free(&scene);
}

static void scales_and_turns_about_the_origin(void **state) {
    (void)state;
    Scene scene = scene_make(4, 4, "12 34");
    scene.sprite.scale = (Vec2){2, 2};
    assert_shows(scene, "1122 1122 3344 3344");
    scene.sprite.at = (Vec2){2, 2};
    scene.sprite.scale = (Vec2){-1, 1};
    assert_shows(scene, ".... .... 21.. 43..");
    scene.sprite.scale = (Vec2){1, 1};
    scene.sprite.origin = (Vec2){0, 2};
    assert_shows(scene, "..12 ..34 .... ....");
    scene.sprite.angle = MATHS_PI / 2;
    assert_shows(scene, ".... .... ..31 ..42");
    scene_free(&scene);
}

static void halves_round_the_same_way_on_both_sides_of_zero(void **state) {
    (void)state;
    Scene scene = scene_make(4, 1, "12");
    scene.sprite.at.x = 0.5;
    assert_shows(scene, ".12.");
    scene.sprite.at.x = -0.5;
    assert_shows(scene, "12..");
    scene.sprite.scale.y = 2;
    assert_shows(scene, "12..");
    scene.sprite.flips = FLIP_X;
    assert_shows(scene, "21..");
    scene_free(&scene);
}

static void a_source_beyond_its_image_is_transparent_there(void **state) {
    (void)state;
    Scene scene = scene_make(4, 2, "12 34");
    scene.sprite.source = (Box){-1, 1, 4, 2};
    assert_shows(scene, ".34. ....");
    scene.sprite.source = (Box){0, 1, 4, 2};
    scene.sprite.flips = FLIP_X | FLIP_Y;
    assert_shows(scene, ".... ..43");
    scene_free(&scene);
}

static void tint_multiplies_and_flash_replaces(void **state) {
    (void)state;
    Scene scene = scene_make(3, 1, "#g.");
    scene.sprite.paint.tint = 0xFF00FF00;
    assert_shows(scene, "gg.");
    scene.sprite.paint.flash = 0xFFFF0000;
    assert_shows(scene, "rr.");
    scene.sprite.paint = (Paint){0x80FFFFFF, COLOR_WHITE};
    assert_shows(scene, "++.");
    scene_free(&scene);
}

static void blending_rounds_to_nearest(void **state) {
    (void)state;
    for (uint32_t a = 0; a < 256; a++) {
        for (uint32_t b = 0; b < 256; b++) {
            uint32_t exact = (uint32_t)maths_round(a * b / 255.0);
            assert_int_equal(pixel_scale(a * 0x01010101U, b), exact * 0x01010101U);
        }
    }
}

static void depth_sorts_by_layer_order_and_y_and_keeps_ties(void **state) {
    (void)state;
    Rng rng = {1};
    DrawList list = {0};
    for (int round = 0; round < 200; round++) {
        draw_list_begin(&list, 1, 1);
        Color top = 0;
        for (int i = 0, highest = -1; i <= round; i++) {
            int rank = (int)rng_int(&rng, 0, 26);
            list.state.depth = (Depth){rank / 9 - 1, rank / 3 % 3 - 1, rank % 3 - 1};
            draw_rect(&list, (Rect){0, 0, 1, 1}, COLOR_BLACK + (Color)i, SHAPE_FILLED);
            top = rank >= highest ? COLOR_BLACK + (Color)i : top;
            highest = max_int(highest, rank);
        }
        Image canvas = rasterise(&list);
        assert_int_equal(canvas.pixels[0], top);
        image_free(&canvas);
    }
    draw_list_free(&list);
}

static Sprite random_sprite(Rng *rng, const Image *image) {
    Box source = {(int)rng_int(rng, -2, 9), (int)rng_int(rng, -2, 9), (int)rng_int(rng, 1, 40),
                  (int)rng_int(rng, 1, 40)};
    Sprite sprite =
        sprite_make(image, source, rng_between(rng, -30, 90), rng_between(rng, -30, 70));
    sprite.flips = (unsigned)rng_int(rng, 0, 7);
    if (rng_int(rng, 0, 1)) {
        sprite.paint = (Paint){(Color)rng_next(rng), (Color)rng_next(rng)};
    }
    if (rng_int(rng, 0, 2) == 0) {
        sprite.scale = (Vec2){rng_between(rng, -3, 3), rng_between(rng, -3, 3)};
        sprite.angle = rng_between(rng, -4, 4);
    }
    return sprite;
}

// rasterise compares the SIMD levels.
static void scrolling_and_clipping_change_no_pixel_at_any_simd_level(void **state) {
    (void)state;
    Rng rng = {2};
    DrawList still = {0}, moved = {0};
    for (int round = 0; round < 150; round++) {
        Image *image = random_picture(&rng, 43, 37, (Coverage)(round % 3));
        Box clip = {(int)rng_int(&rng, 7, 30), (int)rng_int(&rng, 0, 20), 53, 31};
        draw_list_begin(&still, 90, 70);
        draw_list_begin(&moved, 90, 70);
        moved.state = (DrawState){.scale = 1, .offset_x = 7, .offset_y = -3, .clip = clip};
        for (int i = 0; i < 12; i++) {
            Sprite sprite = random_sprite(&rng, image);
            draw_sprite(&still, &sprite);
            draw_sprite(&moved, &sprite);
        }
        Image a = rasterise(&still), b = rasterise(&moved);
        for (int i = 0; i < 90 * 70; i++) {
            bool inside = box_overlaps((Box){i % 90, i / 90, 1, 1}, clip);
            assert_int_equal(b.pixels[i], inside ? a.pixels[i + 3 * 90 - 7] : 0);
        }
        image_free(&a);
        image_free(&b);
        image_destroy(image);
    }
    draw_list_free(&still);
    draw_list_free(&moved);
}

static void wild_numbers_stay_inside_the_clip(void **state) {
    (void)state;
    const double wild[] = {NAN,  INFINITY, -INFINITY, 1e300, -1e300, 3e9, 2e8,
                           -2e8, 1e-300,   1e-4,      0,     1,      1,   3};
    Rng rng = {3};
    Scene scene = scene_make(8, 8, "12 34");
    scene.list.state.clip = (Box){2, 2, 4, 4};
    for (int round = 0; round < 20000; round++) {
        Vec2 v[4];
        for (int i = 0; i < 4; i++) {
            v[i].x = wild[rng_int(&rng, 0, COUNT_OF(wild) - 1)];
            v[i].y = wild[rng_int(&rng, 0, COUNT_OF(wild) - 1)];
        }
        Sprite sprite = {scene.image, {0, 0, 2, 2}, v[0],        v[1], v[2],
                         v[3].x,      round % 8,    PAINT_PLAIN, NULL};
        draw_sprite(&scene.list, &sprite);
        draw_rect(&scene.list, (Rect){v[0].x, v[0].y, v[1].x, v[1].y}, COLOR_WHITE, round % 2);
        draw_circle(&scene.list, v[0], v[1].x, COLOR_WHITE, round % 2);
        draw_polygon(&scene.list, v, 3, COLOR_WHITE, round % 2);
    }
    draw_rect(&scene.list, (Rect){-1e9, -1e9, INFINITY, 1e300}, 0xFFFF0000, SHAPE_FILLED);
    assert_drawn(&scene.list,
                 "........ ........ ..rrrr.. ..rrrr.. ..rrrr.. ..rrrr.. ........ ........");
    scene_free(&scene);
}

// It is wide enough to have whole blocks that are transparent.
static Image *picture_with_a_margin(Rng *rng, Coverage coverage) {
    Image *image = random_picture(rng, 90, 12, coverage);
    Box kept = {(int)rng_int(rng, 0, 60), (int)rng_int(rng, 0, 6), (int)rng_int(rng, 1, 50), 4};
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            Pixel *pixel = &image_row(image, y)[x];
            *pixel = box_overlaps(kept, (Box){x, y, 1, 1}) ? color_from_pixel(*pixel) : 0;
        }
    }
    image_premultiply(image, NULL);
    return image;
}

static Image drawn_on_grey(const Sprite *sprite) {
    DrawList list = {0};
    draw_list_begin(&list, 100, 14);
    draw_rect(&list, (Rect){0, 0, 100, 14}, 0xFF808080, SHAPE_FILLED);
    draw_sprite(&list, sprite);
    Image canvas = rasterise(&list);
    draw_list_free(&list);
    return canvas;
}

static void skipping_a_transparent_margin_changes_no_pixel(void **state) {
    (void)state;
    const Color tints[] = {COLOR_WHITE, COLOR_BLACK, 0xFF404040, 0x80FFFFFF, 0xC0FF8040};
    const unsigned flips[] = {0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y};
    Rng rng = {7};
    for (int round = 0; round < 80; round++) {
        Image *image = picture_with_a_margin(&rng, round < 40 ? COVERAGE_CUTOUT : COVERAGE_BLENDED);
        assert_in_range(image->filled.h, 1, 6);
        Sprite sprite = sprite_make(image, whole(image), round % 23 - 11, round % 7 - 3);
        sprite.flips = flips[round % COUNT_OF(flips)];
        sprite.paint.tint = tints[round % COUNT_OF(tints)];
        Image trimmed = drawn_on_grey(&sprite);
        image_forget_coverage(image);
        Image entire = drawn_on_grey(&sprite);
        assert_same_pixels(&trimmed, &entire);
        image_free(&trimmed);
        image_free(&entire);
        image_destroy(image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flips_swap_the_axes_and_then_mirror),
        cmocka_unit_test(scales_and_turns_about_the_origin),
        cmocka_unit_test(halves_round_the_same_way_on_both_sides_of_zero),
        cmocka_unit_test(a_source_beyond_its_image_is_transparent_there),
        cmocka_unit_test(tint_multiplies_and_flash_replaces),
        cmocka_unit_test(blending_rounds_to_nearest),
        cmocka_unit_test(depth_sorts_by_layer_order_and_y_and_keeps_ties),
        cmocka_unit_test(scrolling_and_clipping_change_no_pixel_at_any_simd_level),
        cmocka_unit_test(skipping_a_transparent_margin_changes_no_pixel),
        cmocka_unit_test(wild_numbers_stay_inside_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
