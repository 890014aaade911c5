// Misusing physics stops a build that has assertions. The release build skips these.
#include "scene.h"

static void add_a_body_with_no_width(void) {
    Scene scene = scene_from_text("#\n");
    physics_add_body(scene.world, 1, 0, 0, 0, 8);
}

static void step_at_a_speed_of_nan(void) {
    Scene scene = scene_from_text("#\n");
    add_body(&scene, 100, 0, 8, 8)->vx = NAN;
    run(&scene, 1);
}

static void move_without_telling_the_broadphase(void) {
    Scene scene = scene_from_text("#\n");
    add_body(&scene, 100, 0, 8, 8)->at.x += 200;
    run(&scene, 1);
}

static void move_a_removed_body(void) {
    Scene scene = scene_from_text("#\n");
    Handle handle = physics_add_body(scene.world, 1, 100, 0, 8, 8);
    Body *body = physics_body(scene.world, handle);
    physics_remove_body(scene.world, handle);
    physics_move(scene.world, body, 1, 0);
}

static void misuse_is_asserted(void **state) {
    (void)state;
    expect_assertion(add_a_body_with_no_width, "physics_size_is_valid");
    expect_assertion(step_at_a_speed_of_nan, "physics_world_is_valid");
    expect_assertion(move_without_telling_the_broadphase, "physics_world_is_valid");
    expect_assertion(move_a_removed_body, "physics_owns_body");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(misuse_is_asserted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
