#include "camera/rig.h"

#include "base/rng.h"

static void every_curve_matches_its_formula(void **state) {
    (void)state;
    CameraBlend custom = {.style = CAMERA_STYLE_CUSTOM};
    for (int i = 0; i < CAMERA_CURVE_SAMPLES; i++) {
        custom.samples[i] = (float)pow(i / (CAMERA_CURVE_SAMPLES - 1.0), 2);
    }
    for (int i = 0; i <= 100; i++) {
        double t = i / 100.0, t2 = t * t, t3 = t2 * t;
        const double expected[] = {
            [CAMERA_STYLE_CUT] = 1,
            [CAMERA_STYLE_LINEAR] = t,
            [CAMERA_STYLE_EASE_IN_OUT] = 3 * t2 - 2 * t3,
            [CAMERA_STYLE_EASE_IN] = 1.4 * t + 0.2 * t2 - 0.6 * t3,
            [CAMERA_STYLE_EASE_OUT] = 1.6 * t2 - 0.6 * t3,
            [CAMERA_STYLE_HARD_IN] = t3,
            [CAMERA_STYLE_HARD_OUT] = 1 - pow(1 - t, 3),
        };
        for (int style = 0; style < COUNT_OF(expected); style++) {
            CameraBlend blend = {.style = (CameraStyle)style};
            assert_near(camera_blend_weight(&blend, t), expected[style], 1e-12);
        }
        assert_near(camera_blend_weight(&custom, t), t2, 1e-4);
    }
}

static void the_highest_priority_wins_and_then_the_latest(void **state) {
    Rig *rig = *state;
    Handle high = rig_add_fixed(rig, 0, 15), first = rig_add_fixed(rig, 0, 10);
    Handle second = rig_add_fixed(rig, 0, 10);
    assert_int_equal(camera_winner(rig->brain), high);
    camera_set_active(rig->brain, high, false);
    camera_set_active(rig->brain, first, true);
    assert_int_equal(camera_winner(rig->brain), second);
    rig_ask_for(rig, first);
    assert_int_equal(camera_winner(rig->brain), first);
}

static double after_asking(Rig *rig, Handle camera, int ticks) {
    rig_ask_for(rig, camera);
    rig_wait(rig, ticks);
    return rig_centre(rig).x;
}

static void reversals_retrace_the_blend(void **state) {
    Rig *rig = *state;
    Handle a = rig_add_fixed(rig, 0, 0), b = rig_add_fixed(rig, 1, 0);
    assert_near(after_asking(rig, a, 1), 0, 0);
    assert_near(after_asking(rig, b, 30), 0.5, 1e-9);
    assert_near(after_asking(rig, a, 12), 0.3, 1e-9);
    assert_near(after_asking(rig, b, 6), 0.4, 1e-9);
    assert_near(after_asking(rig, b, 24), 0.8, 1e-9);
    assert_near(after_asking(rig, a, 6), 0.7, 1e-9);
}

static void a_return_takes_its_own_duration_times_the_progress(void **state) {
    Rig *rig = *state;
    Handle a = rig_add_fixed(rig, 0, 0), b = rig_add_fixed(rig, 1, 0);
    after_asking(rig, a, 1);
    after_asking(rig, b, 15);
    rig->blend.duration = 4;
    after_asking(rig, a, 59);
    assert_true(camera_blending(rig->brain));
    assert_near(after_asking(rig, a, 1), 0, 0);
    assert_false(camera_blending(rig->brain));
}

static void an_interrupted_blend_goes_on_as_the_source(void **state) {
    Rig *rig = *state;
    Handle a = rig_add_fixed(rig, 0, 0), b = rig_add_fixed(rig, 100, 0);
    Handle c = rig_add_fixed(rig, 1000, 0);
    after_asking(rig, a, 1);
    after_asking(rig, b, 30);
    assert_near(after_asking(rig, c, 15), 75 * 0.75 + 1000 * 0.25, 1e-6);
    assert_near(camera_live_weight(rig->brain), 0.25, 1e-9);
    assert_true(camera_on_screen(rig->brain, a));
    rig_wait(rig, 15);
    assert_false(camera_on_screen(rig->brain, a));
}

static void no_order_of_requests_moves_the_view_faster_than_the_blends(void **state) {
    Rig *rig = *state;
    Handle cameras[] = {rig_add_fixed(rig, 0, 0), rig_add_fixed(rig, 1, 0),
                        rig_add_fixed(rig, 0.3, 0)};
    Rng rng = {1};
    double before = after_asking(rig, cameras[0], 1);
    for (int tick = 0; tick < 200000; tick++) {
        if (rng_int(&rng, 0, tick / 200 % 12) == 0) {
            rig_ask_for(rig, cameras[rng_int(&rng, 0, 2)]);
        }
        rig_wait(rig, 1);
        // Blends that run over one another add their speeds, each scaled by its share.
        assert_near(rig_centre(rig).x, before, CAMERA_BLEND_DEPTH * TICK);
        before = rig_centre(rig).x;
    }
}

static void centre_and_size_mix_while_both_ends_follow(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    rig_add(rig, def, NULL);
    rig_wait(rig, 1);
    def.offset.x = 100;
    def.zoom = 2;
    rig_add(rig, def, NULL);
    rig_run(rig, 30, 60, 0);
    assert_near(rig_centre(rig).x, 30 + 50, 1e-6);
    assert_near(rig->brain->current.shot.size.x, 360, 1e-6);
}

static void a_removed_camera_is_blended_from_its_last_shot(void **state) {
    Rig *rig = *state;
    rig_add_fixed(rig, 0, 0);
    Handle removed = rig_add_fixed(rig, 100, 0);
    rig_wait(rig, 1);
    camera_remove(rig->brain, removed);
    rig_wait(rig, 15);
    assert_near(rig_centre(rig).x, 75, 1e-6);
}

static void a_cut_is_not_interpolated(void **state) {
    Rig *rig = *state;
    rig_add_fixed(rig, 240, 0);
    rig_wait(rig, 2);
    rig->blend.style = CAMERA_STYLE_CUT;
    rig_add_fixed(rig, 1240, 0);
    rig_wait(rig, 1);
    CameraFrame frame = {0.25, 1, 1, {0, 0}};
    assert_near(camera_present(&(CameraPresenter){0}, rig->brain, frame).rect.x, 1000, 0);
}

static void a_curve_that_overshoots_keeps_the_area_at_that_end(void **state) {
    (void)state;
    CameraShot wide = {.centre = {240, 135}, .size = {480, 270}, .bounds = {0, 0, 6400, 270}};
    CameraShot narrow = {.centre = {380, 135}, .size = {480, 270}, .bounds = {0, 0, 640, 270}};
    CameraShot past = camera_shot_mix(&wide, &narrow, 1.1);
    CameraShot before = camera_shot_mix(&narrow, &wide, -0.1);
    assert_near(camera_shot_confined(&past).x, 394, 1e-9);
    assert_near(camera_shot_confined(&before).x, 394, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_curve_matches_its_formula),
        rig_test(the_highest_priority_wins_and_then_the_latest),
        rig_test(reversals_retrace_the_blend),
        rig_test(a_return_takes_its_own_duration_times_the_progress),
        rig_test(an_interrupted_blend_goes_on_as_the_source),
        rig_test(no_order_of_requests_moves_the_view_faster_than_the_blends),
        rig_test(centre_and_size_mix_while_both_ends_follow),
        rig_test(a_removed_camera_is_blended_from_its_last_shot),
        rig_test(a_cut_is_not_interpolated),
        cmocka_unit_test(a_curve_that_overshoots_keeps_the_area_at_that_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
