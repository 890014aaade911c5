// Seeded random rooms, with moving solids and bodies that mash their controls.
#include "base/rng.h"
#include "physics/scene.h"

#include <string.h>

enum { COLUMNS = 20, ROWS = 12, WIDTH = COLUMNS * 16, ACTORS = 6, SOLIDS = 3, TICKS = 300 };

// `side` is -1 in the mirror image of the game that 1 gives.
typedef struct Game {
    Scene scene;
    Rng rng;
    int side;
    Body *bodies[SOLIDS + ACTORS];
} Game;

static Terrain *random_room(Rng *rng, int side) {
    const char plain[] = "###==/\\abcdH^", mirrored[] = "###==\\/dcbaH^";
    char rows[ROWS * (COLUMNS + 1) + 1] = {0};
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            bool border = x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1;
            int64_t pick = border ? 0 : rng_int(rng, 0, 70);
            const char *cell =
                pick < (int)strlen(plain) ? &(side > 0 ? plain : mirrored)[pick] : ".";
            rows[y * (COLUMNS + 1) + (side > 0 ? x : COLUMNS - 1 - x)] = *cell;
        }
        rows[y * (COLUMNS + 1) + COLUMNS] = '\n';
    }
    return terrain_from_text(rows);
}

static Box random_free_box(Game *game, int largest) {
    for (;;) {
        Box box = {0, (int)rng_int(&game->rng, 0, ROWS * 16 - largest), 0, 0};
        box.w = (int)rng_int(&game->rng, 1, largest);
        box.h = (int)rng_int(&game->rng, 1, largest);
        int x = (int)rng_int(&game->rng, 0, WIDTH - largest);
        box.x = game->side > 0 ? x : WIDTH - x - box.w;
        if (!physics_overlap_terrain(game->scene.world, (Region){.box = box}, TERRAIN_SOLID)) {
            return box;
        }
    }
}

static Game game_begin(uint64_t seed, int side) {
    Game game = {.rng = {seed}, .side = side};
    game.scene = scene_of(random_room(&game.rng, side));
    physics_set_layer_rule(game.scene.world, 1, 1, LAYERS_BLOCK);
    for (int i = 0; i < SOLIDS + ACTORS; i++) {
        BodyType type = i >= SOLIDS ? BODY_ACTOR : i == 0 ? BODY_PLATFORM : BODY_SOLID;
        Body *body = add_solid(&game.scene, type, random_free_box(&game, i < SOLIDS ? 48 : 26));
        physics_set_layer(game.scene.world, body, i % 2);
        body->nudge_up = body->nudge_side = body->nudge_down = i % 3 ? 0 : 5;
        game.bodies[i] = body;
    }
    return game;
}

static void mash(Game *game, Body *body) {
    Rng *rng = &game->rng;
    int64_t choice = rng_int(rng, 0, 39);
    double fastest = body_is_solid(body) ? 200 : choice == 0 ? 16000 : 400;
    if (choice < 4 || body->wall) {
        body->vx = game->side * rng_between(rng, -fastest, fastest);
    }
    if (choice < 2) {
        body->vy = rng_between(rng, -fastest, fastest);
    } else if (choice == 5) {
        physics_drop_through(game->scene.world, body);
    } else if (choice == 6) {
        body->holding = (int8_t)(game->side * rng_int(rng, -1, 1));
    }
}

// As in a game, the crushed die.
static void game_tick(Game *game) {
    for (int i = 0; i < SOLIDS + ACTORS; i++) {
        mash(game, game->bodies[i]);
    }
    run(&game->scene, 1);
    const PhysicsWorld *world = game->scene.world;
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type == PHYSICS_CRUSH) {
            game->bodies[world->events[i].body - 1]->dead = true;
        }
    }
}

static bool blockers_overlap(const Body *a, const Body *b) {
    return a->layer == 1 && b->layer == 1 && !a->dead && !b->dead &&
           box_overlaps(body_box(a), body_box(b));
}

static void no_living_body_ends_a_tick_inside_a_solid_or_a_blocker(void **state) {
    (void)state;
    int crushed = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Game game = game_begin(seed, 1);
        bool were_apart[SOLIDS + ACTORS][SOLIDS + ACTORS] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            game_tick(&game);
            assert_int_equal(count_events(&game.scene, PHYSICS_FREED), 0);
            crushed += count_events(&game.scene, PHYSICS_CRUSH);
            for (int i = SOLIDS; i < SOLIDS + ACTORS; i++) {
                const Body *body = game.bodies[i];
                assert_false(terrain_overlap(game.scene.terrain, body_box(body), TERRAIN_SOLID));
                assert_true(body->dead || !inside_wall(&game.scene, body));
                for (int j = SOLIDS; j < i; j++) {
                    assert_true(!were_apart[i][j] || !blockers_overlap(body, game.bodies[j]));
                    were_apart[i][j] = !blockers_overlap(body, game.bodies[j]);
                }
            }
        }
        scene_free(&game.scene);
    }
    assert_in_range(crushed, 20, 150 * ACTORS / 2);
}

