// Grades, bloom, the vignette and distortions.
#include "gfx/pictures.h"

#include "gfx/bloom.h"
#include "gfx/distortion.h"
#include "gfx/grade.h"
#include "gfx/plane_effects.h"
#include "gfx/vignette.h"

static Image *noise(int w, int h) {
    return random_picture(&(Rng){3}, w, h, COVERAGE_OPAQUE);
}

static Pixel graded(Pixel pixel, Grade grade) {
    grade_apply(&(Image){.pixels = &pixel, .w = 1, .h = 1, .stride = 1}, grade, SIMD_NONE);
    return pixel;
}

static void a_grade_follows_its_numbers(void **state) {
    (void)state;
    assert_int_equal(graded(0xFF123456, GRADE_NEUTRAL), 0xFF123456);
    assert_int_equal(graded(0xFFFF0000, (Grade){0, 1, 1, 1, 1}), 0xFF4D4D4D);
    assert_int_equal(graded(0xFF20A0F0, (Grade){1, 2, 1, 1, 1}), 0xFF00C1FF);
    assert_int_equal(graded(0xFF404040, (Grade){1, 1, 2, 1, 0.5}), 0xFF804020);
    assert_int_equal(graded(0x80404040, (Grade){4, 4, 4, 4, 4}), 0x80808080);
    assert_int_equal(graded(0, (Grade){1, 0, 1, 1, 1}), 0);
}

