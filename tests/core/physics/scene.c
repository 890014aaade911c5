#include "physics/scene.h"

#include <string.h>

Terrain *terrain_built(TerrainBuilder *builder) {
    Error error;
    Terrain *terrain = terrain_finish(builder, &error);
    if (!terrain) {
        fail_msg("%s", error.text);
    }
    return terrain;
}

int slope_tile(TerrainBuilder *builder, int cell_w, int cell_h, double left, double right) {
    Vec2 points[] = {{0, cell_h - left}, {cell_w, cell_h - right}, {cell_w, cell_h}, {0, cell_h}};
    TerrainShape shape = {TERRAIN_POLYGON, TERRAIN_SOLID, .points = points, .point_count = 4};
    return terrain_shaped_tile(builder, &(TerrainTile){cell_w, cell_h, &shape, .shape_count = 1});
}

Terrain *terrain_from_text(const char *rows) {
    TerrainBuilder *builder = terrain_begin();
    int tiles[128] = {
        ['#'] = terrain_full_tile(TERRAIN_SOLID),   ['='] = terrain_full_tile(TERRAIN_ONE_WAY),
        ['^'] = terrain_full_tile(TERRAIN_HAZARD),  ['H'] = terrain_full_tile(TERRAIN_LADDER),
        ['/'] = slope_tile(builder, 16, 16, 0, 16), ['\\'] = slope_tile(builder, 16, 16, 16, 0),
        ['a'] = slope_tile(builder, 16, 16, 0, 8),  ['b'] = slope_tile(builder, 16, 16, 8, 16),
        ['c'] = slope_tile(builder, 16, 16, 16, 8), ['d'] = slope_tile(builder, 16, 16, 8, 0),
    };
    int grid = terrain_add_grid(builder, (TerrainGrid){0, 0, 16, 16, 256, 256});
    for (int column = 0, row = 0; *rows; rows++) {
        terrain_set(builder, grid, column, row, tiles[(unsigned char)*rows]);
        column = *rows == '\n' ? 0 : column + 1;
        row += *rows == '\n';
    }
    return terrain_built(builder);
}

Scene scene_of(Terrain *terrain) {
    Scene scene = {.arena = arena_create(16 << 20), .terrain = terrain};
    scene.world = physics_create(scene.arena);
    Pool *bodies = &scene.world->bodies;
    assert_true(
        arena_reserve(scene.arena, &bodies->items, &bodies->item_capacity, 64, sizeof(Body)));
    assert_true(physics_set_terrains(scene.world, &(PlacedTerrain){.terrain = terrain}, 1));
    return scene;
}

Scene scene_from_text(const char *rows) {
    return scene_of(terrain_from_text(rows));
}

void scene_free(Scene *scene) {
    arena_destroy(scene->arena);
    terrain_free(scene->terrain);
}

Body *add_body(Scene *scene, int x, int y, int w, int h) {
    PhysicsWorld *world = scene->world;
    return physics_body(world, physics_add_body(world, world->bodies.live_count + 1, x, y, w, h));
}

Body *add_solid(Scene *scene, BodyType type, Box box) {
    Body *solid = add_body(scene, box.x + box.w / 2, box.y + box.h, box.w, box.h);
    physics_set_type(scene->world, solid, type);
    return solid;
}

void run(Scene *scene, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_true(physics_step(scene->world, 1.0 / TICKS_PER_SECOND));
    }
}

int count_events(const Scene *scene, PhysicsEventType type) {
    int count = 0;
    for (int i = 0; i < scene->world->event_count; i++) {
        count += scene->world->events[i].type == type;
    }
    return count;
}

int run_counting(Scene *scene, int ticks, PhysicsEventType type) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        run(scene, 1);
        count += count_events(scene, type);
    }
    return count;
}

bool inside_wall(Scene *scene, const Body *body) {
    return physics_overlap_terrain(scene->world, (Region){.box = body_box(body)}, TERRAIN_SOLID);
}
