#include "stage.h"

static void fill(const Stage *stage, Rect rect, Color color) {
    draw_rect(stage->view->list, rect, color, SHAPE_FILLED);
}

// Green on the HUD's corner, then blue behind the entities.
static bool draw_hud_and_backdrop(Stage *stage, Error *error) {
    (void)error;
    view_set_depth(stage->view, stage->scene, (Depth){.layer = HUD_LAYER});
    fill(stage, (Rect){0, 0, 1, 1}, GREEN);
    view_set_depth(stage->view, stage->scene, (Depth){.layer = BACK});
    fill(stage, (Rect){0, 0, 3, 1}, BLUE);
    return true;
}

static void scripts_draw_among_the_looks_and_on_the_hud_unless_left_out(void **state) {
    Stage *stage = *state;
    stage_add(stage, (Box){0, 0, 2, 1}, RED);
    stage->script = draw_hud_and_backdrop;
    assert_shows(stage, "grb11111 11111111 11111111 11111111");
    assert_null(stage->view->list);
    assert_canvas(stage_frame(stage, (FrameRequest){.fraction = 1, .without_scripts = true}),
                  "rr111111 11111111 11111111 11111111");
}

static void a_requested_view_zooms_the_world_and_not_the_hud(void **state) {
    Stage *stage = *state;
    stage->script = draw_hud_and_backdrop;
    assert_canvas(stage_frame(stage, (FrameRequest){.fraction = 1, .view = {1, 0, 4, 2}}),
                  "gbbb1111 bbbb1111 11111111 11111111");
}

static bool draw_then_fail(Stage *stage, Error *error) {
    fill(stage, (Rect){1, 0, 1, 1}, BLUE);
    return error_set(error, "the script failed");
}

static void a_failed_pass_is_reported_and_the_frame_is_still_painted(void **state) {
    Stage *stage = *state;
    stage_add(stage, (Box){0, 0, 2, 1}, RED);
    stage->script = draw_then_fail;
    assert_false(view_compose(stage->view, stage->scene, (FrameRequest){.fraction = 1},
                              &stage->output, &stage->error));
    assert_string_equal(stage->error.text, "the script failed");
    assert_canvas(&stage->output, "rb111111 11111111 11111111 11111111");
}

// The first function marks the pixel under its entity's feet, and leaves the state changed.
static bool draw_two_functions(Stage *stage, Error *error) {
    (void)error;
    const Look *look = looks_get(stage->scene, stage->scene->looks.in_order[0]);
    view_begin_draw_function(stage->view, stage->scene, look);
    Vec2 feet = look_placement(stage->scene, look).feet;
    fill(stage, (Rect){feet.x, feet.y, 1, 1}, GREEN);
    stage->view->list->state.clip = (Box){0};
    view_begin_draw_function(stage->view, stage->scene, NULL);
    fill(stage, (Rect){7, 3, 1, 1}, BLUE);
    return true;
}

static void each_draw_function_starts_afresh_and_an_entitys_follows_its_sprite(void **state) {
    Stage *stage = *state;
    stage_body(stage, stage_add(stage, (Box){0, 0, 1, 1}, RED))->at.x += 4;
    stage->script = draw_two_functions;
    assert_canvas(stage_frame(stage, (FrameRequest){.fraction = 0.5}),
                  "11r11111 11g11111 11111111 1111111b");
}

static void drawing_changes_nothing_in_the_arena(void **state) {
    Stage *stage = *state;
    stage_add(stage, (Box){0, 0, 2, 1}, RED);
    Burst burst = burst_defaults();
    particles_emit(&stage->scene->particles, &burst);
    stage->script = draw_two_functions;
    ArenaSnapshot before = {0}, after = {0};
    assert_true(arena_save(stage->scene->links.arena, &before));
    stage_frame(stage, (FrameRequest){.fraction = 0.3, .screen_w = 40, .screen_h = 30});
    assert_true(arena_save(stage->scene->links.arena, &after));
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.bytes, after.bytes, before.size);
    arena_snapshot_free(&before);
    arena_snapshot_free(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(scripts_draw_among_the_looks_and_on_the_hud_unless_left_out),
        stage_test(a_requested_view_zooms_the_world_and_not_the_hud),
        stage_test(a_failed_pass_is_reported_and_the_frame_is_still_painted),
        stage_test(each_draw_function_starts_afresh_and_an_entitys_follows_its_sprite),
        stage_test(drawing_changes_nothing_in_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
