#include "base/rng.h"
#include "scene.h"

enum { COLUMNS = 40, ROWS = 10, WORLDS = 60, TICKS = 400 };

static void write_random_map(Rng *rng, char *text) {
    static const char GROUND[] = "########..=/\\^", AIR[] = "..............#H";
    for (int row = 0; row < ROWS; row++) {
        const char *cells = row % 3 == 0 ? GROUND : AIR;
        int kinds = row % 3 == 0 ? COUNT_OF(GROUND) - 1 : COUNT_OF(AIR) - 1;
        for (int column = 0; column < COLUMNS; column++) {
            *text = cells[rng_int(rng, 0, kinds - 1)];
            if (column == 0 || column == COLUMNS - 1 || row == ROWS - 1) {
                *text = '#';
            }
            text++;
        }
        *text++ = '\n';
    }
    *text = '\0';
}

// A confined body never takes the shortcut, and in a world with no bounds is otherwise the same.
static void the_shortcut_goes_where_stepping_goes(void **state) {
    (void)state;
    Rng rng = {7};
    int shortcuts = 0;
    for (int world = 0; world < WORLDS; world++) {
        char map[(COLUMNS + 1) * ROWS + 1];
        write_random_map(&rng, map);
        Scene scene = scene_from_text(map);
        int x = (int)rng_int(&rng, 60, 560);
        Body *quick = add_body(&scene, x, 48, 12, 14), *stepped = add_body(&scene, x, 48, 12, 14);
        stepped->confined = true;
        double speed = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % 40 == 0) {
                speed = rng_between(&rng, -1, 1) * (double)rng_int(&rng, 0, 4) * 70;
                int w = (int)rng_int(&rng, 1, 30), h = (int)rng_int(&rng, 1, 30);
                physics_set_size(scene.world, quick, w, h);
                physics_set_size(scene.world, stepped, w, h);
            }
            quick->vx = stepped->vx = speed;
            run(&scene, 1);
            assert_memory_equal(&quick->at, &stepped->at, sizeof quick->at);
            assert_int_equal(quick->grounded, stepped->grounded);
            assert_int_equal(quick->wall, stepped->wall);
            shortcuts += quick->at.x >= quick->runway.first_x && quick->at.x < quick->runway.end_x;
        }
        scene_free(&scene);
    }
    assert_true(shortcuts > WORLDS * TICKS / 10);
}

static void a_runway_follows_the_floor_and_ends_before_a_wall(void **state) {
    (void)state;
    Scene scene = scene_from_text("......#...\n"
                                  "##########\n");
    Body *body = add_body(&scene, 80, 16, 12, 14);
    run(&scene, 1);
    body->vx = -60;
    run(&scene, 1);
    assert_true(body->runway.first_x <= -5 && body->runway.end_x > 80);
    for (int tick = 0; tick < 60; tick++) {
        body->vx = 60;
        run(&scene, 1);
    }
    assert_int_equal(body->at.x, 90);
    assert_int_equal(body->wall, 1);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortcut_goes_where_stepping_goes),
        cmocka_unit_test(a_runway_follows_the_floor_and_ends_before_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
