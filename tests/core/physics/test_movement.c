#include "base/buffer.h"
#include "physics/scene.h"

static Scene scene_repeating(const char *first, const char *repeated, int count) {
    Buffer rows = {0};
    buffer_printf(&rows, "%s", first);
    for (int i = 0; i < count; i++) {
        buffer_printf(&rows, "%s", repeated);
    }
    Scene scene = scene_from_text(rows.data);
    buffer_free(&rows);
    return scene;
}

static int sixteenths(int count) {
    return count * (PHYSICS_SUBPIXELS / 16);
}

static void whole_speeds_cover_exact_distances(void **state) {
    (void)state;
    Scene scene = scene_repeating("\n\n", "#", 40);
    Body *body = add_body(&scene, 300, 32, 10, 26);
    for (int direction = -1; direction <= 1; direction += 2) {
        for (int offset = -7; offset <= 7; offset++) {
            physics_teleport(scene.world, body, 300, 32);
            body->at.remainder_x = sixteenths(offset);
            body->vx = 160 * direction;
            run(&scene, 60);
            assert_int_equal(body->at.x, 300 + 160 * direction);
            assert_true(body->vx == 160 * direction);
            body->vx = -400 * direction;
            run(&scene, 12);
            assert_int_equal(body->at.x, 300 + 80 * direction);
        }
    }
    scene_free(&scene);
}

static void crossing_flat_tiles_never_snags(void **state) {
    (void)state;
    Scene scene = scene_repeating("\n\n", "#", 204);
    Body *body = add_body(&scene, 16, 32, 10, 26);
    for (int offset = -8; offset <= 8; offset++) {
        physics_teleport(scene.world, body, 16, 32);
        body->at.remainder_x = sixteenths(offset);
        body->vx = 163;
        while (body->at.x < 201 * 16) {
            run(&scene, 1);
            assert_true(body->grounded && body->wall == 0 && body->vx == 163 && body->at.y == 32);
        }
    }
    scene_free(&scene);
}

static void sliding_down_a_tiled_wall_never_snags(void **state) {
    (void)state;
    Scene scene = scene_repeating("", ".#\n", 204);
    Body *body = add_body(&scene, 11, 32, 10, 26);
    body->max_fall = 400;
    for (int offset = -8; offset <= 8; offset++) {
        physics_teleport(scene.world, body, 11, 32);
        body->at.remainder_y = sixteenths(offset);
        body->vy = 0;
        for (double before = 0; body->at.y < 201 * 16;) {
            body->vx = offset % 2 ? 160 : 0;
            run(&scene, 1);
            assert_true(!body->grounded && body->vy >= before && body->at.x == 11);
            assert_int_equal(body->wall, offset % 2 != 0);
            before = body->vy;
        }
    }
    scene_free(&scene);
}

static void a_slow_push_feels_the_wall_on_every_tick(void **state) {
    (void)state;
    Scene scene = scene_from_text("..#\n..#\n###");
    Body *body = add_body(&scene, 27, 32, 10, 26);
    for (int tick = 0; tick < 20; tick++) {
        body->vx = 3;
        run(&scene, 1);
        assert_true(body->wall == 1 && body->vx == 0);
    }
    run(&scene, 1);
    assert_int_equal(body->wall, 0);
    scene_free(&scene);
}

static void grounded_is_right_at_spawn_and_without_gravity(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n##");
    Body *standing = add_body(&scene, 16, 32, 9, 20), *hovering = add_body(&scene, 16, 31, 9, 20);
    standing->gravity = hovering->gravity = 0;
    for (int tick = 0; tick < 3; tick++) {
        assert_true(standing->grounded && !hovering->grounded);
        run(&scene, 1);
    }
    physics_set_position(scene.world, standing, 36, 32);
    assert_false(standing->grounded);
    scene_free(&scene);
}

