#include "base/rng.h"
#include "physics/scene.h"
#include "physics/solid_boxes.h"

enum { SIDE = 100, CELL = 8, CELLS = 16 };

typedef struct Sheet {
    Box region;
    bool solid[SIDE][SIDE];
} Sheet;

static void mark(void *user, Box box) {
    Sheet *sheet = user;
    box = box_intersection(box, sheet->region);
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            sheet->solid[box.y - sheet->region.y + y][box.x - sheet->region.x + x] = true;
        }
    }
}

static int below(Rng *rng, int limit) {
    return (int)(rng_next(rng) % (unsigned)limit);
}

static Terrain *random_terrain(Rng *rng, int *tiles) {
    TerrainBuilder *builder = terrain_begin();
    TerrainShape ball = {
        .type = TERRAIN_ELLIPSE, .kinds = TERRAIN_SOLID, .x = -3, .w = 13, .h = 11};
    tiles[0] = terrain_full_tile(TERRAIN_SOLID);
    tiles[1] = terrain_full_tile(TERRAIN_ONE_WAY);
    tiles[2] = slope_tile(builder, CELL, CELL, 0, CELL);
    tiles[3] = terrain_shaped_tile(
        builder, &(TerrainTile){.w = CELL, .h = CELL, .shapes = &ball, .shape_count = 1});
    int grid = terrain_add_grid(builder, (TerrainGrid){-5, 3, CELL, CELL, CELLS, CELLS});
    for (int i = 0; i < 40; i++) {
        int cell = below(rng, CELLS * CELLS);
        terrain_set(builder, grid, cell % CELLS, cell / CELLS, tiles[i % 4]);
    }
    for (int i = 0; i < 4; i++) {
        Vec2 points[5];
        for (int n = 0; n < COUNT_OF(points); n++) {
            int place = below(rng, 60 * 60);
            points[n] = (Vec2){place % 60, floor(place / 60.0)};
        }
        terrain_add_shape(builder, &(TerrainShape){(TerrainShapeType)i, TERRAIN_SOLID, 25.0 * i,
                                                   below(rng, 90), 40, 14, i * 0.4, points,
                                                   COUNT_OF(points)});
    }
    Error error;
    return terrain_finish(builder, &error);
}

static void the_boxes_cover_just_what_is_solid(void **state) {
    (void)state;
    Rng rng = {3};
    for (int round = 0; round < 12; round++) {
        Arena *arena = arena_create(1 << 20);
        PhysicsWorld *world = physics_create(arena);
        int tiles[4];
        Terrain *terrain = random_terrain(&rng, tiles);
        assert_non_null(terrain);
        TerrainPatch patch = {0};
        assert_true(
            physics_set_terrains(world, &(PlacedTerrain){.terrain = terrain, .x = -20, .y = 7}, 1));
        for (int i = 0; i < round * 6; i++) {
            int place = below(&rng, CELLS * CELLS);
            Box cell = {place % CELLS * CELL - 5, place / CELLS * CELL + 3, CELL, CELL};
            assert_true(terrain_patch_clear(&patch, arena, terrain, cell));
            for (int n = 0; n < i % 3; n++) {
                assert_true(terrain_patch_add(&patch, arena, terrain, cell, tiles[below(&rng, 4)]));
            }
            physics_patch_terrain(world, 0, &patch, cell);
        }
        Sheet sheet = {.region = {round * 5 - 40, 30 - round * 3, SIDE, SIDE}};
        physics_visit_solid_terrain(world, sheet.region, (BoxVisitor){mark, &sheet});
        for (int n = 0; n < SIDE * SIDE; n++) {
            Region pixel = {.box = {sheet.region.x + n % SIDE, sheet.region.y + n / SIDE, 1, 1}};
            assert_int_equal(sheet.solid[n / SIDE][n % SIDE],
                             physics_overlap_terrain(world, pixel, TERRAIN_SOLID) != 0);
        }
        terrain_free(terrain);
        arena_destroy(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_boxes_cover_just_what_is_solid)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
