#include "base/rng.h"
#include "physics/scene.h"

static unsigned kinds_at(const Terrain *terrain, int x, int y) {
    return terrain_overlap(terrain, (Box){x, y, 1, 1}, TERRAIN_ANY);
}

static int area_of(const Terrain *terrain, Box box) {
    int area = 0;
    for (int i = 0; i < box.w * box.h; i++) {
        area += kinds_at(terrain, box.x + i % box.w, box.y + i / box.w) != 0;
    }
    return area;
}

static Terrain *terrain_of_shape(TerrainShape shape) {
    TerrainBuilder *builder = terrain_begin();
    terrain_add_shape(builder, &shape);
    return terrain_built(builder);
}

static void cells_of_any_size_are_exact_far_from_the_origin(void **state) {
    (void)state;
    const int sizes[] = {1, 7, 16, 18, 70, 1999};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int w = sizes[i], h = sizes[i] + 1;
        TerrainBuilder *builder = terrain_begin();
        int grid = terrain_add_grid(builder, (TerrainGrid){-33, -900, w, h, 4096, 4096});
        terrain_set(builder, grid, 4094, 4090, terrain_full_tile(TERRAIN_SOLID));
        Terrain *terrain = terrain_built(builder);
        int x = -33 + 4094 * w, y = -900 + 4090 * h;
        assert_true(kinds_at(terrain, x, y) && kinds_at(terrain, x + w - 1, y + h - 1));
        assert_false(kinds_at(terrain, x - 1, y) || kinds_at(terrain, x, y - 1) ||
                     kinds_at(terrain, x + w, y) || kinds_at(terrain, x, y + h));
        terrain_free(terrain);
    }
}

static void a_box_finds_just_the_cells_under_it_across_chunks(void **state) {
    (void)state;
    enum { SIDE = 100, CELL = 4 };
    Rng rng = {3};
    static unsigned cells[SIDE][SIDE];
    TerrainBuilder *builder = terrain_begin();
    int grid = terrain_add_grid(builder, (TerrainGrid){0, 0, CELL, CELL, SIDE, SIDE});
    for (int i = 0; i < 60; i++) {
        int column = (int)rng_int(&rng, 0, SIDE - 1), row = (int)rng_int(&rng, 0, SIDE - 1);
        cells[row][column] |= 1U << rng_int(&rng, 0, 3);
        terrain_set(builder, grid, column, row, terrain_full_tile(cells[row][column]));
    }
    Terrain *terrain = terrain_built(builder);
    for (int trial = 0; trial < 2000; trial++) {
        Box box = {(int)rng_int(&rng, -20, 400), (int)rng_int(&rng, -20, 400),
                   (int)rng_int(&rng, 1, 300), (int)rng_int(&rng, 1, 20)};
        unsigned expected = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            Box cell = {i % SIDE * CELL, i / SIDE * CELL, CELL, CELL};
            expected |= box_overlaps(cell, box) ? cells[i / SIDE][i % SIDE] : 0;
        }
        assert_int_equal(terrain_overlap(terrain, box, TERRAIN_ANY), expected);
    }
    terrain_free(terrain);
}

static void layers_and_stacked_tiles_add_up(void **state) {
    (void)state;
    TerrainBuilder *builder = terrain_begin();
    int coarse = terrain_add_grid(builder, (TerrainGrid){0, 0, 16, 16, 4, 4});
    int fine = terrain_add_grid(builder, (TerrainGrid){0, 0, 8, 8, 8, 8});
    terrain_set(builder, coarse, 0, 0, slope_tile(builder, 16, 16, 0, 16));
    terrain_set(builder, coarse, 0, 0, terrain_full_tile(TERRAIN_LADDER));
    terrain_set(builder, fine, 1, 1, terrain_full_tile(TERRAIN_HAZARD));
    Terrain *terrain = terrain_built(builder);
    assert_int_equal(kinds_at(terrain, 0, 0), TERRAIN_LADDER);
    assert_int_equal(kinds_at(terrain, 15, 15), TERRAIN_LADDER | TERRAIN_SOLID | TERRAIN_HAZARD);
    assert_int_equal(terrain_kinds(terrain), TERRAIN_ANY & ~TERRAIN_ONE_WAY);
    terrain_free(terrain);
}

static void flips_swap_the_axes_first_and_a_tile_may_overhang(void **state) {
    (void)state;
    TerrainShape shape = {TERRAIN_RECTANGLE, TERRAIN_SOLID, 2, 4, .w = 3, .h = 1};
    const Box expected[] = {{2, 4, 3, 1}, {11, 4, 3, 1}, {2, 27, 3, 1}, {11, 27, 3, 1},
                            {4, 2, 1, 3}, {27, 2, 1, 3}, {4, 11, 1, 3}, {27, 11, 1, 3}};
    for (unsigned flips = 0; flips < 8; flips++) {
        TerrainBuilder *builder = terrain_begin();
        int grid = terrain_add_grid(builder, (TerrainGrid){0, 16, 16, 16, 1, 1});
        TerrainTile tile = {16, 32, &shape, 1, flips, .offset_y = -16};
        terrain_set(builder, grid, 0, 0, terrain_shaped_tile(builder, &tile));
        Terrain *terrain = terrain_built(builder);
        assert_int_equal(area_of(terrain, expected[flips]), 3);
        assert_int_equal(area_of(terrain, (Box){-8, -8, 48, 48}), 3);
        terrain_free(terrain);
    }
}

