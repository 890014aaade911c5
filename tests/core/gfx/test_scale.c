#include "pictures.h"

static Image blank(int w, int h) {
    Image canvas = {0};
    assert_true(image_resize(&canvas, w, h));
    image_clear(&canvas, 0);
    return canvas;
}

static void sharp_scaling_blends_only_across_edges(void **state) {
    (void)state;
    Image *image = picture("#.");
    Image source = *image, target = blank(7, 2);
    scale_sharp(&source, (Rect){0, 0, 2, 1}, &target, (Box){0, 0, 7, 1}, simd_best());
    assert_in_range(target.pixels[3] >> 24, 127, 128);
    target.pixels[3] = 0x80808080;
    assert_canvas(&target, "###+... .......");
    image_free(&target);
    image_destroy(image);
}

static void both_scalers_repeat_each_pixel_at_a_whole_factor(void **state) {
    (void)state;
    Rng rng = {1};
    Image *image = random_picture(&rng, 23, 9, COVERAGE_BLENDED);
    Image source = *image;
    for (int round = 0; round < 120; round++) {
        int factor = round / 6 + 1, x = (int)rng_int(&rng, -20, 20), y = (int)rng_int(&rng, -8, 8);
        Simd simd = (Simd)(round % (simd_best() + 1));
        Box to = {x, y, 23 * factor, 9 * factor};
        Image a = blank(101, 40), b = blank(101, 40);
        scale_whole(&source, &a, x, y, factor, simd);
        scale_sharp(&source, (Rect){0, 0, 23, 9}, &b, to, simd);
        for (int i = 0; i < 101 * 40; i++) {
            bool inside = box_overlaps((Box){i % 101, i / 101, 1, 1}, to);
            int from = (i / 101 - y) / factor * 23 + (i % 101 - x) / factor;
            assert_int_equal(a.pixels[i], inside ? image->pixels[from] : 0);
        }
        assert_same_pixels(&a, &b);
        image_free(&a);
        image_free(&b);
    }
    image_destroy(image);
}

static void every_simd_level_scales_alike_and_stays_opaque(void **state) {
    (void)state;
    Rng rng = {2};
    Image *image = random_picture(&rng, 37, 21, COVERAGE_OPAQUE);
    Image source = *image;
    for (int round = 0; round < 60; round++) {
        Rect from = {rng_between(&rng, -3, 9), rng_between(&rng, -3, 9), rng_between(&rng, 1, 40),
                     rng_between(&rng, 1, 30)};
        Box to = {0, 0, round ? (int)rng_int(&rng, 1, 99) : 2500, (int)rng_int(&rng, 1, 50)};
        Image plain = blank(to.w, to.h), fast = blank(to.w, to.h);
        scale_sharp(&source, from, &plain, to, SIMD_NONE);
        assert_int_equal(image_coverage(&plain, to), COVERAGE_OPAQUE);
        for (Simd simd = SIMD_AVX2; simd <= simd_best(); simd++) {
            scale_sharp(&source, from, &fast, to, simd);
            assert_same_pixels(&plain, &fast);
        }
        image_free(&plain);
        image_free(&fast);
    }
    image_destroy(image);
}

static void record_a_mixture(DrawList *list, const Image *image, const TileGrid *grid, Rng rng) {
    Vec2 points[5];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i].x = rng_between(&rng, -9, 40);
        points[i].y = rng_between(&rng, -9, 30);
    }
    draw_tiles(list, grid, (int)points[0].x, (int)points[0].y, 0xC0FFFFFF, 0);
    Sprite sprite = sprite_make(image, whole(image), points[1].x, points[1].y);
    sprite.origin = (Vec2){2.5, 3};
    sprite.scale.x = rng_int(&rng, 0, 1) ? 1 : -1;
    draw_sprite(list, &sprite);
    ShapeStyle style = (ShapeStyle)rng_int(&rng, 0, 1);
    draw_rect(list, (Rect){points[2].x, points[2].y, 7.3, 5}, 0x80FF0000, style);
    draw_circle(list, points[3], 6.4, 0x8000FF00, style);
    draw_polygon(list, points, COUNT_OF(points), 0x800000FF, style);
}

static void a_list_at_a_whole_scale_draws_the_same_picture_larger(void **state) {
    (void)state;
    Rng rng = {3};
    Image *image = random_picture(&rng, 5, 5, COVERAGE_BLENDED);
    TileArt tiles[] = {{0}, {.image = image, .source = whole(image)}};
    TileGrid grid = {
        (uint32_t[]){1, 0x80000001, 0x20000001, 0x40000001}, 2, 2, 5, 5, tiles, 2, 0, false, false};
    DrawList list = {0};
    for (int round = 0; round < 100; round++) {
        int scale = 2 + round % 6, x = -(int)rng_int(&rng, 0, 9), y = -(int)rng_int(&rng, 0, 9);
        draw_list_begin(&list, 40, 30);
        record_a_mixture(&list, image, &grid, rng);
        Image small = rasterise(&list), expected = blank(30 * scale, 20 * scale);
        scale_whole(&small, &expected, x, y, scale, SIMD_NONE);
        draw_list_begin(&list, expected.w, expected.h);
        list.state = (DrawState){.scale = scale, .offset_x = x, .offset_y = y, .clip = list.bounds};
        record_a_mixture(&list, image, &grid, rng);
        Image large = rasterise(&list);
        assert_same_pixels(&large, &expected);
        image_free(&small);
        image_free(&expected);
        image_free(&large);
    }
    draw_list_free(&list);
    image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_at_a_whole_scale_draws_the_same_picture_larger),
        cmocka_unit_test(sharp_scaling_blends_only_across_edges),
        cmocka_unit_test(both_scalers_repeat_each_pixel_at_a_whole_factor),
        cmocka_unit_test(every_simd_level_scales_alike_and_stays_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
