#include "physics/scene.h"

static Body *add_floater(Scene *scene, int x, int layer) {
    Body *body = add_body(scene, x, 14, 4, 4);
    body->gravity = 0;
    physics_set_layer(scene->world, body, layer);
    return body;
}

static void a_trigger_raises_enter_stay_and_exit(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    physics_add_trigger(scene.world, (Trigger){{10, 0, 2, 20}, 1, 77});
    add_floater(&scene, 7, 0)->vx = 60;
    add_floater(&scene, 7, 1)->vx = 60;
    const int expected[] = {-1,           PHYSICS_ENTER, PHYSICS_STAY, PHYSICS_STAY,
                            PHYSICS_STAY, PHYSICS_STAY,  PHYSICS_EXIT, -1};
    for (int tick = 0; tick < COUNT_OF(expected); tick++) {
        run(&scene, 1);
        assert_int_equal(scene.world->event_count, expected[tick] >= 0);
        if (expected[tick] >= 0) {
            PhysicsEvent event = scene.world->events[0];
            assert_true((int)event.type == expected[tick] && event.body == 1 && event.other == 77);
        }
    }
    scene_free(&scene);
}

static void speed_skips_nothing_and_a_teleport_meets_nothing(void **state) {
    (void)state;
    for (int teleport = 0; teleport <= 1; teleport++) {
        Scene scene = scene_from_text("....^");
        physics_set_layer_rule(scene.world, 0, 1, LAYERS_TOUCH);
        physics_add_trigger(scene.world, (Trigger){{100, 0, 1, 20}, 1, 0});
        Body *body = add_floater(&scene, 0, 0);
        add_floater(&scene, 150, 1);
        run(&scene, 1);
        if (teleport) {
            physics_teleport(scene.world, body, 266, 14);
        } else {
            body->vx = 16000;
        }
        run(&scene, 1);
        assert_int_equal(count_events(&scene, PHYSICS_HAZARD), !teleport);
        assert_int_equal(count_events(&scene, PHYSICS_TOUCH), !teleport);
        assert_int_equal(count_events(&scene, PHYSICS_ENTER), !teleport);
        run(&scene, 1);
        assert_int_equal(count_events(&scene, PHYSICS_EXIT), !teleport);
        assert_int_equal(scene.world->event_count, !teleport);
        scene_free(&scene);
    }
}

static void bodies_touch_when_they_cross_and_not_when_one_follows(void **state) {
    (void)state;
    Scene scene = scene_from_text("");
    physics_set_layer_rule(scene.world, 0, 0, LAYERS_TOUCH);
    Body *first = add_floater(&scene, 0, 0), *second = add_floater(&scene, 50, 0);
    first->vx = second->vx = 6000;
    assert_int_equal(run_counting(&scene, 3, PHYSICS_TOUCH), 0);
    second->vx = -6000;
    assert_int_equal(run_counting(&scene, 3, PHYSICS_TOUCH), 1);
    scene_free(&scene);
}

static void layers_masks_and_death_decide_who_is_blocked(void **state) {
    (void)state;
    for (int variant = 0; variant < 5; variant++) {
        Scene scene = scene_from_text("");
        physics_set_layer_rule(scene.world, 3, 31, variant == 1 ? LAYERS_PASS : LAYERS_BLOCK);
        Body *walker = add_floater(&scene, 0, 31), *post = add_floater(&scene, 20, 3);
        post->mask = variant == 2 ? 1 : post->mask;
        walker->dead = variant == 3;
        post->dead = variant == 4;
        walker->vx = 60;
        int touches = run_counting(&scene, 30, PHYSICS_TOUCH);
        assert_int_equal(walker->at.x, variant == 0 ? 16 : 30);
        assert_int_equal(touches > 0, variant == 0);
        scene_free(&scene);
    }
}

static void a_body_resting_in_a_hazard_keeps_feeling_it_until_it_dies(void **state) {
    (void)state;
    Scene scene = scene_from_text("^\n#");
    Body *body = add_body(&scene, 8, 16, 4, 4);
    assert_int_equal(run_counting(&scene, 5, PHYSICS_HAZARD), 5);
    body->dead = true;
    assert_int_equal(run_counting(&scene, 5, PHYSICS_HAZARD), 0);
    scene_free(&scene);
}

static void a_body_in_a_wall_goes_to_the_nearest_free_place_in_the_room(void **state) {
    (void)state;
    Scene scene = scene_from_text("#....\n#....\n#....\n#####");
    scene.world->bounds = (Box){0, 0, 80, 64};
    Body *sunk = add_body(&scene, 40, 63, 4, 4), *cornered = add_body(&scene, 3, 63, 4, 4);
    assert_int_equal(run_counting(&scene, 3, PHYSICS_FREED), 2);
    assert_true(sunk->at.x == 40 && sunk->at.y == 48 && sunk->grounded);
    assert_true(cornered->at.x == 18 && cornered->at.y == 48);
    assert_int_equal(physics_free_body(scene.world, sunk), PHYSICS_WAS_FREE);
    assert_int_equal(physics_free_body(scene.world, add_body(&scene, 40, 60, 200, 9)),
                     PHYSICS_STUCK);
    scene_free(&scene);
}

