#include "documents.h"

#include "base/file.h"
#include "gfx/aseprite/aseprite.h"
#include "gfx/aseprite/blend.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN_LAYER ((LayerFields){.flags = VISIBLE})
#define ON(index) ((CelFields){.layer = (index)})

static Image draw_frame(const Sheet *sheet, int frame) {
    const SheetFrame *shown = &sheet->frames[frame];
    DrawList list = {0};
    draw_list_begin(&list, shown->w, shown->h);
    Sprite sprite = sheet_sprite(sheet, frame, shown->pivot);
    draw_sprite(&list, &sprite);
    Image canvas = rasterise(&list);
    draw_list_free(&list);
    return canvas;
}

// Frees the document. `frames` ends with NULL.
static void assert_frames(Document *document, const char *const *frames, const char *warning) {
    LoadedSheet loaded = document_load(document, "art.aseprite", "");
    assert_string_equal(loaded.error.text, "");
    int count = 0;
    for (; frames[count]; count++) {
        Image canvas = draw_frame(loaded.sheet, count);
        assert_canvas(&canvas, frames[count]);
        image_free(&canvas);
    }
    assert_int_equal(loaded.sheet->frame_count, count);
    assert_contains(loaded.warnings.text, warning);
    assert_true(*warning || !*loaded.warnings.text);
    loaded_sheet_free(&loaded);
}

#define assert_shows(document, ...) assert_frames(document, (const char *[]){__VA_ARGS__, NULL}, "")

// Frees the document.
static Pixel first_pixel(Document *document) {
    Error error = {""};
    Image *image = image_decode("a.ase", document->file.data, document->file.size, NULL, &error);
    assert_string_equal(error.text, "");
    Pixel pixel = image->pixels[0];
    image_destroy(image);
    buffer_free(&document->file);
    return pixel;
}

static void cels_are_placed_clipped_linked_and_may_be_absent(void **state) {
    (void)state;
    Document document = document_begin(3, 2, 32, LAYER_OPACITY);
    document_layer(&document, PLAIN_LAYER);
    document_layer(&document, PLAIN_LAYER);
    document_picture(&document, (CelFields){.layer = 1, .x = 2, .y = 1}, "bg gg");
    document_picture(&document, (CelFields){.x = -1, .y = -1}, "ggg gr+");
    document_frame(&document, 0);
    document_frame(&document, 0);
    document_cel(&document, (CelFields){.layer = 1, .x = 1}, LINKED_CEL);
    document_put(&document, "w", 0);
    document_cel(&document, (CelFields){.y = 1}, RAW_CEL);
    document_put(&document, "wwbbbb", 1, 1, 255, 0, 0, 255);
    assert_shows(&document, "r+. ..b", "... ...", ".bg rgg");
}

static void grey_pixels_have_a_value_and_an_alpha(void **state) {
    (void)state;
    Document document = document_begin(3, 1, 16, LAYER_OPACITY);
    document_layer(&document, PLAIN_LAYER);
    document_cel(&document, ON(0), RAW_CEL);
    document_put(&document, "wwbbbbbb", 3, 1, 255, 255, 255, 128, 77, 0);
    assert_shows(&document, "#+.");
}

static void the_transparent_index_shows_only_on_the_background(void **state) {
    (void)state;
    for (int background = 0; background <= BACKGROUND; background += BACKGROUND) {
        Document document = document_begin(3, 1, 8, LAYER_OPACITY);
        document_chunk(&document, 0x2019);
        document_put(&document, "dddz", 3, 0, 2, 8);
        document_put(&document, "wbbbbs", 1, 255, 0, 0, 255, "a named colour");
        document_put(&document, "wbbbbwbbbb", 0, 0, 255, 0, 255, 0, 255, 255, 255, 128);
        document_chunk(&document, 0x0004); // which the newer chunk overrules
        document_put(&document, "wbbbbb", 1, 0, 1, 9, 9, 9);
        document_layer(&document, (LayerFields){.flags = VISIBLE | background});
        document_cel(&document, ON(0), RAW_CEL);
        document_put(&document, "wwbbb", 3, 1, 0, 1, 2);
        document_frame(&document, 0);
        document_chunk(&document, 0x2019);
        document_put(&document, "dddzwbbbb", 3, 0, 0, 8, 0, 0, 0, 255, 255);
        document_cel(&document, ON(0), LINKED_CEL);
        document_put(&document, "w", 0);
        assert_shows(&document, background ? "rg+" : "r.+", background ? "bg+" : "b.+");
    }
}

