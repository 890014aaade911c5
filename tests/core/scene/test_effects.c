// Effects and canvases as a frame uses them.
#include "scene/stage.h"

static Pixel corner(Stage *stage) {
    return stage_frame(stage, (FrameRequest){.fraction = 1})->pixels[0];
}

static void a_grade_eases_and_can_turn_back(void **state) {
    Stage *stage = *state;
    stage_add(stage, (Box){0, 0, 2, 2}, RED);
    Effects dark = effects_none();
    dark.grade.red = 0;
    EasedEffects *eased = &stage->scene->effects;
    effects_ease_to(eased, dark, 1);
    assert_int_equal(corner(stage), RED);
    effects_step(eased, 0.5);
    assert_int_equal(corner(stage), 0xFF800000);
    effects_ease_to(eased, effects_none(), 1);
    assert_int_equal(corner(stage), 0xFF800000);
    effects_step(eased, 2);
    assert_int_equal(corner(stage), RED);
}

static void one_lut_gives_way_to_another(void **state) {
    (void)state;
    Effects first = effects_none(), second = effects_none();
    first.lut = (LutUse){1, 1};
    second.lut = (LutUse){2, 1};
    EasedEffects eased = {.to = first};
    effects_ease_to(&eased, second, 1);
    effects_step(&eased, 0.5);
    effects_ease_to(&eased, first, 1);
    Effects now = effects_now(&eased);
    assert_true(now.lut.id == 1 && now.lut.amount == 0.5);
    assert_true(now.fading_lut.id == 2 && now.fading_lut.amount == 0.5);
}

static void the_setting_tones_a_flash_down(void **state) {
    Stage *stage = *state;
    Handle look = stage_add(stage, (Box){0, 0, 2, 2}, RED);
    look_flash(stage->scene, looks_get(stage->scene, look), COLOR_WHITE, 1);
    assert_int_equal(corner(stage), COLOR_WHITE);
    stage->view->flashes = 0.2;
    assert_int_equal(corner(stage), 0xFFFF3333);
    stage->view->flashes = 0;
    assert_int_equal(corner(stage), RED);
}

static void a_canvas_is_masked_and_lasts_for_one_frame(void **state) {
    Stage *stage = *state;
    Canvases *canvases = &stage->view->canvases;
    Canvas *made[2];
    int64_t id;
    for (int i = 0; i < 2; i++) {
        assert_true(canvases_open(canvases, 4, 1, NULL, &id, &stage->error));
        made[i] = canvases_find(canvases, id);
        draw_rect(&made[i]->list, (Rect){i, 0, 3, 1}, i ? BLUE : RED, SHAPE_FILLED);
        assert_true(canvas_paint(made[i], &stage->error));
    }
    canvas_mask(made[0], made[1]);
    assert_canvas(&made[0]->image, ".rr.");
    corner(stage);
    assert_null(canvases_find(canvases, id));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_grade_eases_and_can_turn_back),
        cmocka_unit_test(one_lut_gives_way_to_another),
        stage_test(the_setting_tones_a_flash_down),
        stage_test(a_canvas_is_masked_and_lasts_for_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
