#include "sheets.h"

#include "base/buffer.h"

static LoadedSheet swing_sheet(void) {
    return sheet_from_text(
        "1234", NULL,
        "{'grid':{'w':1},'clips':{"
        "'swing':{'from':1,'to':3,'loop':false,'events':{'1':'a','3':'b'},'motion':{'2':{'x':6}}},"
        "'walk':{'from':3,'to':4,'events':['l','r']}}}");
}

static Animation start(const Sheet *sheet, const char *name) {
    return animation_start(sheet, sheet_clip(sheet, clip_key(name)));
}

static void note(void *buffer, const char *name) {
    buffer_printf(buffer, "%s", name);
}

static void each_event_comes_once_and_all_the_motion_at_any_speed(void **state) {
    (void)state;
    LoadedSheet loaded = swing_sheet();
    const double steps[] = {0.004, 1 / 60.0, 0.1, 0.17, 5, 1e300};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Animation animation = start(loaded.sheet, "swing");
        Buffer heard = {0};
        double moved = 0;
        for (int tick = 0; tick < 100; tick++) {
            moved += animation_advance(&animation, loaded.sheet, steps[i],
                                       &(AnimationListener){note, &heard})
                         .x;
        }
        assert_string_equal(heard.data, "ab");
        assert_near(moved, 6, 1e-6);
        assert_true(animation.finished);
        assert_int_equal(animation_frame(&animation, loaded.sheet), 2);
        buffer_free(&heard);
    }
    loaded_sheet_free(&loaded);
}

static void a_loop_raises_its_events_every_lap_and_none_while_stopped(void **state) {
    (void)state;
    LoadedSheet loaded = swing_sheet();
    Animation animation = start(loaded.sheet, "walk");
    Buffer heard = {0};
    for (int tick = 0; tick < 60; tick++) {
        animation_advance(&animation, loaded.sheet, tick < 24 ? 1 / 60.0 : 0,
                          &(AnimationListener){note, &heard});
    }
    assert_string_equal(heard.data, "lrlrl");
    assert_false(animation.finished);
    buffer_free(&heard);
    loaded_sheet_free(&loaded);
}

static void a_value_picks_a_frame_and_time_leaves_it(void **state) {
    (void)state;
    LoadedSheet loaded = swing_sheet();
    const double values[] = {-9, 0.3, 0.5, 0.7, 1, 1e300, NAN};
    const int frames[] = {0, 0, 1, 2, 2, 2, 0};
    for (int i = 0; i < COUNT_OF(values); i++) {
        Animation animation =
            animation_pose(loaded.sheet, sheet_clip(loaded.sheet, clip_key("swing")), values[i]);
        animation_advance(&animation, loaded.sheet, 0.15, NULL);
        assert_int_equal(animation_frame(&animation, loaded.sheet), frames[i]);
    }
    loaded_sheet_free(&loaded);
}

static void it_carries_on_in_a_sheet_that_has_changed(void **state) {
    (void)state;
    LoadedSheet before = swing_sheet();
    LoadedSheet after =
        sheet_from_text("12", NULL, "{'grid':{'w':1},'clips':{'walk':{'frames':[2]}}}");
    Animation walk = start(before.sheet, "walk"), swing = start(before.sheet, "swing");
    animation_advance(&walk, before.sheet, 0.15, NULL);
    animation_advance(&swing, before.sheet, 0.25, NULL);
    assert_int_equal(animation_frame(&walk, after.sheet), 1);
    assert_int_equal(animation_frame(&swing, after.sheet), 0);
    assert_int_not_equal(animation_hash(&walk, 0), animation_hash(&swing, 0));
    loaded_sheet_free(&before);
    loaded_sheet_free(&after);
}

static void a_finished_clip_plays_on_if_a_reload_makes_it_loop(void **state) {
    (void)state;
    LoadedSheet before = swing_sheet();
    LoadedSheet after =
        sheet_from_text("1234", NULL, "{'grid':{'w':1},'clips':{'swing':{'from':1,'to':4}}}");
    Animation animation = start(before.sheet, "swing");
    animation_advance(&animation, before.sheet, 5, NULL);
    assert_true(animation.finished);
    animation_advance(&animation, after.sheet, 0.01, NULL);
    assert_false(animation.finished);
    assert_int_equal(animation_frame(&animation, after.sheet), 3);
    loaded_sheet_free(&before);
    loaded_sheet_free(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_comes_once_and_all_the_motion_at_any_speed),
        cmocka_unit_test(a_loop_raises_its_events_every_lap_and_none_while_stopped),
        cmocka_unit_test(a_value_picks_a_frame_and_time_leaves_it),
        cmocka_unit_test(it_carries_on_in_a_sheet_that_has_changed),
        cmocka_unit_test(a_finished_clip_plays_on_if_a_reload_makes_it_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
