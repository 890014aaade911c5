#include "base/rng.h"
#include "physics/floor_cache.h"
#include "physics/footing.h"
#include "scene.h"

#include <stdlib.h>
#include <string.h>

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
            shortcuts +=
                quick->at.x >= quick->floor_cache.first_x && quick->at.x < quick->floor_cache.end_x;
        }
        scene_free(&scene);
    }
    assert_true(shortcuts > WORLDS * TICKS / 10);
}

enum { SIDE = 360 };

// Which pixels are solid, worked out apart from the terrain.
typedef struct Picture {
    bool solid[SIDE][SIDE];
} Picture;

static int pick(Rng *rng, int low, int high) {
    return (int)rng_int(rng, low, high);
}

static void paint(Picture *picture, Box box) {
    box = box_intersection(box, (Box){0, 0, SIDE, SIDE});
    for (int y = box.y; y < box.y + box.h; y++) {
        memset(&picture->solid[y][box.x], true, (size_t)box.w);
    }
}

// Whole cells, and rectangles that may hang out of theirs. `shaped` adds what no picture shows.
static void add_random_grid(TerrainBuilder *builder, Rng *rng, Picture *picture, Box room,
                            bool shaped) {
    int w = pick(rng, 2, 27), h = pick(rng, 3, 27), x = pick(rng, -9, 9), y = pick(rng, -9, 9);
    TerrainGrid shape = {x, y, w, h, room.w / w, room.h / h};
    int grid = terrain_add_grid(builder, shape), spill = 4 * pick(rng, 0, 1);
    Box part = {-spill, h / 2, w / 2 + spill, h - h / 2};
    TerrainShape drawn = {TERRAIN_RECTANGLE, TERRAIN_SOLID, part.x, part.y,
                          .w = part.w,       .h = part.h};
    int tiles[] = {terrain_shaped_tile(builder, &(TerrainTile){w, h, &drawn, .shape_count = 1}),
                   terrain_full_tile(TERRAIN_ONE_WAY), terrain_full_tile(TERRAIN_HAZARD),
                   slope_tile(builder, w, h, 0, min_int(w, h))};
    int floor = pick(rng, shape.rows / 2, shape.rows - 1);
    for (int cell = 0; cell < shape.columns * shape.rows; cell++) {
        int column = cell % shape.columns, row = cell / shape.columns;
        Box box = {room.x + x + column * w, room.y + y + row * h, w, h};
        if (row == floor && pick(rng, 0, 11) > 0) {
            terrain_set(builder, grid, column, row, terrain_full_tile(TERRAIN_SOLID));
            paint(picture, box);
        }
        if (abs(row - floor) <= 1 && pick(rng, 0, 15) == 0) {
            int tile = pick(rng, 0, shaped ? 3 : 2);
            terrain_set(builder, grid, column, row, tiles[tile]);
            paint(picture, tile == 0 ? box_moved(part, box.x, box.y) : (Box){0});
        }
    }
}

// Two rooms side by side, each with two grids of its own.
static Scene joined_rooms(Rng *rng, Picture *picture, bool shaped, Terrain **second) {
    PlacedTerrain placed[2];
    Terrain *terrains[2];
    for (int i = 0; i < 2; i++) {
        Box room = {20 + 160 * i, pick(rng, 20, 23), 160, 120};
        TerrainBuilder *builder = terrain_begin();
        add_random_grid(builder, rng, picture, room, shaped);
        add_random_grid(builder, rng, picture, room, shaped);
        terrains[i] = terrain_built(builder);
        placed[i] = (PlacedTerrain){terrains[i], .x = room.x, .y = room.y};
    }
    Scene scene = scene_of(terrains[0]);
    assert_true(physics_set_terrains(scene.world, placed, 2));
    *second = terrains[1];
    return scene;
}

static void row_masks_find_the_pixels_of_any_grids(void **state) {
    (void)state;
    Rng rng = {11};
    static Picture picture;
    int hits = 0;
    for (int world = 0; world < WORLDS; world++) {
        memset(&picture, 0, sizeof picture);
        Terrain *second;
        Scene scene = joined_rooms(&rng, &picture, false, &second);
        for (int query = 0; query < 1000; query++) {
            Box box = {pick(&rng, 0, 260), pick(&rng, 60, 160), 0, 0};
            box.w = pick(&rng, 1, query % 2 ? 3 : 100);
            box.h = pick(&rng, 1, 4);
            bool expected = false;
            for (int y = box.y; y < box.y + box.h; y++) {
                expected = expected || memchr(&picture.solid[y][box.x], true, (size_t)box.w);
            }
            hits += expected;
            assert_int_equal(
                physics_overlap_terrain(scene.world, (Region){.box = box}, TERRAIN_SOLID),
                expected);
        }
        scene_free(&scene);
        terrain_free(second);
    }
    assert_in_range(hits, WORLDS * 100, WORLDS * 900);
}

// The second of the pair has no cache, so its answers come from the terrain.
static void assert_same_footing(PhysicsWorld *world, Body *const pair[2], int ahead) {
    Box box = box_moved(body_box(pair[0]), ahead, 0);
    assert_int_equal(physics_supported(world, pair[0], box),
                     physics_supported(world, pair[1], box));
    double x = pair[0]->at.x + ahead;
    assert_int_equal(physics_floor_ends(world, pair[0], x - 1.5, x + 1.5),
                     physics_floor_ends(world, pair[1], x - 1.5, x + 1.5));
}

