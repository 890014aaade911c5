#include "camera/rig.h"

static void start(Rig *rig, CameraDef def) {
    rig_add(rig, def, NULL);
    rig_wait(rig, 1);
}

static void damping_leaves_one_percent_at_any_step(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.damping.x = 0.5;
    start(rig, def);
    for (int steps = 1; steps <= 72; steps++) {
        double goal = rig_centre(rig).x + 100;
        rig_place(rig, goal, 0);
        for (int i = 0; i < steps; i++) {
            camera_tick(rig->brain, 0.5 / steps, NULL, rig->sight);
        }
        assert_near(goal - rig_centre(rig).x, 1, 1e-6);
    }
}

static void look_ahead_eases_in_and_out(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.look_ahead = 80;
    start(rig, def);
    rig_run(rig, 1, -160, 0);
    assert_near(rig_centre(rig).x - rig_target(rig)->at.x, 0, 0.2);
    rig_run(rig, 60, -160, 0);
    assert_near(rig_centre(rig).x - rig_target(rig)->at.x, -80, 1e-9);
    rig_wait(rig, 1);
    assert_near(rig_centre(rig).x - rig_target(rig)->at.x, -80, 0.2);
    rig_wait(rig, 60);
    assert_near(rig_centre(rig).x - rig_target(rig)->at.x, 0, 1e-9);
}

static void the_dead_zone_ignores_small_moves(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.dead_zone.x = 0.25;
    start(rig, def);
    rig_run(rig, 59, 60, 0);
    assert_near(rig_centre(rig).x, 0, 0);
    rig_run(rig, 41, 60, 0);
    assert_near(rig_centre(rig).x, 40, 1e-6);
}

static void hard_limits_hold_undamped(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_tuned(rig);
    def.damping = (Vec2){30, 30};
    start(rig, def);
    rig_run(rig, 30, 3000, 3000);
    assert_near(rig_target(rig)->at.x - rig_centre(rig).x, 0.8 * 240, 1e-6);
    assert_near(rig_target(rig)->at.y - rig_centre(rig).y, 0.8 * 135, 1e-6);
}

static void hard_limits_give_way_to_an_offset_up_to_the_edge_of_the_view(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_tuned(rig);
    def.offset = (Vec2){1000, -120};
    def.damping = (Vec2){30, 30};
    start(rig, def);
    assert_near(rig_centre(rig).x, 240, 0);
    assert_near(rig_centre(rig).y, -120, 0);
    rig_run(rig, 30, 3000, -3000);
    assert_near(rig_centre(rig).x - rig_target(rig)->at.x, -0.8 * 240, 1e-6);
    assert_near(rig_centre(rig).y - rig_target(rig)->at.y, 0.8 * 135, 1e-6);
}

static void the_scroll_limit_caps_the_speed(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_rigid(rig);
    def.max_speed = 256;
    start(rig, def);
    rig_run(rig, 30, 1000, 0);
    assert_near(rig_centre(rig).x, 128, 1e-6);
}

static void platform_snapping_waits_for_a_landing(void **state) {
    Rig *rig = *state;
    CameraDef def = rig_tuned(rig);
    def.platform_snap = true;
    start(rig, def);
    rig_target(rig)->grounded = false;
    rig_run(rig, 30, 0, -96);
    assert_near(rig_centre(rig).y, -32, 0);
    rig_target(rig)->grounded = true;
    rig_wait(rig, 1);
    assert_near(rig_centre(rig).y, -32, 1);
    rig_wait(rig, 30);
    assert_near(rig_centre(rig).y, -32 - 48, 0.2);
    rig_target(rig)->grounded = false;
    rig_run(rig, 60, 0, 400);
    assert_near(rig_centre(rig).y, rig_target(rig)->at.y - 32, 30);
}

static bool wall_blocks(void *user, Vec2 from, Vec2 to) {
    (void)to;
    return from.x > *(const double *)user;
}

static void line_of_sight_takes_the_first_clear_centre(void **state) {
    Rig *rig = *state;
    double wall = 1000;
    rig->sight = (CameraSight){wall_blocks, &wall};
    CameraDef def = rig_rigid(rig);
    def.line_of_sight = true;
    def.offset = (Vec2){80, -60};
    start(rig, def);
    assert_near(rig_centre(rig).x, 80, 0);
    wall = 50;
    rig_wait(rig, 1);
    assert_near(rig_centre(rig).x, 76, 3);
    rig_wait(rig, 180);
    assert_near(rig_centre(rig).x, 40, 1e-3);
    assert_near(rig_centre(rig).y, -80, 1e-3);
    wall = -1;
    rig_wait(rig, 180);
    assert_near(vector_length(rig_centre(rig)), 0, 1e-3);
}