static void old_palettes_have_eight_or_six_bits(void **state) {
    (void)state;
    const int cases[][2] = {{0x0004, 255}, {0x0011, 63}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Document document = document_begin(1, 1, 8, 0);
        document_chunk(&document, cases[i][0]);
        document_put(&document, "wbbbbb", 1, 5, 1, 0, cases[i][1], 0);
        document_layer(&document, PLAIN_LAYER);
        document_cel(&document, ON(0), RAW_CEL);
        document_put(&document, "wwb", 1, 1, 5);
        assert_shows(&document, "g");
    }
}

static void hidden_layers_hidden_groups_and_references_are_left_out(void **state) {
    (void)state;
    for (int flags = 0; flags <= COMPOSED_GROUPS; flags += COMPOSED_GROUPS) {
        const LayerFields layers[] = {
            {.flags = 0},
            {.flags = VISIBLE | REFERENCE},
            {.type = GROUP_LAYER},
            {.flags = VISIBLE, .type = GROUP_LAYER, .level = 1},
            {.flags = VISIBLE, .level = 2},
            {.flags = VISIBLE, .level = 1},
            {.flags = VISIBLE, .type = GROUP_LAYER},
            {.flags = VISIBLE, .level = 1},
            {.flags = VISIBLE},
        };
        Document document = document_begin(COUNT_OF(layers), 1, 32, flags);
        for (int i = 0; i < COUNT_OF(layers); i++) {
            document_layer(&document, layers[i]);
            if (layers[i].type == IMAGE_LAYER) {
                document_picture(&document, (CelFields){.layer = i, .x = i}, "r");
            }
        }
        assert_shows(&document, ".......rr");
    }
}

static void opacities_multiply_where_the_header_says_they_are_valid(void **state) {
    (void)state;
    const Pixel expected[] = {0x80808080, 0x40404040};
    for (int flags = 0; flags <= LAYER_OPACITY; flags++) {
        Document document = document_begin(1, 1, 32, flags);
        document_layer(&document, (LayerFields){.flags = VISIBLE, .fade = 127});
        document_picture(&document, (CelFields){.fade = 127}, "#");
        assert_int_equal(first_pixel(&document), expected[flags]);
    }
}

static void a_composed_group_is_flattened_and_then_blended(void **state) {
    (void)state;
    // Green hides blue inside the group, which is then added to red at half strength.
    const Pixel expected[] = {0xFF00FF00, 0xFFFF8000};
    for (int composed = 0; composed <= 1; composed++) {
        Document document = document_begin(1, 1, 32, LAYER_OPACITY | composed * COMPOSED_GROUPS);
        document_layer(&document, PLAIN_LAYER);
        document_layer(&document, (LayerFields){VISIBLE, GROUP_LAYER, 0, ASE_ADDITION, 127});
        document_layer(&document, (LayerFields){.flags = VISIBLE, .level = 1});
        document_layer(&document, (LayerFields){.flags = VISIBLE, .level = 1});
        document_picture(&document, ON(0), "r");
        document_picture(&document, ON(2), "b");
        document_picture(&document, ON(3), "g");
        assert_int_equal(first_pixel(&document), expected[composed]);
    }
}

// The expected colours are the W3C's formulas, worked in floating point.
static void every_blend_mode_gives_its_formula(void **state) {
    (void)state;
    const Color below = 0xFFC86432, above = 0xFF3CB478;
    const Color expected[ASE_BLEND_COUNT] = {0x3CB478, 0x2F4718, 0xD5D192, 0xAB8D2F, 0x3C6432,
                                             0xC8B478, 0xFFFF5E, 0x152300, 0x5EA42F, 0xB17D30,
                                             0x8C5046, 0xA68B7B, 0x1CB267, 0xB96941, 0x2FA76B,
                                             0xD5713F, 0xFFFFAA, 0x8C0000, 0xFF8E6A};
    for (int mode = 0; mode < ASE_BLEND_COUNT; mode++) {
        Document document = document_begin(1, 1, 32, LAYER_OPACITY);
        document_layer(&document, PLAIN_LAYER);
        document_layer(&document, (LayerFields){.flags = VISIBLE, .blend = mode});
        document_pixel(&document, ON(0), below);
        document_pixel(&document, ON(1), above);
        Pixel pixel = first_pixel(&document);
        for (int shift = 0; shift < 32; shift += 8) {
            assert_near(pixel >> shift & 255, (expected[mode] | COLOR_BLACK) >> shift & 255, 1);
        }
        assert_int_equal(ase_blend((AseBlend)mode, 0, above, 255), above);
        assert_int_equal(ase_blend((AseBlend)mode, below, above, 0), below);
    }
}

