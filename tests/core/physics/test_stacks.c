// Actors that block one another, when a solid carries or pushes them.
#include "physics/scene.h"

static Scene crate_scene(const char *rows) {
    Scene scene = scene_from_text(rows);
    physics_set_layer_rule(scene.world, 0, 0, LAYERS_BLOCK);
    return scene;
}

// Three side by side, two across those, and one on top.
static const struct {
    int x, y;
} PYRAMID[] = {{10, 100}, {20, 100}, {30, 100}, {15, 90}, {25, 90}, {20, 80}};

enum { CRATES = COUNT_OF(PYRAMID) };

static void ride_pyramid(BodyType type, int speed, int first) {
    Scene scene = crate_scene("");
    Body *lift = add_solid(&scene, type, (Box){-20, 100, 80, 8}), *crates[CRATES];
    for (int i = 0; i < CRATES; i++) {
        int place = (first + i) % CRATES;
        crates[place] = add_body(&scene, PYRAMID[place].x, PYRAMID[place].y, 10, 10);
    }
    for (int tick = 0; tick < 45; tick++) {
        int across = tick / 5 % 3 - 1, down = tick / 15 - 1;
        lift->vx = speed * across;
        lift->vy = speed * down * 0.7;
        assert_int_equal(run_counting(&scene, 1, PHYSICS_CRUSH), 0);
        for (int i = 0; i < CRATES; i++) {
            assert_int_equal(crates[i]->at.x - lift->at.x, PYRAMID[i].x - 20);
            assert_int_equal(crates[i]->at.y - lift->at.y, PYRAMID[i].y - 108);
            assert_true(crates[i]->grounded);
            assert_true(crates[i]->lift.x == lift->vx && crates[i]->lift.y == lift->vy);
        }
    }
    scene_free(&scene);
}

static void a_stack_rides_a_lift_as_one_in_any_order_of_spawning(void **state) {
    (void)state;
    for (int speed = 20; speed < 4000; speed *= 3) {
        for (int first = 0; first < CRATES; first++) {
            ride_pyramid(BODY_SOLID, speed, first);
            ride_pyramid(BODY_PLATFORM, speed, first);
        }
    }
}

static void a_row_is_pushed_to_a_wall_where_the_nearest_is_crushed(void **state) {
    (void)state;
    Scene scene = crate_scene("......#\n#######");
    Body *far = add_body(&scene, 60, 16, 10, 10), *near = add_body(&scene, 30, 16, 10, 10);
    add_solid(&scene, BODY_SOLID, (Box){-24, 0, 40, 16})->vx = 120;
    assert_int_equal(run_counting(&scene, 30, PHYSICS_CRUSH), 0);
    assert_true(near->at.x == 81 && far->at.x == 91);
    assert_int_equal(run_counting(&scene, 1, PHYSICS_CRUSH), 1);
    assert_int_equal(scene.world->events[0].body, near->user);
    assert_true(near->at.x == 81 && far->at.x == 91);
    scene_free(&scene);
}

static void a_crate_that_is_pushed_up_a_slope_keeps_its_rider(void **state) {
    (void)state;
    Scene scene = crate_scene("\n\n.../####\n########");
    Body *crate = add_body(&scene, 30, 48, 16, 10), *rider = add_body(&scene, 32, 38, 6, 10);
    add_solid(&scene, BODY_SOLID, (Box){0, 0, 20, 48})->vx = 60;
    assert_int_equal(run_counting(&scene, 60, PHYSICS_CRUSH), 0);
    assert_true(crate->at.x == 88 && crate->at.y == 32);
    assert_true(rider->at.x == 90 && rider->at.y == 22);
    scene_free(&scene);
}

static void a_press_crushes_one_who_stands_on_a_crate(void **state) {
    (void)state;
    Scene scene = crate_scene("\n\n\n####");
    Body *crate = add_body(&scene, 30, 48, 16, 16), *rider = add_body(&scene, 30, 32, 6, 10);
    add_solid(&scene, BODY_SOLID, (Box){0, 0, 64, 20})->vy = 60;
    assert_int_equal(run_counting(&scene, 8, PHYSICS_CRUSH), 1);
    assert_true(crate->at.y == 48 && rider->at.y == 32 && rider->crushed);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stack_rides_a_lift_as_one_in_any_order_of_spawning),
        cmocka_unit_test(a_row_is_pushed_to_a_wall_where_the_nearest_is_crushed),
        cmocka_unit_test(a_crate_that_is_pushed_up_a_slope_keeps_its_rider),
        cmocka_unit_test(a_press_crushes_one_who_stands_on_a_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
