#include "physics/scene.h"

static const char HILLS[] = "\n\n\n"
                            "...../\\......ab#cd....\n"
                            "..../##\\...ab#####cd..\n"
                            "########################";

// Runs one way and back, and checks that nothing along the way is felt.
static void cross(Scene *scene, Body *body, int end_x, double speed) {
    int start_x = body->at.x, start_y = body->at.y;
    for (int direction = 1; direction >= -1; direction -= 2) {
        body->vx = speed * direction;
        while (direction > 0 ? body->at.x < end_x : body->at.x > start_x) {
            run(scene, 1);
            assert_true(body->grounded && body->wall == 0 && body->vx == speed * direction);
            assert_false(inside_wall(scene, body));
        }
    }
    assert_int_equal(body->at.y, start_y);
}

static void running_over_hills_stays_grounded_at_full_speed(void **state) {
    (void)state;
    Scene scene = scene_from_text(HILLS);
    const int speeds[] = {7, 60, 160, 400, 1000}, widths[] = {1, 2, 10, 13, 26};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        for (int j = 0; j < COUNT_OF(widths); j++) {
            cross(&scene, add_body(&scene, 32, 80, widths[j], 26), 350, speeds[i]);
            physics_remove_body(scene.world, pool_handle_at(&scene.world->bodies, 0));
        }
    }
    scene_free(&scene);
}

static int rise_of_jump(Scene *scene, Body *body) {
    int start = body->at.y, highest = start;
    body->vy = -240;
    for (int tick = 0; tick < 60; tick++) {
        run(scene, 1);
        highest = min_int(highest, body->at.y);
    }
    assert_int_equal(body->at.y, start);
    return start - highest;
}

static void a_slope_neither_creeps_nor_changes_a_jump(void **state) {
    (void)state;
    Scene scene = scene_from_text(HILLS);
    int flat = rise_of_jump(&scene, add_body(&scene, 32, 80, 10, 26));
    assert_int_equal(flat, 35);
    const int places[] = {70, 112, 190, 290};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Body *body = add_body(&scene, places[i], 40, 10, 26);
        run(&scene, 30);
        int y = body->at.y;
        run(&scene, 600);
        assert_true(y < 80 && body->at.y == y && body->at.x == places[i] && body->grounded);
        assert_int_equal(rise_of_jump(&scene, body), flat);
    }
    scene_free(&scene);
}

static void a_wedge_stops_a_body_and_lets_it_back_out(void **state) {
    (void)state;
    Scene scene = scene_from_text("######\n..../#\n.../##\n######");
    Body *body = add_body(&scene, 16, 48, 10, 26);
    for (int tick = 0; tick < 60; tick++) {
        body->vx = 160;
        run(&scene, 1);
        assert_false(inside_wall(&scene, body));
    }
    assert_true(body->wall == 1 && body->grounded && body->at.y == 42);
    body->vx = -160;
    run(&scene, 12);
    assert_true(body->at.y == 48 && body->vx == -160);
    scene_free(&scene);
}

static void a_jump_into_a_slope_keeps_its_speed_and_an_arrow_stops(void **state) {
    (void)state;
    Scene scene = scene_from_text(HILLS);
    Body *jumper = add_body(&scene, 58, 80, 10, 26), *arrow = add_body(&scene, 40, 72, 4, 2);
    jumper->vx = arrow->vx = 400;
    jumper->vy = -100;
    arrow->gravity = 0;
    arrow->follows_slopes = false;
    run(&scene, 8);
    assert_true(jumper->vx == 400 && arrow->vx == 0 && arrow->at.y == 72);
    scene_free(&scene);
}