static void a_z_index_moves_a_cel_past_that_many_layers(void **state) {
    (void)state;
    const struct {
        int z_indexes[3];
        const char *shown;
    } cases[] = {{{0, 0, 0}, "bg"},
                 {{1, 0, 0}, "br"},
                 {{2, 0, 0}, "rr"},
                 {{0, 0, -1}, "gg"},
                 {{0, -1, 0}, "br"}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Document document = document_begin(2, 1, 32, i % 2 * COMPOSED_GROUPS);
        for (int layer = 0; layer < 3; layer++) {
            document_layer(&document, PLAIN_LAYER);
            document_picture(&document,
                             (CelFields){.layer = layer, .z_index = cases[i / 2].z_indexes[layer]},
                             (const char *[]){"rr", "gg", "b."}[layer]);
        }
        assert_shows(&document, cases[i / 2].shown);
    }
}

enum { X_FLIP = 1 << 8, Y_FLIP = 1 << 9, DIAGONAL_FLIP = 1 << 10 };

static Document tilemap_document(int tileset_flags) {
    Document document = document_begin(14, 2, 32, LAYER_OPACITY);
    document_chunk(&document, 0x2023);
    document_put(&document, "dddwwzs", 0, tileset_flags, 2, 2, 2, 16, "Set");
    const uint8_t pixels[32] = {[16] = 255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255};
    Document packed = {0};
    document_deflate(&packed, pixels, sizeof pixels);
    document_put(&document, "d", (int)packed.file.size);
    buffer_free(&packed.file);
    document_deflate(&document, pixels, sizeof pixels);
    document_layer(&document, (LayerFields){.flags = VISIBLE, .type = TILEMAP_LAYER});
    document_cel(&document, ON(0), TILEMAP_CEL);
    document_put(&document, "wwwddddz", 7, 1, 32, 255, X_FLIP, Y_FLIP, DIAGONAL_FLIP, 10);
    Document tiles = {0};
    document_put(&tiles, "ddddddd", 1, 1 | X_FLIP, 1 | Y_FLIP, 1 | DIAGONAL_FLIP,
                 1 | DIAGONAL_FLIP | X_FLIP, 0, 99);
    document_deflate(&document, tiles.file.data, tiles.file.size);
    buffer_free(&tiles.file);
    return document;
}

static void tilemaps_flip_their_tiles_and_need_them_in_the_file(void **state) {
    (void)state;
    Document document = tilemap_document(2 | 4);
    assert_shows(&document, "rggrb.rbbr.... b..brgg..g....");
    document = tilemap_document(1 | 4);
    LoadedSheet loaded = document_load(&document, "art.ase", "");
    assert_contains(loaded.error.text, "art.ase: frame 1: a tilemap's tiles are not in this file");
}

static void tags_slices_and_durations_are_those_of_an_export(void **state) {
    (void)state;
    Document document = document_begin(8, 8, 32, LAYER_OPACITY);
    document_chunk(&document, 0x2018);
    document_put(&document, "wz", 3, 8);
    document_put(&document, "wwbwzs", 0, 2, 3, 0, 10, "sway");
    document_put(&document, "wwbwzs", 1, 2, 0, 2, 10, "twice");
    document_put(&document, "wwbwzs", 3, 3, 0, 0, 10, "stale");
    document_chunk(&document, 0x2022);
    document_put(&document, "dddsdddddzdd", 1, 1 | 2, 0, "feet", 0, 2, 3, 4, 4, 16, 1, 4);
    document_chunk(&document, 0x2022);
    document_put(&document, "dddsdddddddddd", 2, 0, 0, "hit", 1, -1, 2, 4, 3, 2, 0, 0, 0, 0);
    document_frame(&document, 250);
    document_frame(&document, 0);
    LoadedSheet loaded = document_load(&document, "art.aseprite", "");
    const Sheet *sheet = loaded.sheet;
    assert_true(sheet->frames[0].seconds == 0.1 && sheet->frames[1].seconds == 0.25);
    const Clip *sway = sheet_clip(sheet, clip_key("sway"));
    assert_true(sway->ping_pong && sway->step_count == 4 && sway->steps[0].frame == 2);
    assert_int_equal(sheet_clip(sheet, clip_key("twice"))->length, 4);
    assert_null(sheet_clip(sheet, clip_key("stale")));
    assert_contains(loaded.warnings.text, "the tag 'stale' is ignored");
    assert_true(sheet->frames[2].pivot.x == 3 && sheet->frames[2].pivot.y == 7);
    Rect hit;
    assert_false(sheet_slice_rect(sheet, sheet_slice(sheet, "hit"), 2, &hit));
    assert_true(sheet_slice_rect(sheet, sheet_slice(sheet, "hit"), 1, &hit));
    assert_true(rect_equal(hit, (Rect){-4, -5, 4, 3}));
    loaded_sheet_free(&loaded);
}

static Document two_pixels(void) {
    Document document = document_begin(2, 1, 32, LAYER_OPACITY);
    document_layer(&document, PLAIN_LAYER);
    document_picture(&document, ON(0), "rg");
    return document;
}