static void a_group_is_weighted_and_framed(void **state) {
    Rig *rig = *state;
    Handle other = camera_add_target(rig->brain);
    camera_get_target(rig->brain, other)->at.x = 400;
    CameraDef def = rig_rigid(rig);
    def.members[0].weight = 3;
    def.members[def.member_count++] = (CameraMember){other, 1, 20};
    def.frame = true;
    start(rig, def);
    assert_near(rig_centre(rig).x, 100, 1e-9);
    assert_near(rig->brain->current.shot.size.x, 640, 1e-9);
    camera_remove_target(rig->brain, other);
    rig_wait(rig, 1);
    assert_near(rig_centre(rig).x, 0, 0);
}

static double place_on_screen(const Rig *rig) {
    return rig_target(rig)->drawn.x - camera_view(rig->brain, 1).rect.x;
}

static void a_warp_or_a_new_origin_keeps_his_place_and_a_cut_clears_it(void **state) {
    Rig *rig = *state;
    rig_add(rig, rig_tuned(rig), &(CameraArea){.bounds = {-1000, -1000, 9000, 2000}});
    rig_run(rig, 240, 160, 0);
    double place = place_on_screen(rig);
    camera_warp(rig->brain, rig->target, (Vec2){5000, 0});
    for (int tick = 0; tick < 60; tick++) {
        if (tick == 30) {
            camera_shift(rig->brain, (Vec2){-20000, 64});
        }
        rig_run(rig, 1, 160, 0);
        assert_near(place_on_screen(rig), place, 0);
    }
    camera_cut(rig->brain);
    rig_run(rig, 1, 160, 0);
    assert_near(place_on_screen(rig), 240, 0);
}

static void shakes_never_feed_back(void **state) {
    Rig *rig = *state, calm = rig_make();
    start(rig, rig_tuned(rig));
    start(&calm, rig_tuned(&calm));
    int shaken = 0;
    for (int i = 0; i < 130; i++) {
        CameraShake shake = {(CameraShakeShape)(i % 5), 6, 0.4, {1, i % 3}, .seed = (uint64_t)i};
        if (i < 100) {
            camera_shakes_add(&rig->brain->shakes, shake);
        }
        rig_run(rig, 3, 160, 0);
        rig_run(&calm, 3, 160, 0);
        shaken += place_on_screen(rig) != place_on_screen(&calm);
        assert_near(camera_view(rig->brain, 0).rect.x, camera_view(calm.brain, 1).rect.x, 0);
    }
    assert_true(shaken > 50);
    assert_int_equal(camera_hash(rig->brain, 0), camera_hash(calm.brain, 0));
    assert_near(place_on_screen(rig), place_on_screen(&calm), 0);
    arena_destroy(calm.arena);
}

static double peak_of(CameraShake shake, int copies, Vec2 listener) {
    CameraShakes shakes = {0};
    for (int i = 0; i < copies; i++) {
        camera_shakes_add(&shakes, shake);
    }
    double peak = 0;
    while (shakes.count > 0) {
        peak = greater(peak, vector_length(camera_shakes_advance(&shakes, listener).free));
    }
    return peak;
}

static void shakes_reach_their_size_add_up_and_fade_with_distance(void **state) {
    (void)state;
    for (int shape = 0; shape <= CAMERA_SHAKE_NOISE; shape++) {
        CameraShake shake = {(CameraShakeShape)shape, 10, 0.5, .range = 200};
        double peak = peak_of(shake, 1, (Vec2){0, 0});
        assert_near(peak, 9, 1 + 1e-9);
        assert_near(peak_of(shake, 3, (Vec2){0, 0}), 3 * peak, 1e-9);
        assert_near(peak_of(shake, 1, (Vec2){100, 0}), peak / 2, 1e-9);
        assert_near(peak_of(shake, 1, (Vec2){0, 200}), 0, 0);
        assert_near(peak_of(shake, 500, (Vec2){0, 0}), CAMERA_SHAKE_LIMIT * peak, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(damping_leaves_one_percent_at_any_step),
        rig_test(look_ahead_eases_in_and_out),
        rig_test(the_dead_zone_ignores_small_moves),
        rig_test(hard_limits_hold_undamped),
        rig_test(hard_limits_give_way_to_an_offset_up_to_the_edge_of_the_view),
        rig_test(the_scroll_limit_caps_the_speed),
        rig_test(platform_snapping_waits_for_a_landing),
        rig_test(line_of_sight_takes_the_first_clear_centre),
        rig_test(a_group_is_weighted_and_framed),
        rig_test(a_warp_or_a_new_origin_keeps_his_place_and_a_cut_clears_it),
        rig_test(shakes_never_feed_back),
        cmocka_unit_test(shakes_reach_their_size_add_up_and_fade_with_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
