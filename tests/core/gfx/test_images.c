#include "pictures.h"

#include "base/file.h"

#include <stdlib.h>
#include <zlib.h>

static Path save(const char *rows) {
    Image *image = picture(rows);
    Path path = scratch_path("picture.dat");
    Error error;
    assert_true(image_write_png(image, path.text, &error));
    image_destroy(image);
    return path;
}

static void a_png_comes_back_as_written_less_its_colour_key(void **state) {
    (void)state;
    Error error;
    Image *image = image_load(save("rgb .+#").text, &(Color){0x00FF00}, &error);
    assert_canvas((image), "r.b .+#");
    assert_int_equal(image->coverage, COVERAGE_BLENDED);
    assert_int_equal(image_coverage(image, (Box){0, 0, 3, 1}), COVERAGE_CUTOUT);
    assert_int_equal(image_coverage(image, (Box){2, 0, 9, 9}), COVERAGE_OPAQUE);
    assert_int_equal(image_coverage(image, (Box){0, 1, 1, 1}), COVERAGE_EMPTY);
    image_destroy(image);
}

static void bad_files_are_refused_with_the_cause(void **state) {
    (void)state;
    Error error;
    Buffer png = {0};
    assert_true(file_read(save("rgb .+#").text, &png, &error));
    for (size_t size = 0; size < png.size - 12; size++) {
        assert_null(image_decode("cut.png", png.data, size, NULL, &error));
        assert_contains(error.text, "cut.png: ");
    }
    png.data[45] ^= 1;
    assert_null(image_decode("flipped.png", png.data, png.size, NULL, &error));
    assert_contains(error.text, "damaged in the chunk at byte 33");
    png.data[17] = 1;
    assert_null(image_decode("wide.png", png.data, png.size, NULL, &error));
    assert_contains(error.text, "65539x2; the limit is 16384");
    assert_null(image_decode("a.aseprite", "size\xE0\xA5", 6, NULL, &error));
    assert_contains(error.text, "header is damaged or cut short");
    assert_null(image_load(scratch_path("gone.png").text, NULL, &error));
    assert_contains(error.text, "gone.png");
    buffer_free(&png);
}

static void an_unread_format_is_named_with_how_to_convert_it(void **state) {
    (void)state;
    const char *cases[][3] = {
        {"a.png", "RIFFsizeWEBPVP8L", "a.png: a WebP image cannot be read; open it in"},
        {"a.tga", "8BPS", "a Photoshop document"},
        {"a.TGA", "\x01\x01\x01", "a TGA image cannot be read"},
        {"a.svg", "<?xml version", "export it as a PNG"},
        {"a.psd", "version https://git-lfs.github.com/spec/v1", "run 'git lfs pull'"},
        {"a.png", "words", "not a PNG, JPEG, BMP, GIF or Aseprite image"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(image_decode(cases[i][0], cases[i][1], strlen(cases[i][1]), NULL, &error));
        assert_contains(error.text, cases[i][2]);
    }
}

static void a_gif_shows_its_background_only_if_it_has_no_transparency(void **state) {
    (void)state;
    // 3 x 1, with a palette of green and red. The frame is one green pixel; the background is red.
    char gif[] = "GIF89a\3\0\1\0\x80\1\0"
                 "\0\xFF\0\xFF\0\0"
                 "\x21\xF9\4\0\0\0\1\0"
                 ",\0\0\0\0\1\0\1\0\0"
                 "\2\2\x44\1\0;";
    for (char transparent = 0; transparent <= 1; transparent++) {
        gif[22] = transparent;
        Error error;
        Image *image = image_decode("a.gif", gif, sizeof gif - 1, NULL, &error);
        assert_canvas(image, transparent ? "g.." : "grr");
        image_destroy(image);
    }
}

static void a_bitmap_loads_whole_or_not_at_all(void **state) {
    (void)state;
    // Two pixels of 32 bits, green and white, with the file's and the picture's headers.
    unsigned char bmp[62] = {
        'B',      'M',       62,         [10] = 54,  [14] = 40, [18] = 2, [22] = 1,
        [26] = 1, [28] = 32, [55] = 255, [58] = 255, 255,       255};
    Error error;
    Image *image = image_decode("a.bmp", bmp, sizeof bmp, NULL, &error);
    assert_canvas((image), "g#");
    image_destroy(image);
    for (size_t size = 0; size < sizeof bmp; size++) {
        assert_null(image_decode("a.bmp", bmp, size, NULL, &error));
    }
    bmp[30] = 1;
    assert_null(image_decode("a.bmp", bmp, sizeof bmp, NULL, &error));
    assert_contains(error.text, "run-length encoded");
}

static void colours_are_read_with_alpha_last(void **state) {
    (void)state;
    const char *good[] = {"#1aF", "#1af8", "#11aaFF", "#11aaff88"};
    const char *bad[] = {"", "#", "11aaff", "#11aaf", "#11aafg", "#11aaff88 "};
    Color color;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(color_parse(good[i], &color));
        assert_int_equal(color, i % 2 ? 0x8811AAFF : 0xFF11AAFF);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(color_parse(bad[i], &color));
    }
}