static void mirrored_input_in_a_mirrored_room_gives_the_mirrored_path(void **state) {
    (void)state;
    for (uint64_t seed = 1000; seed < 1100; seed++) {
        Game game = game_begin(seed, 1), mirror = game_begin(seed, -1);
        for (int tick = 0; tick < TICKS; tick++) {
            game_tick(&game);
            game_tick(&mirror);
            assert_int_equal(game.scene.world->event_count, mirror.scene.world->event_count);
            for (int i = 0; i < SOLIDS + ACTORS; i++) {
                const Body *a = game.bodies[i], *b = mirror.bodies[i];
                assert_int_equal(body_box(a).x, WIDTH - body_box(b).x - b->w);
                assert_true(a->at.y == b->at.y && a->vx == -b->vx && a->vy == b->vy);
                assert_true(a->grounded == b->grounded && a->wall == -b->wall);
            }
        }
        scene_free(&game.scene);
        scene_free(&mirror.scene);
    }
}

static uint64_t hash_after(Game *game, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(game);
    }
    return physics_hash(game->scene.world, 0);
}

static void a_snapshot_replays_to_the_same_hash_on_every_machine(void **state) {
    (void)state;
    Game game = game_begin(7, 1);
    uint64_t early = hash_after(&game, 100);
    ArenaSnapshot snapshot = {0};
    assert_true(arena_save(game.scene.arena, &snapshot));
    Rng rng = game.rng;
    uint64_t late = hash_after(&game, 200);
    arena_restore(game.scene.arena, &snapshot);
    game.rng = rng;
    assert_int_equal(hash_after(&game, 0), early);
    assert_int_equal(hash_after(&game, 200), late);
    assert_int_equal(late, 0x9bf6b7008dcf7ae9U);
    arena_snapshot_free(&snapshot);
    scene_free(&game.scene);
}

static void edit_tile(Game *game, TerrainPatch *patch) {
    static const int kinds[] = {
        0, 0, TERRAIN_SOLID, TERRAIN_ONE_WAY, TERRAIN_HAZARD, TERRAIN_LADDER};
    int column = (int)rng_int(&game->rng, 1, COLUMNS - 2),
        row = (int)rng_int(&game->rng, 1, ROWS - 2);
    int64_t pick = rng_int(&game->rng, 0, COUNT_OF(kinds) - 1);
    Box cell = {column * 16, row * 16, 16, 16};
    Scene *scene = &game->scene;
    assert_true(terrain_patch_clear(patch, scene->arena, scene->terrain, cell));
    assert_true(terrain_patch_add(patch, scene->arena, scene->terrain, cell, kinds[pick]));
    physics_patch_terrain(scene->world, 0, patch, cell);
}

static uint64_t hash_after_edits(Game *game, TerrainPatch *patch, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        if (rng_int(&game->rng, 0, 2) == 0) {
            edit_tile(game, patch);
        }
        game_tick(game);
        for (int i = SOLIDS; i < SOLIDS + ACTORS; i++) {
            const Body *body = game->bodies[i];
            assert_true(body->dead || !inside_wall(&game->scene, body));
            assert_true(body->dead || !body->grounded || i % 2 ||
                        physics_supported(game->scene.world, body, body_box(body)));
        }
    }
    return physics_hash(game->scene.world, 0);
}

static void tile_edits_and_rewinds_leave_no_body_in_a_wall_or_standing_on_air(void **state) {
    (void)state;
    ArenaSnapshot snapshot = {0};
    for (uint64_t seed = 2000; seed < 2040; seed++) {
        Game game = game_begin(seed, 1);
        TerrainPatch *patch = arena_alloc(game.scene.arena, sizeof *patch);
        for (int round = 0; round < 4; round++) {
            int ticks = (int)rng_int(&game.rng, 1, 80);
            assert_true(arena_save(game.scene.arena, &snapshot));
            Rng rng = game.rng;
            uint64_t first = hash_after_edits(&game, patch, ticks);
            arena_restore(game.scene.arena, &snapshot);
            game.rng = rng;
            assert_int_equal(hash_after_edits(&game, patch, ticks), first);
        }
        scene_free(&game.scene);
    }
    arena_snapshot_free(&snapshot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_living_body_ends_a_tick_inside_a_solid_or_a_blocker),
        cmocka_unit_test(mirrored_input_in_a_mirrored_room_gives_the_mirrored_path),
        cmocka_unit_test(a_snapshot_replays_to_the_same_hash_on_every_machine),
        cmocka_unit_test(tile_edits_and_rewinds_leave_no_body_in_a_wall_or_standing_on_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
