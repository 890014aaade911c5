#include "physics/scene.h"

static void a_rising_one_way_catches_a_falling_body(void **state) {
    (void)state;
    for (int speed = 1; speed <= 8; speed++) {
        for (int gap = 0; gap < 40; gap++) {
            Scene scene = scene_from_text("");
            Body *lift = add_solid(&scene, BODY_PLATFORM, (Box){0, 100, 32, 2});
            Body *body = add_body(&scene, 16, 100 - gap, 10, 26);
            lift->vy = -60 * speed;
            body->vy = 200;
            for (int tick = 0; tick < 30; tick++) {
                run(&scene, 1);
                assert_true(body->at.y <= body_box(lift).y);
                assert_true(tick < 12 || (body->at.y == body_box(lift).y && body->grounded));
            }
            scene_free(&scene);
        }
    }
}

static void a_lift_reverses_with_no_gap_and_a_jump_works_on_that_tick(void **state) {
    (void)state;
    for (BodyType type = BODY_SOLID; type <= BODY_PLATFORM; type++) {
        for (int speed = -500; speed <= 500; speed += 37) {
            Scene scene = scene_from_text("");
            Body *lift = add_solid(&scene, type, (Box){0, 100, 32, 8});
            Body *body = add_body(&scene, 10, 100, 10, 26);
            for (int tick = 0; tick < 50; tick++) {
                lift->vx = lift->vy = tick / 10 % 2 ? -speed : speed;
                run(&scene, 1);
                assert_true(body->at.y == body_box(lift).y && body->grounded);
                assert_int_equal(body->at.x - lift->at.x, -6);
                assert_true(body->lift.x == lift->vx && body->lift.y == lift->vy);
            }
            lift->vy = -speed;
            body->vy = -240;
            run(&scene, 1);
            assert_true(body->at.y < body_box(lift).y && !body->grounded && body->vy < -220);
            scene_free(&scene);
        }
    }
}

static void a_sideways_push_leaves_a_fall_alone(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    Body *wall = add_solid(&scene, BODY_SOLID, (Box){0, -50, 16, 900});
    Body *pushed = add_body(&scene, 24, 0, 10, 26), *alone = add_body(&scene, 900, 0, 10, 26);
    wall->vx = 130;
    for (int tick = 0; tick < 60; tick++) {
        run(&scene, 1);
        assert_true(pushed->at.y == alone->at.y && pushed->vy == alone->vy && pushed->vx == 0);
    }
    assert_int_equal(pushed->at.x, 130 + 16 + 5);
    scene_free(&scene);
}

static void a_closing_solid_crushes_once_and_an_exact_fit_survives(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n\n\n####");
    Body *press = add_solid(&scene, BODY_SOLID, (Box){0, -32, 64, 40});
    Body *body = add_body(&scene, 32, 64, 10, 26);
    press->vy = 60;
    assert_int_equal(run_counting(&scene, 30, PHYSICS_CRUSH), 0);
    assert_int_equal(press->at.y, body_box(body).y);
    run(&scene, 1);
    assert_int_equal(count_events(&scene, PHYSICS_CRUSH), 1);
    assert_true(scene.world->events[0].body == body->user &&
                scene.world->events[0].other == press->user);
    assert_int_equal(run_counting(&scene, 25, PHYSICS_CRUSH), 0);
    assert_true(body->at.x == 32 && body->at.y == 64);
    press->vy = -60;
    assert_int_equal(run_counting(&scene, 40, PHYSICS_CRUSH), 0);
    press->vy = 6000;
    assert_int_equal(run_counting(&scene, 3, PHYSICS_CRUSH), 1);
    scene_free(&scene);
}

static void two_solids_that_close_on_a_body_crush_it_once(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n\n########");
    add_solid(&scene, BODY_SOLID, (Box){0, 0, 40, 32})->vx = 100;
    add_solid(&scene, BODY_SOLID, (Box){88, 0, 40, 32})->vx = -100;
    add_body(&scene, 60, 32, 10, 26);
    assert_int_equal(run_counting(&scene, 15, PHYSICS_CRUSH), 1);
    scene_free(&scene);
}