static void a_lut_is_mixed_between_its_entries(void **state) {
    (void)state;
    Error error;
    for (int side = 2; side <= 16; side += 14) {
        // This table swaps red and blue, which is linear, so no size of table loses anything.
        Image *lut = image_create(side * side, side), *image = noise(40, 30);
        assert_false(lut_check(lut, &error));
        Pixel step = 255U / (Pixel)(side - 1);
        for (int i = 0; i < side * side * side; i++) {
            Pixel red = (Pixel)(i % side), blue = (Pixel)(i / side % side);
            lut->pixels[i] =
                COLOR_BLACK | (blue << 16 | (Pixel)(i / side / side) << 8 | red) * step;
        }
        assert_true(lut_check(lut, &error));
        assert_false(lut_check(image, &error));
        Image *wanted = noise(40, 30);
        for (int i = 0; i < 40 * 30; i++) {
            Pixel pixel = wanted->pixels[i];
            wanted->pixels[i] = (pixel & 0xFF00FF00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
        }
        lut_apply(image, lut, 1);
        assert_same_pixels(image, wanted);
        image->pixels[0] = 0xFF800000;
        lut_apply(image, lut, 0.5);
        assert_int_equal(image->pixels[0], 0xFF400040);
        image_destroy(lut);
        image_destroy(image);
        image_destroy(wanted);
    }
}

// A dim picture with an orange square, whose corner is at the art's (16, 16).
static Image *bloomed(DrawState grid) {
    Image *image = image_create(64 * grid.scale, 48 * grid.scale);
    image_clear(image, 0xFF202020);
    for (int i = 0; i < 64 * grid.scale * grid.scale; i++) {
        int side = 8 * grid.scale;
        image_row(image, 2 * side + grid.offset_y + i / side)[2 * side + grid.offset_x + i % side] =
            0xFFFF8000;
    }
    BloomBuffers buffers = {0};
    assert_true(bloom_apply(image, image, (Bloom){1, 0.5, 8}, &grid, &buffers, simd_best()));
    bloom_buffers_free(&buffers);
    return image;
}

static void bloom_is_round_what_is_bright_and_scrolls_with_it(void **state) {
    (void)state;
    Image *still = bloomed((DrawState){.scale = 1}), *large = bloomed((DrawState){.scale = 3});
    Image *moved = bloomed((DrawState){.scale = 1, .offset_x = 3, .offset_y = 1});
    Pixel beside = image_row(still, 20)[14];
    assert_in_range(beside >> 16 & 255, 0x40, 0x80);
    assert_int_equal(beside & 0xFF0000FF, 0xFF000020);
    assert_int_equal(image_row(still, 20)[25], beside);
    assert_int_equal(image_row(still, 20)[50], 0xFF202020);
    for (int y = 0; y < 40; y++) {
        assert_memory_equal(image_row(still, y), image_row(moved, y + 1) + 3, 50 * sizeof(Pixel));
    }
    assert_int_equal(image_row(large, 61)[43], beside);
    image_destroy(still);
    image_destroy(large);
    image_destroy(moved);
}

static void every_level_gives_the_same_pixels_at_any_size(void **state) {
    (void)state;
    BloomBuffers buffers = {0};
    for (int i = 0; i < 40; i++) {
        Image *images[2] = {noise(1 + i * 7 % 67, 1 + i), noise(1 + i * 7 % 67, 1 + i)};
        DrawState grid = {.scale = 1 + i % 3, .offset_x = 50 - 3 * i, .offset_y = i * i - 99};
        for (int j = 0; j < 2; j++) {
            Simd simd = j ? simd_best() : SIMD_NONE;
            Bloom bloom = {i / 5.0, i / 39.0, 1 + i * 11 % 64};
            assert_true(bloom_apply(images[j], images[j], bloom, &grid, &buffers, simd));
            grade_apply(images[j], (Grade){i / 10.0, 4 - i / 10.0, 4, 1, 0.3}, simd);
        }
        assert_same_pixels(images[0], images[1]);
        assert_int_equal(image_coverage(images[0], whole(images[0])), COVERAGE_OPAQUE);
        image_destroy(images[0]);
        image_destroy(images[1]);
    }
    bloom_buffers_free(&buffers);
}

static void a_vignette_deepens_toward_the_corners(void **state) {
    (void)state;
    VignettePicture picture = {0};
    assert_true(vignette_paint(&picture, (Vignette){1, 0.4, COLOR_BLACK}, 81, 40));
    assert_true(vignette_paint(&picture, (Vignette){0.5, 0.4, 0xFFFF0000}, 81, 40));
    assert_int_equal(image_row(&picture.image, 20)[40], 0);
    assert_int_equal(image_row(&picture.image, 39)[80], 0x7F7F0000);
    const Pixel *row = image_row(&picture.image, 10);
    for (int x = 0; x < 40; x++) {
        assert_true(row[x] >= row[x + 1] && row[x] == row[80 - x]);
    }
    image_free(&picture.image);
}

static void distort(Image *image, Distortion distortion) {
    Image scratch = {0};
    distortion.state.scale = max_int(distortion.state.scale, 1);
    distortion.state.clip = whole(image);
    assert_true(distortion_apply(image, &distortion, &scratch, simd_best()));
    image_free(&scratch);
}

static void still_water_mirrors_what_is_above_it(void **state) {
    (void)state;
    Image *image = image_create(3, 40);
    image_clear(image, COLOR_BLACK);
    image_row(image, 19)[1] = 0xFFFF0000;
    image_row(image, 17)[1] = 0xFF00FF00;
    distort(image,
            (Distortion){
                DISTORTION_WATER, {1, 20, 2, 3}, .size = 8, .reflection = 1, .color = 0xFF0000FF});
    assert_int_equal(image_row(image, 20)[1], 0xFFFF0000);
    assert_int_equal(image_row(image, 22)[1], 0xFF007F7F);
    assert_int_equal(image_row(image, 22)[0], COLOR_BLACK);
    image_destroy(image);
}

// Each pixel holds its own place, so the result says where it came from.
static void distortions_keep_to_their_region_and_strength(void **state) {
    (void)state;
    for (int i = 0; i < 60; i++) {
        Image *image = image_create(64, 64);
        for (Pixel at = 0; at < 64 * 64; at++) {
            image->pixels[at] = COLOR_BLACK | at;
        }
        Distortion distortion = {.kind = (DistortionKind)(i % 3),
                                 .region = {i / 3 - 10, 5 - i / 4, 31, 31},
                                 .strength = 2 + i % 4,
                                 .seconds = i * 0.37,
                                 .size = 8 + i % 7,
                                 .state = {.scale = 1 + i % 2, .clip = whole(image)}};
        distort(image, distortion);
        Box area = distortion_area(&distortion);
        int moved = 0, reach = (2 + i % 4) * distortion.state.scale;
        for (int at = 0; at < 64 * 64; at++) {
            int from = (int)(image->pixels[at] & 0xFFFFFF);
            assert_true(from == at || box_overlaps(area, (Box){at % 64, at / 64, 1, 1}));
            assert_in_range(from % 64 - at % 64 + reach, 0, 2 * reach);
            assert_in_range(from / 64 - at / 64 + reach, 0, 2 * reach);
            moved += from != at;
        }
        assert_true(moved > 20);
        image_destroy(image);
    }
}

static void planes_take_a_glow_and_new_colors_and_stay_apart(void **state) {
    (void)state;
    Image *back = picture("rrrr"), *front = picture("g."), *glow = picture(".bb."), merged = {0};
    Plane items[] = {{.image = *back, .area = {0, 0, 4, 1}},
                     {.image = *front, .area = {1, 0, 2, 1}}};
    Planes planes = {.items = items, .count = 2};
    assert_true(planes_merge(&planes, &merged, simd_best()));
    assert_canvas(&merged, "rgrr");
    merged.pixels[0] = merged.pixels[1] = merged.pixels[2] = merged.pixels[3] = COLOR_BLACK;
    planes_recolor(&planes, &merged, (Box){1, 0, 2, 1}, simd_best());
    planes_add_glow(&planes, glow, simd_best());
    assert_canvas(back, "rbbr");
    assert_canvas(front, "b.");
    image_free(&merged);
    image_destroy(back);
    image_destroy(front);
    image_destroy(glow);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grade_follows_its_numbers),
        cmocka_unit_test(a_lut_is_mixed_between_its_entries),
        cmocka_unit_test(bloom_is_round_what_is_bright_and_scrolls_with_it),
        cmocka_unit_test(every_level_gives_the_same_pixels_at_any_size),
        cmocka_unit_test(a_vignette_deepens_toward_the_corners),
        cmocka_unit_test(still_water_mirrors_what_is_above_it),
        cmocka_unit_test(distortions_keep_to_their_region_and_strength),
        cmocka_unit_test(planes_take_a_glow_and_new_colors_and_stay_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