static void shapes_cover_their_own_area(void **state) {
    (void)state;
    const Vec2 cup[] = {{0, 0}, {30, 0}, {30, 10}, {10, 10}, {10, 20}, {30, 20}, {30, 30}, {0, 30}};
    const struct {
        TerrainShape shape;
        double area, tolerance;
    } cases[] = {
        {{TERRAIN_POLYGON, 1, -7, 3, .points = cup, .point_count = 8}, 700, 0},
        {{TERRAIN_ELLIPSE, 1, -20.2, -9, .w = 60, .h = 40}, MATHS_PI * 600, 12},
        {{TERRAIN_RECTANGLE, 1, 0.3, 0, 40, 20, .rotation = 0.6}, 800, 8},
        {{TERRAIN_RECTANGLE, 1, 0, 0, 40, 20, .rotation = MATHS_PI / 2}, 800, 0},
        {{TERRAIN_RECTANGLE, 1, .w = 0}, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Terrain *terrain = terrain_of_shape(cases[i].shape);
        assert_near(area_of(terrain, (Box){-60, -60, 120, 120}), cases[i].area, cases[i].tolerance);
        terrain_free(terrain);
    }
}

static void a_stamp_stretches_and_turns_its_tile(void **state) {
    (void)state;
    TerrainShape lower_half = {TERRAIN_RECTANGLE, TERRAIN_SOLID, 0, 8, .w = 16, .h = 8};
    TerrainBuilder *builder = terrain_begin();
    terrain_add_stamp(builder, &(TerrainTile){16, 16, &lower_half, .shape_count = 1},
                      (TerrainStamp){{0, -32, 48, 32}, 100, 100, MATHS_PI / 2});
    Terrain *terrain = terrain_built(builder);
    assert_int_equal(area_of(terrain, (Box){100, 100, 16, 48}), 16 * 48);
    assert_int_equal(area_of(terrain, (Box){50, 50, 120, 120}), 16 * 48);
    terrain_free(terrain);
}

static void vast_and_scattered_shapes_are_found(void **state) {
    (void)state;
    TerrainBuilder *builder = terrain_begin();
    terrain_add_shape(builder, &(TerrainShape){TERRAIN_RECTANGLE, 1, -8e6, 0, .w = 16e6, .h = 8e6});
    for (int i = 1; i < 1000; i++) {
        terrain_add_shape(builder,
                          &(TerrainShape){TERRAIN_RECTANGLE, 4, i * 77, i * -90, .w = 5, .h = 5});
    }
    Terrain *terrain = terrain_built(builder);
    for (int i = 1; i < 1000; i++) {
        assert_int_equal(area_of(terrain, (Box){i * 77 - 1, i * -90 - 1, 7, 7}), 25);
    }
    assert_true(kinds_at(terrain, -7999999, 7999999));
    terrain_free(terrain);
}

static void assert_refused(TerrainBuilder *builder, const char *cause) {
    terrain_set(builder, 0, 0, 0, terrain_full_tile(TERRAIN_SOLID));
    Error error;
    assert_null(terrain_finish(builder, &error));
    assert_contains(error.text, cause);
}

static void bad_content_is_refused_with_its_cause(void **state) {
    (void)state;
    const double places[] = {1e30, NAN, -INFINITY};
    for (int i = 0; i < COUNT_OF(places); i++) {
        TerrainBuilder *builder = terrain_begin();
        terrain_add_shape(builder, &(TerrainShape){TERRAIN_ELLIPSE, 1, places[i], .w = 5, .h = 5});
        assert_refused(builder, "a collision shape reaches");
    }
    TerrainBuilder *builder = terrain_begin();
    terrain_add_grid(builder, (TerrainGrid){0, 0, 0, 16, 4, 4});
    assert_refused(builder, "tiles of 0 x 16");
    builder = terrain_begin();
    terrain_add_grid(builder, (TerrainGrid){0, 0, 4096, 16, INT32_MAX, 4});
    assert_refused(builder, "from the origin");
    builder = terrain_begin();
    terrain_add_shape(builder, &(TerrainShape){TERRAIN_ELLIPSE, TERRAIN_SOLID, .w = 4e6, .h = 9});
    assert_refused(builder, "too long an outline");
    assert_refused(NULL, "memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_of_any_size_are_exact_far_from_the_origin),
        cmocka_unit_test(a_box_finds_just_the_cells_under_it_across_chunks),
        cmocka_unit_test(layers_and_stacked_tiles_add_up),
        cmocka_unit_test(flips_swap_the_axes_first_and_a_tile_may_overhang),
        cmocka_unit_test(shapes_cover_their_own_area),
        cmocka_unit_test(a_stamp_stretches_and_turns_its_tile),
        cmocka_unit_test(vast_and_scattered_shapes_are_found),
        cmocka_unit_test(bad_content_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