static void a_corner_is_no_contact(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n..#");
    physics_set_layer_rule(scene.world, 0, 0, LAYERS_BLOCK);
    Body *body = add_body(&scene, 27, 32, 10, 10);
    Body *other = add_body(&scene, 17, 22, 10, 10);
    body->gravity = other->gravity = 0;
    assert_int_equal(run_counting(&scene, 1, PHYSICS_TOUCH), 0);
    assert_false(body->grounded || other->grounded);
    body->vx = 60;
    run(&scene, 1);
    assert_true(body->wall == 0 && body->at.x == 28 && body->grounded);
    scene_free(&scene);
}

static void a_small_box_lands_exactly_at_any_speed(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n.#.=");
    Body *body = add_body(&scene, 0, 0, 2, 2);
    for (int speed = 1; speed <= 1000; speed += speed < 200 ? 1 : 100) {
        for (int x = 24; x <= 56; x += 32) {
            physics_teleport(scene.world, body, x, -400);
            body->vy = body->max_fall = speed * 60;
            run(&scene, 432 / speed + 2);
            assert_true(body->at.y == 32 && body->grounded && body->vy == 0);
        }
    }
    scene_free(&scene);
}

static void a_fast_body_follows_its_line_and_not_its_bounds(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n.....#\n\n\n\n.#");
    Body *body = add_body(&scene, 4, 8, 4, 4);
    body->gravity = 0;
    body->vx = body->vy = 6000;
    run(&scene, 1);
    assert_true(body->at.x == 104 && body->at.y == 108 && body->wall == 0);
    scene_free(&scene);
}

static void a_jump_that_peaks_short_of_a_one_way_falls_back(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n===\n\n\n###");
    Body *body = add_body(&scene, 24, 33, 10, 26);
    for (int tick = 0; tick < 40; tick++) {
        body->vx = tick < 10 ? 30 : 0;
        run(&scene, 1);
        assert_true(body->at.y >= 33 && body->grounded == (body->at.y == 80));
    }
    assert_int_equal(body->at.y, 80);
    scene_free(&scene);
}

static void one_pixel_of_a_one_way_is_enough_to_land(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n..=");
    Body *body = add_body(&scene, 0, 0, 10, 26);
    for (int height = 1; height < 100; height++) {
        const int places[] = {27, 28, 52, 53};
        for (int i = 0; i < COUNT_OF(places); i++) {
            physics_teleport(scene.world, body, places[i], 32 - height);
            body->vy = 0;
            run(&scene, 40);
            assert_int_equal(body->at.y == 32, i == 1 || i == 2);
        }
    }
    scene_free(&scene);
}

static void jumping_through_a_one_way_along_a_wall_never_grounds_inside_it(void **state) {
    (void)state;
    Scene scene = scene_from_text("..#\n..#\n..#\n==#\n..#\n..#\n###");
    Body *body = add_body(&scene, 27, 96, 10, 26);
    for (int speed = 200; speed < 340; speed++) {
        physics_teleport(scene.world, body, 27, 96);
        body->vy = -speed;
        int highest = 96;
        for (int tick = 0; tick < 60; tick++) {
            body->vx = 160;
            run(&scene, 1);
            highest = min_int(highest, body->at.y);
            assert_true(!body->grounded || body->at.y == 48 || body->at.y == 96);
        }
        assert_int_equal(body->at.y, highest <= 48 ? 48 : 96);
    }
    scene_free(&scene);
}

static void dropping_goes_through_one_floor_at_a_time(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n=\n=\nH\nH\n#");
    Body *body = add_body(&scene, 8, 32, 10, 26);
    const int floors[] = {48, 64, 96};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        assert_true(physics_drop_through(scene.world, body));
        assert_false(body->grounded);
        run(&scene, 30);
        assert_int_equal(body->at.y, floors[i]);
    }
    assert_false(physics_drop_through(scene.world, body));
    assert_true(body->grounded);
    scene_free(&scene);
}