static void a_document_is_known_whatever_its_size_spells(void **state) {
    (void)state;
    const char *starts[] = {"{\n", "[\n", "BM", "\xFF\xD8", "\xFF\xFE", "\xEF\xBB\xBF"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Document document = two_pixels();
        memcpy(document.file.data, starts[i], strlen(starts[i]));
        LoadedSheet loaded = document_load(&document, "art.json", "{'grid':{'w':1}}");
        assert_int_equal(loaded.sheet->frame_count, 2);
        assert_canvas(loaded.image, "rg");
        loaded_sheet_free(&loaded);
    }
}

static void a_blemish_costs_only_its_cel(void **state) {
    (void)state;
    Document document = two_pixels();
    document_picture(&document, ON(7), "bb");
    document_chunk(&document, 0x7777);
    assert_frames(&document, (const char *[]){"rg", NULL}, "frame 1: a cel that belongs to no");
    document = two_pixels();
    document_frame(&document, 0);
    document_cel(&document, ON(0), LINKED_CEL);
    document_put(&document, "w", 1);
    assert_frames(&document, (const char *[]){"rg", "..", NULL}, "frame 2: a cel that is linked");
}

static void a_damaged_or_huge_document_is_refused(void **state) {
    (void)state;
    Document document = two_pixels();
    Error error;
    for (size_t size = 0; size < document.file.size; size++) {
        assert_null(image_decode("cut.ase", document.file.data, size, NULL, &error));
        assert_contains(error.text, "cut.ase: ");
    }
    document.file.data[document.file.size - 1] ^= 1;
    assert_contains(document_load(&document, "a.ase", "").error.text, "cannot be inflated");
    document = document_begin(20000, 1, 32, 0);
    assert_contains(document_load(&document, "a.ase", "").error.text, "20000x1; the limit is");
    document = two_pixels();
    document_cel(&document, ON(0), COMPRESSED_CEL);
    document_put(&document, "ww", 65535, 65535);
    assert_contains(document_load(&document, "a.ase", "").error.text, "too large");
}

static void real_documents_give_the_pixels_that_aseprite_exported(void **state) {
    (void)state;
    const char *corpus = getenv("CORBEL_CORPUS");
    if (!corpus || !path_is_folder(corpus)) {
        print_message("skipped: set CORBEL_CORPUS to the folder of sample maps\n");
        skip();
    }
    const struct {
        const char *name;
        int numbered; // how many frames have a picture of their own; 0 for one with no number
    } cases[] = {{"basic-16x16", 0}, {"blend_multiply", 0}, {"blend_saturation_bug", 0},
                 {"tilemap", 0},     {"indexed", 1},        {"layers_and_tags", 4},
                 {"linked_cels", 3}, {"transparency", 2},   {"rawcel", -1},
                 {"user_data", -1},  {"slice_advanced", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s/aseprite-asefile/%s.aseprite", corpus,
                 cases[i].name);
        LoadedSheet loaded = sheet_from_file(path.text, "");
        assert_string_equal(loaded.error.text, "");
        assert_string_equal(loaded.warnings.text, "");
        char *ending = strrchr(path.text, '.');
        for (int frame = cases[i].numbered != 0; frame <= cases[i].numbered; frame++) {
            snprintf(ending, sizeof ".aseprite", frame ? "_0%c.png" : ".png", '0' + frame);
            Image *expected = image_load(path.text, NULL, &loaded.error);
            assert_non_null(expected);
            Image canvas = draw_frame(loaded.sheet, max_int(frame - 1, 0));
            assert_same_pixels(&canvas, expected);
            image_free(&canvas);
            image_destroy(expected);
        }
        loaded_sheet_free(&loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cels_are_placed_clipped_linked_and_may_be_absent),
        cmocka_unit_test(grey_pixels_have_a_value_and_an_alpha),
        cmocka_unit_test(the_transparent_index_shows_only_on_the_background),
        cmocka_unit_test(old_palettes_have_eight_or_six_bits),
        cmocka_unit_test(hidden_layers_hidden_groups_and_references_are_left_out),
        cmocka_unit_test(opacities_multiply_where_the_header_says_they_are_valid),
        cmocka_unit_test(a_composed_group_is_flattened_and_then_blended),
        cmocka_unit_test(every_blend_mode_gives_its_formula),
        cmocka_unit_test(a_z_index_moves_a_cel_past_that_many_layers),
        cmocka_unit_test(tilemaps_flip_their_tiles_and_need_them_in_the_file),
        cmocka_unit_test(tags_slices_and_durations_are_those_of_an_export),
        cmocka_unit_test(a_document_is_known_whatever_its_size_spells),
        cmocka_unit_test(a_blemish_costs_only_its_cel),
        cmocka_unit_test(a_damaged_or_huge_document_is_refused),
        cmocka_unit_test(real_documents_give_the_pixels_that_aseprite_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