static void the_shortcut_holds_on_any_grids_and_across_rooms(void **state) {
    (void)state;
    Rng rng = {13};
    static Picture picture;
    int shortcuts = 0;
    for (int world = 0; world < WORLDS; world++) {
        Terrain *second;
        Scene scene = joined_rooms(&rng, &picture, true, &second);
        Body *pair[] = {add_body(&scene, 0, 0, 1, 1), add_body(&scene, 0, 0, 1, 1)};
        pair[1]->confined = true;
        double speed = 0;
        for (int tick = 0; tick < 3 * TICKS; tick++) {
            int x = pick(&rng, 30, 330), w = pick(&rng, 1, 30), h = pick(&rng, 1, 30);
            speed = tick % 20 ? speed : rng_between(&rng, -1, 1) * (x % 4 ? 200 : 3000);
            for (int i = 0; i < 2; i++) {
                if (tick % 100 == 0) {
                    physics_set_size(scene.world, pair[i], w, h);
                    physics_teleport(scene.world, pair[i], x, 50);
                }
                pair[i]->vx = speed;
            }
            assert_true(run_counting(&scene, 1, PHYSICS_HAZARD) != 1);
            assert_memory_equal(&pair[0]->at, &pair[1]->at, sizeof pair[0]->at);
            assert_true(pair[0]->vx == pair[1]->vx && pair[0]->vy == pair[1]->vy);
            assert_true(pair[0]->grounded == pair[1]->grounded && pair[0]->wall == pair[1]->wall);
            assert_same_footing(scene.world, pair, tick % 61 - 30);
            shortcuts += floor_cache_covers(pair[0], 0);
        }
        scene_free(&scene);
        terrain_free(second);
    }
    assert_true(shortcuts > WORLDS * TICKS / 10);
}

static void cached_air_leads_where_stepping_leads(void **state) {
    (void)state;
    Rng rng = {17};
    static Picture picture;
    int shortcuts = 0;
    for (int world = 0; world < WORLDS; world++) {
        Terrain *second;
        Scene scene = joined_rooms(&rng, &picture, true, &second);
        Body *pair[] = {add_body(&scene, 0, 0, 9, 12), add_body(&scene, 0, 0, 9, 12)};
        pair[1]->confined = true;
        for (int tick = 0; tick < TICKS; tick++) {
            int x = pick(&rng, 30, 330), y = pick(&rng, 20, 200), most = world % 2 ? 90 : 600;
            Vec2 velocity = {pick(&rng, -most, most), pick(&rng, -most, most)};
            for (int i = 0; i < 2 && tick % 40 == 0; i++) {
                physics_teleport(scene.world, pair[i], x, y);
                pair[i]->vx = velocity.x;
                pair[i]->vy = velocity.y;
                pair[i]->gravity = x % 2 * 500;
                pair[i]->bounce = y % 2;
            }
            assert_true(run_counting(&scene, 1, PHYSICS_HAZARD) != 1);
            assert_memory_equal(&pair[0]->at, &pair[1]->at, sizeof pair[0]->at);
            assert_true(pair[0]->vx == pair[1]->vx && pair[0]->vy == pair[1]->vy);
            assert_true(pair[0]->grounded == pair[1]->grounded && pair[0]->wall == pair[1]->wall);
            assert_int_equal(pair[0]->ceiling, pair[1]->ceiling);
            shortcuts += box_contains(pair[0]->air_cache.clear, body_box(pair[0]));
        }
        scene_free(&scene);
        terrain_free(second);
    }
    assert_true(shortcuts > WORLDS * TICKS / 10);
}

static void new_terrain_stops_a_body_that_had_cached_the_air(void **state) {
    (void)state;
    Scene scene = scene_from_text("....\n");
    Body *body = add_body(&scene, 24, 12, 4, 4);
    body->gravity = 0;
    body->vx = 120;
    run(&scene, 1);
    assert_true(body->air_cache.clear.x + body->air_cache.clear.w > 40);
    Terrain *wall = terrain_from_text("..#.\n");
    assert_true(physics_set_terrains(scene.world, &(PlacedTerrain){.terrain = wall}, 1));
    run(&scene, 10);
    assert_int_equal(body->at.x, 30);
    scene_free(&scene);
    terrain_free(wall);
}

static void a_floor_cache_follows_the_floor_and_ends_before_a_wall(void **state) {
    (void)state;
    Scene scene = scene_from_text("......#...\n"
                                  "##########\n");
    Body *body = add_body(&scene, 80, 16, 12, 14);
    run(&scene, 1);
    body->vx = -60;
    run(&scene, 1);
    assert_true(body->floor_cache.first_x <= -5 && body->floor_cache.end_x > 80);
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
        cmocka_unit_test(row_masks_find_the_pixels_of_any_grids),
        cmocka_unit_test(the_shortcut_holds_on_any_grids_and_across_rooms),
        cmocka_unit_test(cached_air_leads_where_stepping_leads),
        cmocka_unit_test(new_terrain_stops_a_body_that_had_cached_the_air),
        cmocka_unit_test(a_floor_cache_follows_the_floor_and_ends_before_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