static void slopes_drawn_by_hand_on_large_tiles_walk_smoothly(void **state) {
    (void)state;
    const Vec2 rising[] = {{0, 0}, {128.3, -126.9}, {127.1, 0.5}};
    const Vec2 falling[] = {{0, 0}, {0, 125.4}, {128, 125.4}};
    const TerrainShape shapes[] = {
        {TERRAIN_POLYGON, TERRAIN_SOLID, 0.5, 127.1, .points = rising, .point_count = 3},
        {TERRAIN_POLYGON, TERRAIN_SOLID, 0.4, 2.1, .points = falling, .point_count = 3},
        {TERRAIN_RECTANGLE, TERRAIN_SOLID, 0.3, 0.6, .w = 127.2, .h = 128},
    };
    TerrainBuilder *builder = terrain_begin();
    int grid = terrain_add_grid(builder, (TerrainGrid){-256, -128, 128, 128, 12, 3});
    const struct {
        int shape, column, row;
        unsigned flips;
    } cells[] = {{0, 1, 1, 0},
                 {0, 2, 0, 0},
                 {2, 2, 1, 0},
                 {2, 3, 0, 0},
                 {1, 4, 0, 0},
                 {2, 4, 1, 0},
                 {0, 5, 1, TERRAIN_FLIP_X},
                 {1, 7, 1, TERRAIN_FLIP_X},
                 {1, 8, 1, 0}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        TerrainTile tile = {128, 128, &shapes[cells[i].shape], 1, .flips = cells[i].flips};
        terrain_set(builder, grid, cells[i].column, cells[i].row,
                    terrain_shaped_tile(builder, &tile));
    }
    int block =
        terrain_shaped_tile(builder, &(TerrainTile){128, 128, &shapes[2], .shape_count = 1});
    for (int column = 0; column < 12; column++) {
        terrain_set(builder, grid, column, 2, block);
    }
    Scene scene = scene_of(terrain_built(builder));
    cross(&scene, add_body(&scene, -200, 128, 10, 26), 1100, 160);
    scene_free(&scene);
}

static Scene scene_with_hill(TerrainShapeType type, unsigned kinds, double height) {
    const Vec2 hill[] = {{0, 0}, {100, -height}, {140.4, -height - 0.7}, {250, 0}};
    TerrainBuilder *builder = terrain_begin();
    terrain_add_shape(builder,
                      &(TerrainShape){TERRAIN_RECTANGLE, TERRAIN_SOLID, 0, 200, .w = 500, .h = 9});
    terrain_add_shape(builder,
                      &(TerrainShape){type, kinds, 80.3, 200.2, .points = hill, .point_count = 4});
    return scene_of(terrain_built(builder));
}

static void free_shapes_near_45_degrees_walk_smoothly(void **state) {
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        for (int height = 20; height <= 108; height += 11) {
            Scene scene = scene_with_hill(kind & 1 ? TERRAIN_POLYLINE : TERRAIN_POLYGON,
                                          kind & 2 ? TERRAIN_ONE_WAY : TERRAIN_SOLID, height);
            Body *body = add_body(&scene, 30, 200, 10, 26);
            cross(&scene, body, 400, 160);
            body->vx = 60;
            run(&scene, 170);
            assert_near(body->at.y, 200 - height, 1);
            scene_free(&scene);
        }
    }
}

static void a_steep_face_is_a_wall(void **state) {
    (void)state;
    Scene scene = scene_with_hill(TERRAIN_POLYGON, TERRAIN_SOLID, 190);
    Body *body = add_body(&scene, 30, 200, 10, 26);
    for (int tick = 0; tick < 60; tick++) {
        body->vx = 160;
        run(&scene, 1);
    }
    assert_true(body->wall == 1 && body->at.y >= 197);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_over_hills_stays_grounded_at_full_speed),
        cmocka_unit_test(a_slope_neither_creeps_nor_changes_a_jump),
        cmocka_unit_test(a_wedge_stops_a_body_and_lets_it_back_out),
        cmocka_unit_test(a_jump_into_a_slope_keeps_its_speed_and_an_arrow_stops),
        cmocka_unit_test(slopes_drawn_by_hand_on_large_tiles_walk_smoothly),
        cmocka_unit_test(free_shapes_near_45_degrees_walk_smoothly),
        cmocka_unit_test(a_steep_face_is_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