static void a_tight_cage_moves_without_crushing(void **state) {
    (void)state;
    for (int speed = -3000; speed <= 3000; speed += 135) {
        for (int roof_first = 0; roof_first <= 1; roof_first++) {
            Scene scene = scene_from_text("");
            Body *first = add_solid(&scene, BODY_SOLID, (Box){0, roof_first ? 66 : 100, 32, 8});
            Body *second = add_solid(&scene, BODY_SOLID, (Box){0, roof_first ? 100 : 66, 32, 8});
            Body *body = add_body(&scene, 16, 100, 10, 26);
            first->vy = second->vy = speed;
            assert_int_equal(run_counting(&scene, 30, PHYSICS_CRUSH), 0);
            assert_int_equal(body->at.y, body_box(roof_first ? second : first).y);
            scene_free(&scene);
        }
    }
}

static void a_wall_holder_rides_in_every_direction(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    Body *wall = add_solid(&scene, BODY_SOLID, (Box){20, 0, 16, 64});
    Body *body = add_body(&scene, 15, 20, 10, 26);
    body->gravity = 0;
    body->holding = 1;
    for (int way = 0; way < 9; way++) {
        int across = way % 3 - 1, down = way / 3 - 1;
        wall->vx = 170 * across;
        wall->vy = 95 * down;
        run(&scene, 7);
        assert_true(body->at.x - wall->at.x == -13 && body->at.y - wall->at.y == -44);
    }
    scene_free(&scene);
}

static void a_wall_scrapes_a_rider_off_and_a_roof_presses_one_through_a_platform(void **state) {
    (void)state;
    Scene scene = scene_from_text("...#\n...#");
    Body *lift = add_solid(&scene, BODY_SOLID, (Box){0, 32, 32, 8});
    Body *rider = add_body(&scene, 16, 32, 10, 26);
    Body *platform = add_solid(&scene, BODY_PLATFORM, (Box){48, 100, 16, 4});
    Body *other = add_body(&scene, 56, 100, 10, 10);
    lift->vx = 240;
    platform->vy = -60;
    assert_int_equal(run_counting(&scene, 70, PHYSICS_CRUSH), 0);
    assert_true(rider->at.x == 43 && rider->at.y > 40 && other->at.y > body_box(platform).y);
    scene_free(&scene);
}

static void a_solid_that_is_placed_or_resized_carries_and_pushes(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    Body *solid = add_solid(&scene, BODY_SOLID, (Box){0, 100, 32, 8});
    Body *body = add_body(&scene, 16, 100, 10, 26);
    physics_set_position(scene.world, solid, 26, 118);
    run(&scene, 1);
    assert_true(body->at.x == 26 && body->at.y == 110 && body->grounded);
    physics_set_size(scene.world, solid, 32, 30);
    run(&scene, 1);
    assert_true(body->at.y == 88 && body->grounded);
    physics_teleport(scene.world, solid, 200, 118);
    run(&scene, 1);
    assert_true(body->at.x == 26 && !body->grounded);
    scene_free(&scene);
}

static void a_body_drops_through_a_moving_platform(void **state) {
    (void)state;
    for (int speed = -400; speed <= 400; speed += 70) {
        Scene scene = scene_from_text("");
        Body *lift = add_solid(&scene, BODY_PLATFORM, (Box){0, 100, 32, 8});
        Body *body = add_body(&scene, 16, 100, 10, 26);
        lift->vy = speed;
        run(&scene, 5);
        assert_true(physics_drop_through(scene.world, body));
        run(&scene, 20);
        assert_true(body->at.y > lift->at.y);
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rising_one_way_catches_a_falling_body),
        cmocka_unit_test(a_lift_reverses_with_no_gap_and_a_jump_works_on_that_tick),
        cmocka_unit_test(a_sideways_push_leaves_a_fall_alone),
        cmocka_unit_test(a_closing_solid_crushes_once_and_an_exact_fit_survives),
        cmocka_unit_test(two_solids_that_close_on_a_body_crush_it_once),
        cmocka_unit_test(a_tight_cage_moves_without_crushing),
        cmocka_unit_test(a_wall_holder_rides_in_every_direction),
        cmocka_unit_test(a_wall_scrapes_a_rider_off_and_a_roof_presses_one_through_a_platform),
        cmocka_unit_test(a_solid_that_is_placed_or_resized_carries_and_pushes),
        cmocka_unit_test(a_body_drops_through_a_moving_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
