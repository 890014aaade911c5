// Misusing the camera stops a build that has assertions. The release build skips these.
#include "camera/brain.h"
#include "testing.h"

static CameraBrain *new_brain(void) {
    return camera_brain_create(arena_create(1 << 20), (Vec2){480, 270});
}

static void tick_backwards(void) {
    camera_tick(new_brain(), -1, NULL, (CameraSight){0});
}

static void follow_a_nan(void) {
    CameraBrain *brain = new_brain();
    camera_get_target(brain, camera_add_target(brain))->at.x = NAN;
    camera_tick(brain, 1, NULL, (CameraSight){0});
}

static void zoom_to_nothing(void) {
    CameraBrain *brain = new_brain();
    CameraDef def = camera_def_default();
    camera_get(brain, camera_add(brain, &def))->def.zoom = 0;
    camera_tick(brain, 1, NULL, (CameraSight){0});
}

static void misuse_is_asserted(void **state) {
    (void)state;
    expect_assertion(tick_backwards, "dt >= 0");
    expect_assertion(follow_a_nan, "vector_is_finite(target->at)");
    expect_assertion(zoom_to_nothing, "camera_def_is_valid");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(misuse_is_asserted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
