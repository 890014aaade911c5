#include "stage.h"

#include "assets/media.h"

// Two frames of 2 x 1. The second frame of "lunge" raises an event and moves 1.25 px.
static Handle add_animated(Stage *stage, int x) {
    AssetId sheet = stage_sheet(
        stage, "rgb#",
        "{\"grid\":{\"w\":2,\"h\":1},\"clips\":{"
        "\"lunge\":{\"frames\":[1,2],\"events\":{\"2\":\"hit\"},\"motion\":{\"2\":{\"x\":1.25}}},"
        "\"idle\":{\"frames\":[1]}}}");
    Handle handle = stage_add(stage, (Box){x, 0, 2, 1}, COLOR_WHITE);
    look_reset(stage->scene, looks_get(stage->scene, handle), sheet, false);
    return handle;
}

static void a_look_with_no_sheet_is_its_box_unless_it_draws_itself_or_is_hidden(void **state) {
    Stage *stage = *state;
    stage_add(stage, (Box){1, 1, 3, 2}, RED);
    looks_get(stage->scene, stage_add(stage, (Box){5, 0, 1, 1}, RED))->draws_itself = true;
    looks_get(stage->scene, stage_add(stage, (Box){6, 0, 1, 1}, RED))->style.visible = false;
    assert_shows(stage, "11111111 1rrr1111 1rrr1111 11111111");
}

static void looks_are_drawn_by_layer_then_order_then_y_then_age(void **state) {
    Stage *stage = *state;
    static const Depth red_depths[] = {
        {FRONT, -5, 0}, {ENTITIES, 1, 0}, {TREES, 0, 0}, {ENTITIES, 0, 0}};
    for (int x = 0; x < COUNT_OF(red_depths); x++) {
        looks_get(stage->scene, stage_add(stage, (Box){x, 0, 1, 2}, RED))->style.depth =
            red_depths[x];
        Look *green = looks_get(stage->scene, stage_add(stage, (Box){x, 0, 1, 1}, GREEN));
        green->style.depth.layer = x == 2 ? TREES : ENTITIES;
    }
    assert_shows(stage, "rrrg1111 rrrr1111 11111111 11111111");
}

static void a_frame_between_ticks_shows_a_look_between_its_places(void **state) {
    Stage *stage = *state;
    stage_body(stage, stage_add(stage, (Box){0, 0, 1, 1}, RED))->at.x += 4;
    assert_canvas(stage_frame(stage, (FrameRequest){.fraction = 0.5}),
                  "11r11111 11111111 11111111 11111111");
    assert_shows(stage, "1111r111 11111111 11111111 11111111");
}

static void a_look_goes_with_its_entity_but_a_frozen_copy_stays(void **state) {
    Stage *stage = *state;
    Scene *scene = stage->scene;
    Handle handle = stage_add(stage, (Box){0, 0, 1, 1}, RED);
    look_freeze(scene, looks_get(scene, handle), (Vec2){3, 1});
    physics_remove_body(scene->links.physics, looks_get(scene, handle)->entity);
    assert_null(looks_get(scene, handle));
    assert_shows(stage, "11111111 111r1111 11111111 11111111");
    looks_remove(scene, handle);
    looks_age(scene, 0);
    assert_int_equal(scene->looks.count, 0);
}

static void a_flash_lasts_its_seconds(void **state) {
    Stage *stage = *state;
    Handle handle = stage_add(stage, (Box){0, 0, 1, 1}, RED);
    look_flash(stage->scene, looks_get(stage->scene, handle), BLUE, 0.1);
    for (int tick = 0; tick < 6; tick++) {
        assert_shows(stage, "b1111111 11111111 11111111 11111111");
        looks_age(stage->scene, 1.0 / 60);
    }
    assert_shows(stage, "r1111111 11111111 11111111 11111111");
}

static void a_sprite_starts_idle_and_is_mirrored_with_its_offset(void **state) {
    Stage *stage = *state;
    Look *look = looks_get(stage->scene, add_animated(stage, 3));
    assert_int_equal(look->animation.key, clip_key("idle"));
    look->style.offset.x = 2;
    assert_shows(stage, "11111rg1 11111111 11111111 11111111");
    stage->facing = -1;
    assert_shows(stage, "1gr11111 11111111 11111111 11111111");
    look->style.mirror = false;
    assert_shows(stage, "11111rg1 11111111 11111111 11111111");
}

static void count_hit(void *count, Handle look, const char *name) {
    assert_true(look != 0);
    assert_string_equal(name, "hit");
    ++*(int *)count;
}

static void a_clip_raises_its_events_and_carries_fractions_of_its_motion(void **state) {
    Stage *stage = *state;
    Handle handle = add_animated(stage, 10);
    Look *look = looks_get(stage->scene, handle);
    const Sheet *sheet = assets_sheet(stage->scene->links.assets, look->sheet);
    int hits = 0;
    stage->facing = -1;
    for (int tick = 0; tick < 4 * 12; tick++) {
        look_play(look, sheet, sheet_clip(sheet, clip_key("lunge")), false);
        looks_animate(stage->scene, 1.0 / 60, (LookListener){count_hit, &hits});
    }
    assert_int_equal(hits, 4);
    assert_int_equal(stage_body(stage, handle)->at.x, 11 - 5);
}

static void an_after_image_lies_behind_its_look_until_its_life_ends(void **state) {
    Stage *stage = *state;
    const Look *look = looks_get(stage->scene, add_animated(stage, 2));
    look_emit_after_image(stage->scene, look, (AfterImage){{2, 1}, {0.1, 0.1}, 1, BLUE});
    assert_shows(stage, "1brg1111 11111111 11111111 11111111");
    scene_step_particles_and_time(stage->scene, 0.2);
    assert_shows(stage, "11rg1111 11111111 11111111 11111111");
}

static void an_after_image_is_stretched_as_its_look_is(void **state) {
    Stage *stage = *state;
    Look *look = looks_get(stage->scene, add_animated(stage, 5));
    look->style.scale = (Vec2){2, 1};
    look_emit_after_image(stage->scene, look, (AfterImage){{2, 3}, {0.1, 0.1}, 1, BLUE});
    assert_shows(stage, "1111rrgg 11111111 bbbb1111 11111111");
}

static void a_lamp_that_crossed_once_can_be_left_behind_at_the_next_crossing(void **state) {
    Stage *stage = *state;
    Scene *scene = stage->scene;
    Handle look = stage_add(stage, (Box){1, 1, 2, 2}, RED);
    assert_int_equal(lights_set(scene, (Lamp){.look = look}), LAMP_SET);
    lights_keep(scene, look);
    lights_cross(scene, (Vec2){8, 0});
    assert_int_equal(scene->lights.left.count, 0);
    lights_cross(scene, (Vec2){-8, 0});
    assert_int_equal(scene->lights.left.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_look_with_no_sheet_is_its_box_unless_it_draws_itself_or_is_hidden),
        stage_test(looks_are_drawn_by_layer_then_order_then_y_then_age),
        stage_test(a_frame_between_ticks_shows_a_look_between_its_places),
        stage_test(a_look_goes_with_its_entity_but_a_frozen_copy_stays),
        stage_test(a_flash_lasts_its_seconds),
        stage_test(a_sprite_starts_idle_and_is_mirrored_with_its_offset),
        stage_test(a_clip_raises_its_events_and_carries_fractions_of_its_motion),
        stage_test(an_after_image_lies_behind_its_look_until_its_life_ends),
        stage_test(an_after_image_is_stretched_as_its_look_is),
        stage_test(a_lamp_that_crossed_once_can_be_left_behind_at_the_next_crossing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
