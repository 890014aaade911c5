#include "sheets.h"

#include <stdlib.h>

#define FRAME(x) "{'frame':{'x':" #x ",'y':0,'w':1,'h':1},'duration':100}"
#define THREE_FRAMES "'frames':[" FRAME(0) "," FRAME(1) "," FRAME(2) "]"
#define WITH_TAG(fields) "{" THREE_FRAMES ",'meta':{'frameTags':[{'name':'run'," fields "}]}}"

// The frames that a clip shows, one for each tenth of a second.
static void assert_plays(const Sheet *sheet, const char *name, const char *frames) {
    const Clip *clip = sheet_clip(sheet, clip_key(name));
    assert_non_null(clip);
    Animation animation = animation_start(sheet, clip);
    for (int tick = 0; frames[tick / 6]; tick++) {
        assert_int_equal(animation_frame(&animation, sheet), frames[tick / 6] - '0');
        assert_int_equal(clip_frame_at(clip, tick / 60.0), frames[tick / 6] - '0');
        animation_advance(&animation, sheet, 1 / 60.0, NULL);
    }
}

static void tags_run_every_way_and_repeat(void **state) {
    (void)state;
    const char *cases[][2] = {
        {WITH_TAG("'from':1,'to':2"), "121212"},
        {WITH_TAG("'from':0,'to':2,'direction':'reverse'"), "210210"},
        {WITH_TAG("'from':0,'to':2,'direction':'pingpong'"), "012101210"},
        {WITH_TAG("'from':0,'to':2,'direction':'pingpong_reverse'"), "210121012"},
        {WITH_TAG("'from':1,'to':1,'direction':'pingpong'"), "111"},
        {WITH_TAG("'from':0,'to':1,'repeat':'2'"), "0101111"},
        {WITH_TAG("'from':0,'to':2,'direction':'pingpong','repeat':'2'"), "01210000"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LoadedSheet loaded = sheet_from_text("123", cases[i][0], "");
        assert_plays(loaded.sheet, "run", cases[i][1]);
        loaded_sheet_free(&loaded);
    }
}

static void an_object_of_frames_keeps_the_order_of_the_file(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text("123",
                        "\xEF\xBB\xBF{'frames':{'b 10':" FRAME(2) ",\r\n'a 9':" FRAME(
                            0) "},"
                               "'meta':{'image':'C:\\\\old\\\\ART.png'}}",
                        "");
    assert_int_equal(loaded.sheet->frames[0].source.x, 2);
    assert_int_equal(loaded.sheet->frames[1].source.x, 0);
    loaded_sheet_free(&loaded);
}

static void trimmed_frames_keep_their_place_and_mirror_in_the_source_size(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text("123",
                        "{'frames':[{'frame':{'x':0,'y':0,'w':2,'h':1},'sourceSize':{'w':6,'h':2},"
                        "'spriteSourceSize':{'x':3,'y':0,'w':2,'h':1}},"
                        "{'frame':{'x':2,'y':0,'w':1,'h':1},'sourceSize':{'w':6,'h':2},"
                        "'spriteSourceSize':{'x':0,'y':1,'w':1,'h':1}}]}",
                        "");
    DrawList list = {0};
    draw_list_begin(&list, 6, 2);
    for (int facing = 1; facing >= -1; facing -= 2) {
        for (int frame = 0; frame < 2; frame++) {
            Sprite sprite = sheet_sprite(loaded.sheet, frame, (Vec2){3, 2});
            sprite.scale.x = facing;
            draw_sprite(&list, &sprite);
        }
        assert_drawn(&list, facing > 0 ? "...12. 3....." : ".21... .....3");
    }
    draw_list_free(&list);
    loaded_sheet_free(&loaded);
}

static void slices_give_pivots_and_boxes_from_their_frame_on(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text("123",
                        "{" THREE_FRAMES ",'meta':{'slices':["
                        "{'name':'hit','keys':[{'frame':1,'bounds':{'x':8,'y':2,'w':4,'h':3}},"
                        "{'frame':2,'bounds':{'x':0,'y':0,'w':0,'h':0}}]},"
                        "{'name':'feet','keys':[{'frame':1,'bounds':{'x':2,'y':3,'w':4,'h':4},"
                        "'pivot':{'x':1,'y':4}}]}]}}",
                        "");
    const Sheet *sheet = loaded.sheet;
    assert_true(sheet->frames[0].pivot.x == 0.5 && sheet->frames[0].pivot.y == 1);
    assert_true(sheet->frames[2].pivot.x == 3 && sheet->frames[2].pivot.y == 7);
    Rect hit;
    assert_false(sheet_slice_rect(sheet, sheet_slice(sheet, "hit"), 0, &hit));
    assert_false(sheet_slice_rect(sheet, sheet_slice(sheet, "hit"), 2, &hit));
    assert_true(sheet_slice_rect(sheet, sheet_slice(sheet, "hit"), 1, &hit));
    assert_true(hit.x == 5 && hit.y == -5 && hit.w == 4 && hit.h == 3);
    loaded_sheet_free(&loaded);
}

static void a_grid_is_cut_row_by_row_and_given_clips(void **state) {
    (void)state;
    LoadedSheet loaded = sheet_from_text(
        "..... .1.2. ..... .3.4.", NULL,
        "{'grid':{'w':1,'h':1,'margin':1,'spacing':1},'pivot':{'y':0},'clips':{"
        "'back':{'from':4,'to':2,'loop':false},'slow':{'frames':[1,3],'duration':[0.2,0.1]}}}");
    assert_int_equal(loaded.sheet->frame_count, 4);
    SheetFrame third = loaded.sheet->frames[2];
    assert_true(third.source.x == 1 && third.source.y == 3 && third.pivot.y == 0);
    assert_plays(loaded.sheet, "back", "32111");
    assert_plays(loaded.sheet, "slow", "002002");
    loaded_sheet_free(&loaded);
}

static void faults_name_the_file_the_place_and_the_cause(void **state) {
    (void)state;
    const char *cases[][3] = {
        {"{'frames':[\n", "", "art.json:"},
        {"{'tiles':[]}", "", "art.json: not an Aseprite or TexturePacker sheet"},
        {"{'frames':[]}", "", "1 to 65536 frames, not 0"},
        {"{'frames':[" FRAME(3) "]}", "", "frames[0]: 1x1 at (3, 0) is outside the image"},
        {"{'frames':[" FRAME(1e99) "]}", "", "frames[0]: 'x' is 1e+99"},
        {"// mine\n{}", "", "art.json:1: malformed JSON"},
        {"{'frames':[7]}", "", "frames[0]: 'frame' is missing"},
        {"{'textures':[{'frames':[" FRAME(3) "]}]}", "", "textures[0].frames[0]: 1x1 at (3, 0)"},
        {"{'textures':[{'image':'gone.png','frames':[7]}]}", "", "art.json: textures[0].image: "},
        {"{" THREE_FRAMES ",'meta':{'image':'gone.png'}}", "", "art.json: meta.image: "},
        {WITH_TAG("'from':0,'to':-1"), "", "tag 'run': 'to' is -1, but must be from 0"},
        {WITH_TAG("'from':0,'to':1,'direction':'up'"), "", "the direction 'up'"},
        {WITH_TAG("'from':0,'to':1,'repeat':'x'"), "", "'repeat' must be a number"},
        {WITH_TAG("'from':0,'to':1"), "{'clips':{'rnu':[]}}", "did you mean 'run'?"},
        {WITH_TAG("'from':0,'to':1"), "{'clips':{'run':{'events':{'3':'x'}}}}", "from 1 to 2"},
        {NULL, "{'grid':{'w':4}}", "art.png: grid: 'w' is 4, but must be from 1 to 3"},
        {NULL, "{'grid':[1,1]}", "named fields"},
        {NULL, "{'clip':{}}", "did you mean 'clips'?"},
        {NULL, "{'clips':{'a':{'frames':[0]}}}", "clip 'a': 'frames' is 0"},
        {NULL, "{'clips':{'a':{'frames':[1],'duration':0}}}", "'duration' is 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LoadedSheet loaded = sheet_from_text("123", cases[i][0], cases[i][1]);
        assert_null(loaded.sheet);
        assert_contains(loaded.error.text, cases[i][2]);
        loaded_sheet_free(&loaded);
    }
}

static void sheets_that_aseprite_exported_load(void **state) {
    (void)state;
    const char *corpus = getenv("CORBEL_CORPUS");
    if (!corpus || !path_is_folder(corpus)) {
        print_message("skipped: set CORBEL_CORPUS to the folder of sample maps\n");
        skip();
    }
    const struct {
        const char *file, *clip;
        int frames, steps, first;
    } cases[] = {
        {"aseprite-excalibur/beetle.json", "Loop", 3, 4, 0},
        {"aseprite-excalibur/beetle.json", "Animation 2", 3, 2, 2},
        {"aseprite-kayahr/kayahr.aseprite.json", "Tag2", 1, 1, 0},
        {"aseprite-peachy/examples/countAndColours.json", "NumbersDown", 19, 4, 14},
        {"aseprite-peachy/examples/sound.json", "Bounce", 16, 30, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LoadedSheet loaded = sheet_from_file(path_join(corpus, cases[i].file).text, "");
        assert_string_equal(loaded.error.text, "");
        const Clip *clip = sheet_clip(loaded.sheet, clip_key(cases[i].clip));
        assert_int_equal(loaded.sheet->frame_count, cases[i].frames);
        assert_int_equal(clip->step_count, cases[i].steps);
        assert_int_equal(clip->steps[0].frame, cases[i].first);
        loaded_sheet_free(&loaded);
    }
}

static void inner_padding_does_not_move_the_picture(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text(".... .12. ....",
                        "{'frames':[{'frame':{'x':0,'y':0,'w':4,'h':3},'sourceSize':{'w':4,'h':2},"
                        "'spriteSourceSize':{'x':1,'y':1,'w':2,'h':1}}]}",
                        "");
    DrawList list = {0};
    draw_list_begin(&list, 4, 2);
    Sprite sprite = sheet_sprite(loaded.sheet, 0, (Vec2){2, 2});
    draw_sprite(&list, &sprite);
    assert_drawn(&list, ".... .12.");
    draw_list_free(&list);
    loaded_sheet_free(&loaded);
}

#define NAMED(name) "'a " name ".aseprite':" FRAME(0)
#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "}"
#define EXPORT(first, second, third, tags)                                                         \
    "{'frames':{" NAMED(first) "," NAMED(second) "," NAMED(third) "},'meta':{'frameTags':[" tags   \
                                                                  "]}}"

static void tags_that_were_exported_apart_are_found_by_name(void **state) {
    (void)state;
    const char *cases[][2] = {
        {EXPORT("#hit 2", "#run 0", "#run 1", TAG("hit 2", 1, 1) "," TAG("run", 0, 1)), "1212"},
        {EXPORT("#run 0", "#run 1", "#run 2", TAG("idle", 0, 1) "," TAG("run", 2, 4)), "0120"},
        {EXPORT("#run 0", "#run 1", "#run 2", TAG("run", 0, 2) "," TAG("fall", 3, 4)), "0120"},
        {EXPORT("#run 0", "#step 1", "#run 2", TAG("run", 0, 2) "," TAG("step", 1, 1)), "0120"},
        {EXPORT("1", "2", "3", TAG("run", 1, 2)), "1212"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LoadedSheet loaded = sheet_from_text("123", cases[i][0], "");
        assert_plays(loaded.sheet, "run", cases[i][1]);
        assert_null(sheet_clip(loaded.sheet, clip_key("idle")));
        assert_string_equal(loaded.warnings.text, "");
        loaded_sheet_free(&loaded);
    }
}

static void an_export_that_drops_or_repeats_frames_is_explained(void **state) {
    (void)state;
    const char *cases[][2] = {
        {EXPORT("0", "2", "3", TAG("run", 1, 2)), "breaks at 'a 2.aseprite'"},
        {EXPORT("(arm) 0", "(arm) 1", "(leg) 0", TAG("run", 0, 1)),
         "breaks at 'a (leg) 0.aseprite'"},
        {EXPORT("0", "2", "3", TAG("run", 2, 3)), "the last is 2; export every frame once"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        LoadedSheet loaded = sheet_from_text("123", cases[i][0], "");
        assert_contains(loaded.sheet ? loaded.warnings.text : loaded.error.text, cases[i][1]);
        loaded_sheet_free(&loaded);
    }
}

static void a_tag_past_the_last_frame_costs_only_what_is_missing(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text("123", EXPORT("0", "1", "2", TAG("run", 1, 4) "," TAG("wip", 3, 5)), "");
    assert_plays(loaded.sheet, "run", "1212");
    assert_null(sheet_clip(loaded.sheet, clip_key("wip")));
    assert_contains(loaded.warnings.text, "the tag 'run' is cut short");
    assert_contains(loaded.warnings.text, "the tag 'wip' is ignored: it covers frames 3 to 5");
    assert_contains(loaded.warnings.text, "without Selected Frames");
    loaded_sheet_free(&loaded);
}

// Draws a frame with its pivot at the bottom middle of a canvas of its own size.
static void assert_frame(const Sheet *sheet, int frame, int facing, const char *rows) {
    DrawList list = {0};
    draw_list_begin(&list, sheet->frames[frame].w, sheet->frames[frame].h);
    Sprite sprite = sheet_sprite(sheet, frame, sheet->frames[frame].pivot);
    sprite.scale.x = facing;
    draw_sprite(&list, &sprite);
    assert_drawn(&list, rows);
    draw_list_free(&list);
}

static void a_rotated_frame_is_drawn_upright(void **state) {
    (void)state;
    LoadedSheet loaded = sheet_from_text(
        ".41 .52 .63",
        "{'frames':[{'frame':{'x':1,'y':0,'w':3,'h':2},'rotated':true,"
        "'spriteSourceSize':{'x':1,'y':0,'w':3,'h':2},'sourceSize':{'w':4,'h':3}}]}",
        "");
    assert_frame(loaded.sheet, 0, 1, ".123 .456 ....");
    assert_frame(loaded.sheet, 0, -1, "321. 654. ....");
    loaded_sheet_free(&loaded);
}

static void the_cells_of_a_split_grid_are_all_drawn_in_one_place(void **state) {
    (void)state;
    LoadedSheet loaded =
        sheet_from_text("1234",
                        "{'frames':[{'frame':{'x':2,'y':0,'w':2,'h':1},'sourceSize':{'w':2,'h':1},"
                        "'spriteSourceSize':{'x':6,'y':3,'w':2,'h':1}}]}",
                        "");
    assert_frame(loaded.sheet, 0, 1, "34");
    loaded_sheet_free(&loaded);
}

static void a_list_of_textures_may_span_several_images(void **state) {
    (void)state;
    Image *second = picture("rg");
    Error error;
    assert_true(image_write_png(second, scratch_path("more.png").text, &error));
    image_destroy(second);
    LoadedSheet loaded =
        sheet_from_text("12",
                        "{'textures':[{'image':'art.png','frames':[" FRAME(0) "," FRAME(
                            1) "]},"
                               "{'image':'more.png','frames':[" FRAME(1) "]}]}",
                        "");
    assert_plays(loaded.sheet, "", "0120");
    assert_frame(loaded.sheet, 1, 1, "2");
    assert_frame(loaded.sheet, 2, 1, "g");
    loaded_sheet_free(&loaded);
}

static void an_export_may_have_any_name(void **state) {
    (void)state;
    LoadedSheet loaded = sheet_from_text("123", NULL, "");
    loaded_sheet_free(&loaded);
    const char *names[] = {"art.aseprite", "art.txt", "art"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *json = "{\"frames\":[{\"frame\":{\"x\":2,\"y\":0,\"w\":1,\"h\":1}}]}";
        loaded = sheet_from_file(scratch_file(names[i], json).text, "");
        assert_frame(loaded.sheet, 0, 1, "3");
        loaded_sheet_free(&loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_run_every_way_and_repeat),
        cmocka_unit_test(an_object_of_frames_keeps_the_order_of_the_file),
        cmocka_unit_test(trimmed_frames_keep_their_place_and_mirror_in_the_source_size),
        cmocka_unit_test(slices_give_pivots_and_boxes_from_their_frame_on),
        cmocka_unit_test(a_grid_is_cut_row_by_row_and_given_clips),
        cmocka_unit_test(faults_name_the_file_the_place_and_the_cause),
        cmocka_unit_test(sheets_that_aseprite_exported_load),
        cmocka_unit_test(a_tag_past_the_last_frame_costs_only_what_is_missing),
        cmocka_unit_test(a_rotated_frame_is_drawn_upright),
        cmocka_unit_test(the_cells_of_a_split_grid_are_all_drawn_in_one_place),
        cmocka_unit_test(a_list_of_textures_may_span_several_images),
        cmocka_unit_test(an_export_may_have_any_name),
        cmocka_unit_test(inner_padding_does_not_move_the_picture),
        cmocka_unit_test(tags_that_were_exported_apart_are_found_by_name),
        cmocka_unit_test(an_export_that_drops_or_repeats_frames_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
