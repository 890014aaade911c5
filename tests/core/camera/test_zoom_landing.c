// A zoom that returns to 1 must end on the pixel grid without a visible step back.
#include "camera/rig.h"

#include "base/rng.h"

enum { SEEDS = 200, TICKS = 240 };

// How far a drawn edge of the view moved against the exact one, in pixels.
static double step_back(double drawn, double exact) {
    return drawn * exact < 0 ? fabs(drawn) : 0;
}

static double worst_step_back(Rect drawn, Rect drawn_before, Rect exact, Rect exact_before) {
    double dx = drawn.x - drawn_before.x, exact_dx = exact.x - exact_before.x;
    double dy = drawn.y - drawn_before.y, exact_dy = exact.y - exact_before.y;
    double dw = exact.w - exact_before.w, dh = exact.h - exact_before.h;
    return greater(greater(step_back(dx, exact_dx), step_back(dx + dw, exact_dx + dw)),
                   greater(step_back(dy, exact_dy), step_back(dy + dh, exact_dy + dh)));
}

static void expect_smooth_return(Rig *rig, int seed) {
    for (int tick = 0; tick < TICKS; tick++) {
        Rect drawn_before = camera_view(rig->brain, 1).rect;
        Rect exact_before = rect_of_shot(rig->brain->current.shot);
        rig_wait(rig, 1);
        double back = worst_step_back(camera_view(rig->brain, 1).rect, drawn_before,
                                      rect_of_shot(rig->brain->current.shot), exact_before);
        if (back > 0.1) {
            fail_msg("seed %d goes back %g px on tick %d", seed, back, tick);
        }
    }
    Rect view = camera_view(rig->brain, 1).rect;
    assert_true(view.w == 480 && view.x == floor(view.x) && view.y == floor(view.y));
    arena_destroy(rig->arena);
}

static CameraDef fixed_camera(Rng *rng, double zoom) {
    CameraDef def = camera_def_default();
    def.position = (Vec2){rng_between(rng, -20, 20), rng_between(rng, -20, 20)};
    def.zoom = zoom;
    return def;
}

static double random_zoom(Rng *rng) {
    return rng_int(rng, 0, 1) ? rng_between(rng, 1.1, 3) : rng_between(rng, 0.5, 0.9);
}

static void a_blend_back_to_zoom_1_has_no_last_step_back(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = {(uint64_t)seed};
        Rig rig = rig_make();
        rig_add(&rig, fixed_camera(&rng, random_zoom(&rng)), NULL);
        rig_wait(&rig, 2);
        rig.blend.style = (CameraStyle)rng_int(&rng, CAMERA_STYLE_LINEAR, CAMERA_STYLE_HARD_OUT);
        rig_add(&rig, fixed_camera(&rng, 1), NULL);
        expect_smooth_return(&rig, seed);
    }
}

static void a_damped_zoom_back_to_1_has_no_last_step_back(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng rng = {(uint64_t)seed};
        Rig rig = rig_make();
        CameraDef def = rig_tuned(&rig);
        def.zoom = random_zoom(&rng);
        def.zoom_damping = rng_between(&rng, 0.2, 1.5);
        Handle camera = rig_add(&rig, def, NULL);
        rig_run(&rig, 30, rng_between(&rng, -160, 160), rng_between(&rng, -160, 160));
        rig_wait(&rig, 240);
        camera_get(rig.brain, camera)->def.zoom = 1;
        expect_smooth_return(&rig, seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_back_to_zoom_1_has_no_last_step_back),
        cmocka_unit_test(a_damped_zoom_back_to_1_has_no_last_step_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