static void append_word(Buffer *file, uint32_t word) {
    unsigned char bytes[] = {word >> 24, word >> 16 & 255, word >> 8 & 255, word & 255};
    buffer_append(file, bytes, sizeof bytes);
}

static void append_chunk(Buffer *png, const char *kind, const void *data, size_t size) {
    append_word(png, (uint32_t)size);
    buffer_append(png, kind, 4);
    buffer_append(png, data, size);
    append_word(png, (uint32_t)crc32(0, (Bytef *)png->data + png->size - size - 4, (uInt)size + 4));
}

// A grey PNG of 200 x 200, whose data is that many zeros, in two chunks.
static Image *decode_zeros(size_t count, Error *error) {
    Bytef *zeros = calloc(count, 1), packed[1 << 14];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, count), Z_OK);
    Buffer png = {0};
    buffer_append(&png, "\x89PNG\r\n\x1a\n", 8);
    append_chunk(&png, "IHDR", (Bytef[13]){[3] = 200, [7] = 200, 8}, 13);
    append_chunk(&png, "IDAT", packed, size / 2);
    append_chunk(&png, "IDAT", packed + size / 2, size - size / 2);
    append_chunk(&png, "IEND", "", 0);
    Image *image = image_decode("a.png", png.data, png.size, NULL, error);
    buffer_free(&png);
    free(zeros);
    return image;
}

static void the_data_must_be_near_the_declared_size(void **state) {
    (void)state;
    Error error;
    for (size_t padding = 0; padding <= 1000; padding += 1000) {
        Image *image = decode_zeros((size_t)201 * 200 + padding, &error);
        assert_int_equal(image->h, 200);
        image_destroy(image);
    }
    assert_null(decode_zeros(1 << 22, &error));
    assert_contains(error.text, "inflates far past its size");
    assert_null(decode_zeros(1000, &error));
    assert_contains(error.text, "too little data");
    unsigned char bmp[62] = {
        'B', 'M', 62, [10] = 54, [14] = 40, [19] = 60, [23] = 60, [26] = 1, [28] = 32};
    assert_null(image_decode("a.bmp", bmp, sizeof bmp, NULL, &error));
    assert_contains(error.text, "too little data for 15360x15360");
}

#define MEDIA SOURCE_ROOT "/tests/fuzz/media/"

static void an_image_that_is_cut_short_never_loads_in_part(void **state) {
    (void)state;
    const char *paths[] = {MEDIA "palette.png", MEDIA "baseline.jpg", MEDIA "progressive.jpg",
                           MEDIA "palette.bmp", MEDIA "palette.gif"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Error error;
        Buffer file = {0};
        assert_true(file_read(paths[i], &file, &error));
        Image *whole = image_decode("a", file.data, file.size, NULL, &error);
        assert_int_equal(whole->w, 24);
        for (size_t size = 0; size < file.size; size++) {
            Image *part = image_decode("cut", file.data, size, NULL, &error);
            if (part) {
                assert_memory_equal(part->pixels, whole->pixels, sizeof(Pixel) * 24 * 18);
            } else {
                assert_contains(error.text, "cut: ");
            }
            image_destroy(part);
        }
        image_destroy(whole);
        buffer_free(&file);
    }
}

static void a_jpeg_that_would_mislead_the_decoder_is_refused(void **state) {
    (void)state;
    Error error;
    Buffer file = {0};
    assert_true(file_read(MEDIA "baseline.jpg", &file, &error));
    char *scan = memmem(file.data, file.size, "\xFF\xDA", 2);
    scan[1] = '\xD9';
    assert_null(image_decode("a.jpg", file.data, file.size, NULL, &error));
    assert_contains(error.text, "it has no pixels");
    scan[1] = '\xDA';
    char *table = memmem(file.data, file.size, "\xFF\xC4", 2);
    table[20] = '\xFF';
    assert_null(image_decode("a.jpg", file.data, file.size, NULL, &error));
    assert_contains(error.text, "damaged in the segment at byte 177");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_comes_back_as_written_less_its_colour_key),
        cmocka_unit_test(bad_files_are_refused_with_the_cause),
        cmocka_unit_test(an_unread_format_is_named_with_how_to_convert_it),
        cmocka_unit_test(a_gif_shows_its_background_only_if_it_has_no_transparency),
        cmocka_unit_test(a_bitmap_loads_whole_or_not_at_all),
        cmocka_unit_test(colours_are_read_with_alpha_last),
        cmocka_unit_test(the_data_must_be_near_the_declared_size),
        cmocka_unit_test(an_image_that_is_cut_short_never_loads_in_part),
        cmocka_unit_test(a_jpeg_that_would_mislead_the_decoder_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
