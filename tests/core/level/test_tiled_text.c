#include "maps.h"

#include "base/buffer.h"
#include "level/loader.h"

#define WIDE_MAP(layer, objects)                                                                   \
    "<map width=`20` height=`20` tilewidth=`8` tileheight=`8`>\n<objectgroup " layer ">" objects   \
    "</objectgroup></map>"
#define TEXT(object, style, words)                                                                 \
    "<object x=`60` y=`40` width=`80` height=`60` " object "><text " style ">" words               \
    "</text></object>"

static void assert_ink(const Bench *bench, Box expected, Pixel colour) {
    Box ink = {0};
    for (int i = 0; i < bench->canvas.w * bench->canvas.h; i++) {
        Box place = {i % bench->canvas.w, i / bench->canvas.w, 1, 1};
        if (pixel_at(bench, place.x, place.y)) {
            assert_int_equal(pixel_at(bench, place.x, place.y), colour);
            ink = box_union(ink, place);
        }
    }
    assert_int_equal(ink.x, expected.x);
    assert_int_equal(ink.y, expected.y);
    assert_int_equal(ink.w, expected.w);
    assert_int_equal(ink.h, expected.h);
}

// An H is 5 x 7 px, 3 px down a line of 12, with 1 px after it.
static void text_is_aligned_scaled_wrapped_and_turned_in_its_box(void **state) {
    Bench *bench = *state;
    const struct {
        const char *map;
        Box ink;
    } cases[] = {
        {WIDE_MAP("", TEXT("", "", "H")), {60, 43, 5, 7}},
        {WIDE_MAP("offsetx=`4`", TEXT("", "", "H\nHH")), {64, 43, 11, 19}},
        {WIDE_MAP("", TEXT("", "halign=`right` valign=`bottom`", "H")), {134, 91, 5, 7}},
        {WIDE_MAP("", TEXT("", "halign=`center` valign=`center`", "H")), {97, 67, 5, 7}},
        {WIDE_MAP("", TEXT("", "pixelsize=`36`", "H")), {60, 49, 15, 21}},
        {WIDE_MAP("", TEXT("", "pixelsize=`36`", "HHHHHH")), {60, 46, 70, 14}},
        {WIDE_MAP("", TEXT("", "wrap=`1`", "HHHHHHHH HHHHHHHH")), {60, 43, 47, 19}},
        {WIDE_MAP("", TEXT("rotation=`90`", "", "H")), {50, 40, 7, 5}},
        {WIDE_MAP("", TEXT("visible=`0`", "", "H")), {0}},
        {WIDE_MAP("", TEXT("", "", "")), {0}},
    };
    bench->options.picture_only = true;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        load(bench, cases[i].map);
        assert_ink(bench, cases[i].ink, COLOR_BLACK);
        assert_string_equal(bench->warnings.text, "");
    }
}

static void text_takes_its_colour_and_words_from_a_template_in_json(void **state) {
    Bench *bench = *state;
    write_fixture("sign.tj", "{`type`:`template`,`object`:{`width`:20,`height`:12,`text`:{`text`:`"
                             "H`,`color`:`#ffff00`}}}");
    const Level *level =
        load(bench, JSON_MAP("", "{`type`:`objectgroup`,`tintcolor`:`#00ffff`,`objects`:[{`"
                                 "template`:`sign.tj`,`x`:2,`y`:1}]}"));
    assert_ink(bench, (Box){2, 4, 5, 7}, 0xFF00FF00);
    assert_json(level_property(&level->objects->properties, "text"), "`H`");
}

static void a_label_on_a_solid_layer_is_no_wall_unless_it_is_marked(void **state) {
    Bench *bench = *state;
    load(bench, WIDE_MAP("name=`ground`", TEXT("", "", "H")));
    assert_int_equal(terrain_at(bench, 60, 45), 0);
    load(bench, WIDE_MAP("", TEXT("class=`solid`", "", "H")));
    assert_int_equal(terrain_at(bench, 139, 99), TERRAIN_SOLID);
}

static void text_that_spawns_or_has_no_glyphs_is_not_drawn(void **state) {
    Bench *bench = *state;
    bench->options.kinds = NAMES("sign");
    load(bench, WIDE_MAP("", TEXT("class=`sign`", "", "H") TEXT("", "", "H字")));
    assert_ink(bench, (Box){0}, 0);
    assert_contains(bench->warnings.text, "map:2: warning: this text is not drawn");
}

static void a_vast_text_is_refused(void **state) {
    Buffer text = {0};
    buffer_printf(&text, WIDE_MAP("", TEXT("", "", "%04000d")), 0);
    assert_contains(refusal(*state, text.data), "map:2: text objects are past the limit");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(text_is_aligned_scaled_wrapped_and_turned_in_its_box),
        map_test(text_takes_its_colour_and_words_from_a_template_in_json),
        map_test(a_label_on_a_solid_layer_is_no_wall_unless_it_is_marked),
        map_test(text_that_spawns_or_has_no_glyphs_is_not_drawn),
        map_test(a_vast_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
