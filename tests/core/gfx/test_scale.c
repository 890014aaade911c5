#include "pictures.h"

static Canvas canvas_over(const Image *image) {
    return (Canvas){image->pixels, image->w, image->h, image->w, 0};
}

static Canvas blank(int w, int h) {
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, w, h));
    canvas_clear(&canvas, 0);
    return canvas;
}

static void sharp_scaling_blends_only_across_edges(void **state) {
    (void)state;
    Image *image = picture("#.");
    Canvas source = canvas_over(image), target = blank(7, 2);
    scale_sharp(&source, (Rect){0, 0, 2, 1}, &target, (Box){0, 0, 7, 1}, simd_best());
    assert_in_range(target.pixels[3] >> 24, 127, 128);
    target.pixels[3] = 0x80808080;
    assert_canvas(&target, "###+... .......");
    canvas_free(&target);
    image_destroy(image);
}

static void both_scalers_repeat_each_pixel_at_a_whole_factor(void **state) {
    (void)state;
    Rng rng = {1};
    Image *image = random_picture(&rng, 23, 9, COVERAGE_BLENDED);
    Canvas source = canvas_over(image);
    for (int round = 0; round < 120; round++) {
        int factor = round / 6 + 1, x = (int)rng_int(&rng, -20, 20), y = (int)rng_int(&rng, -8, 8);
        Simd simd = (Simd)(round % (simd_best() + 1));
        Box to = {x, y, 23 * factor, 9 * factor};
        Canvas a = blank(101, 40), b = blank(101, 40);
        scale_whole(&source, &a, x, y, factor, simd);
        scale_sharp(&source, (Rect){0, 0, 23, 9}, &b, to, simd);
        for (int i = 0; i < 101 * 40; i++) {
            bool inside = box_overlaps((Box){i % 101, i / 101, 1, 1}, to);
            int from = (i / 101 - y) / factor * 23 + (i % 101 - x) / factor;
            assert_int_equal(a.pixels[i], inside ? image->pixels[from] : 0);
        }
        assert_same_pixels(&a, &b);
        canvas_free(&a);
        canvas_free(&b);
    }
    image_destroy(image);
}

static void every_simd_level_scales_alike_and_stays_opaque(void **state) {
    (void)state;
    Rng rng = {2};
    Image *image = random_picture(&rng, 37, 21, COVERAGE_OPAQUE);
    Canvas source = canvas_over(image);
    for (int round = 0; round < 60; round++) {
        Rect from = {rng_between(&rng, -3, 9), rng_between(&rng, -3, 9), rng_between(&rng, 1, 40),
                     rng_between(&rng, 1, 30)};
        Box to = {0, 0, round ? (int)rng_int(&rng, 1, 99) : 2500, (int)rng_int(&rng, 1, 50)};
        Canvas plain = blank(to.w, to.h), fast = blank(to.w, to.h);
        scale_sharp(&source, from, &plain, to, SIMD_NONE);
        assert_int_equal(image_coverage(&(Image){plain.pixels, to.w, to.h, 0}, to),
                         COVERAGE_OPAQUE);
        for (Simd simd = SIMD_AVX2; simd <= simd_best(); simd++) {
            scale_sharp(&source, from, &fast, to, simd);
            assert_same_pixels(&plain, &fast);
        }
        canvas_free(&plain);
        canvas_free(&fast);
    }
    image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sharp_scaling_blends_only_across_edges),
        cmocka_unit_test(both_scalers_repeat_each_pixel_at_a_whole_factor),
        cmocka_unit_test(every_simd_level_scales_alike_and_stays_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