static void neighbours_collide_and_survive_a_shift_and_a_swap(void **state) {
    (void)state;
    Scene scene = scene_from_text("\n##");
    PlacedTerrain rooms[] = {{.terrain = scene.terrain}, {.terrain = scene.terrain, .x = 32}};
    assert_true(physics_set_terrains(scene.world, rooms, 2));
    physics_add_trigger(scene.world, (Trigger){{0, 0, 64, 16}, 1, 0});
    Body *body = add_body(&scene, 8, 16, 4, 4);
    body->vx = 60;
    run(&scene, 30);
    physics_shift(scene.world, -32, 100);
    assert_true(body->at.x == 6 && body->previous.x == 5 && body->previous.y == 116);
    assert_int_equal(run_counting(&scene, 10, PHYSICS_STAY), 10);
    assert_true(body->at.x == 16 && body->at.y == 116 && body->grounded);
    assert_true(
        physics_set_terrains(scene.world, &(PlacedTerrain){.terrain = scene.terrain, .y = 97}, 1));
    assert_int_equal(run_counting(&scene, 1, PHYSICS_FREED), 1);
    assert_int_equal(body->at.y, 113);
    scene_free(&scene);
}

// A hill whose top is at (64, 0), on a floor at 32.
static const char HILL[] = ".../\\\n"
                           "../##\\\n"
                           "########################\n";

static void a_path_over_a_hill_meets_what_is_on_it_and_not_what_is_under(void **state) {
    (void)state;
    for (int speed = 100; speed <= 16000; speed += 795) {
        for (int under = 0; under <= 1; under++) {
            Scene scene = scene_from_text(HILL);
            physics_set_layer_rule(scene.world, 0, 1, LAYERS_TOUCH);
            int y = under ? 31 : -1;
            physics_add_trigger(scene.world, (Trigger){{63, y - 2, 2, 2}, 1, 0});
            Body *walker = add_body(&scene, 10, 32, 4, 4), *coin = add_body(&scene, 64, y, 2, 2);
            physics_set_type(scene.world, coin, BODY_GHOST);
            coin->gravity = 0;
            physics_set_layer(scene.world, coin, 1);
            walker->vx = speed;
            int entries = 0, touches = 0;
            while (walker->at.x < 110) {
                entries += run_counting(&scene, 1, PHYSICS_ENTER);
                touches += count_events(&scene, PHYSICS_TOUCH);
            }
            assert_int_equal(entries, !under);
            assert_int_equal(touches > 0, !under);
            scene_free(&scene);
        }
    }
}

static void every_move_between_two_steps_is_swept(void **state) {
    (void)state;
    for (BodyType type = BODY_ACTOR; type <= BODY_GHOST; type++) {
        Scene scene = scene_from_text("");
        physics_set_layer_rule(scene.world, 0, 1, LAYERS_TOUCH);
        physics_add_trigger(scene.world, (Trigger){{300, 0, 1, 20}, 1, 0});
        physics_add_trigger(scene.world, (Trigger){{200, 100, 20, 20}, 1, 1});
        Body *body = add_floater(&scene, 0, 0);
        add_floater(&scene, 350, 1);
        physics_set_type(scene.world, body, type);
        physics_move(scene.world, body, 400, 0);
        physics_move(scene.world, body, 0, 200);
        physics_set_size(scene.world, body, 4, 3);
        physics_shift(scene.world, 1000, -500);
        run(&scene, 1);
        assert_int_equal(count_events(&scene, PHYSICS_TOUCH), 1);
        assert_int_equal(count_events(&scene, PHYSICS_ENTER), 1);
        assert_int_equal(scene.world->events[1].other, 0);
        physics_move(scene.world, body, -300, -150);
        physics_move(scene.world, body, 300, 150);
        run(&scene, 1);
        assert_int_equal(count_events(&scene, PHYSICS_ENTER), 1);
        scene_free(&scene);
    }
}

// One drops to the floor early in the step and slides on; the other creeps along.
static void two_moving_bodies_meet_along_their_bends(void **state) {
    (void)state;
    for (int aloft = 0; aloft <= 1; aloft++) {
        Scene scene = scene_from_text("\n\n\n################");
        physics_set_layer_rule(scene.world, 0, 1, LAYERS_TOUCH);
        Body *diver = add_floater(&scene, 0, 0), *other = add_floater(&scene, 100, 1);
        physics_teleport(scene.world, other, 100, aloft ? 31 : 48);
        diver->vx = diver->vy = 12000;
        other->vx = 60;
        assert_int_equal(run_counting(&scene, 1, PHYSICS_TOUCH), !aloft);
        scene_free(&scene);
    }
}

static void one_that_follows_another_over_a_hill_never_touches_it(void **state) {
    (void)state;
    for (int speed = 60; speed <= 9000; speed += 420) {
        Scene scene = scene_from_text(HILL);
        physics_set_layer_rule(scene.world, 0, 0, LAYERS_TOUCH);
        Body *first = add_body(&scene, 14, 32, 4, 20), *second = add_body(&scene, 10, 32, 4, 20);
        first->vx = second->vx = speed;
        while (second->at.x < 110) {
            assert_int_equal(run_counting(&scene, 1, PHYSICS_TOUCH), 0);
        }
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_raises_enter_stay_and_exit),
        cmocka_unit_test(speed_skips_nothing_and_a_teleport_meets_nothing),
        cmocka_unit_test(bodies_touch_when_they_cross_and_not_when_one_follows),
        cmocka_unit_test(layers_masks_and_death_decide_who_is_blocked),
        cmocka_unit_test(a_body_resting_in_a_hazard_keeps_feeling_it_until_it_dies),
        cmocka_unit_test(a_body_in_a_wall_goes_to_the_nearest_free_place_in_the_room),
        cmocka_unit_test(neighbours_collide_and_survive_a_shift_and_a_swap),
        cmocka_unit_test(a_path_over_a_hill_meets_what_is_on_it_and_not_what_is_under),
        cmocka_unit_test(every_move_between_two_steps_is_swept),
        cmocka_unit_test(two_moving_bodies_meet_along_their_bends),
        cmocka_unit_test(one_that_follows_another_over_a_hill_never_touches_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