static void a_nudge_slips_round_a_near_corner_only(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n#\n\n\n\n###");
    Body *body = add_body(&scene, 0, 0, 10, 26);
    body->nudge_up = 5;
    for (int overlap = 1; overlap <= 6; overlap++) {
        physics_teleport(scene.world, body, 21 - overlap, 80);
        body->vy = -240;
        run(&scene, 15);
        assert_int_equal(body->at.x, overlap <= 5 ? 21 : 15);
        assert_int_equal(body->at.y < 58, overlap <= 5);
    }
    body->gravity = body->vy = 0;
    body->nudge_side = 5;
    physics_teleport(scene.world, body, -20, 20);
    body->vx = 400;
    run(&scene, 6);
    assert_true(body->at.x == 20 && body->at.y == 16);
    scene_free(&scene);
}

static void drag_bounce_mass_and_locks_apply(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n\n\n\n\n\n\n####");
    Body *dragged = add_body(&scene, 0, 0, 4, 4), *ball = add_body(&scene, 32, 28, 4, 4);
    Body *locked = add_body(&scene, 32, 28, 4, 4);
    dragged->gravity = 0;
    dragged->drag = 1;
    dragged->mass = 4;
    body_apply_impulse(dragged, (Vec2){400, 0});
    ball->bounce = 0.5;
    locked->lock_y = true;
    int highest = 128;
    for (int tick = 0; tick < 60; tick++) {
        run(&scene, 1);
        highest = ball->vy < 0 ? min_int(highest, ball->at.y) : highest;
    }
    assert_near(dragged->vx, 100 * maths_exp(-1), 1e-9);
    assert_near(128 - highest, 25, 3);
    run(&scene, 120);
    assert_true(ball->grounded && ball->vy == 0 && locked->at.y == 28);
    scene_free(&scene);
}

static void time_can_slow_and_stop(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n########");
    Body *body = add_body(&scene, 8, 32, 10, 26);
    body->vx = 160;
    for (int tick = 0; tick < 60; tick++) {
        assert_true(physics_step(scene.world, 0.25 / TICKS_PER_SECOND));
        assert_true(physics_step(scene.world, 0));
        assert_true(body->grounded && body->previous.x == body->at.x);
    }
    assert_int_equal(body->at.x, 48);
    scene_free(&scene);
}

static void a_confined_body_stays_in_bounds_and_others_stay_in_range(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    scene.world->bounds = (Box){0, 0, 100, 100};
    Body *kept = add_body(&scene, 50, 50, 10, 10), *lost = add_body(&scene, 50, 50, 10, 10);
    kept->confined = true;
    kept->vx = -500;
    lost->vx = 1e300;
    lost->gravity = 1e300;
    run(&scene, 9000);
    assert_true(kept->at.x == 5 && kept->at.y == 100);
    assert_true(lost->at.x == PHYSICS_MAX_COORDINATE && lost->at.y == PHYSICS_MAX_COORDINATE);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_speeds_cover_exact_distances),
        cmocka_unit_test(crossing_flat_tiles_never_snags),
        cmocka_unit_test(sliding_down_a_tiled_wall_never_snags),
        cmocka_unit_test(a_slow_push_feels_the_wall_on_every_tick),
        cmocka_unit_test(grounded_is_right_at_spawn_and_without_gravity),
        cmocka_unit_test(a_corner_is_no_contact),
        cmocka_unit_test(a_small_box_lands_exactly_at_any_speed),
        cmocka_unit_test(a_fast_body_follows_its_line_and_not_its_bounds),
        cmocka_unit_test(a_jump_that_peaks_short_of_a_one_way_falls_back),
        cmocka_unit_test(one_pixel_of_a_one_way_is_enough_to_land),
        cmocka_unit_test(jumping_through_a_one_way_along_a_wall_never_grounds_inside_it),
        cmocka_unit_test(dropping_goes_through_one_floor_at_a_time),
        cmocka_unit_test(a_nudge_slips_round_a_near_corner_only),
        cmocka_unit_test(drag_bounce_mass_and_locks_apply),
        cmocka_unit_test(time_can_slow_and_stop),
        cmocka_unit_test(a_confined_body_stays_in_bounds_and_others_stay_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
