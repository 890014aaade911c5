// Finding the ground of a map that does not use Corbel's own names for it.
#include "maps.h"

#define FLOOR "0,0,0,0,1,1,1,1"
#define CORNER "1,0,0,0,0,0,0,0"

static unsigned floor_named(Bench *bench, const char *name) {
    Error map;
    error_set(&map, MAP(TILESET("") LAYER("%s", FLOOR)), name);
    load(bench, map.text);
    return terrain_at(bench, 8, 8);
}

static void the_usual_names_collide_and_scenery_does_not(void **state) {
    Bench *bench = *state;
    bench->options.guesses_solid = true;
    const char *solid[] = {"Colliders",  "Collidables",     "Collide",         "GroundCollisions",
                           "COLLISION2", "groundcollision", "Collision Layer", "colisiones",
                           "Solids",     "obstacles",       "Floor",           "ground_tiles",
                           "Wall",       "Platform 1",      "MainTerrain",     "FGWalls"};
    const char *scenery[] = {"Background", "BackGround",   "Foreground",     "ForeGround",
                             "BGWalls",    "wall_decor",   "No Collision",   "nocollide",
                             "Wallpaper",  "Tile Layer 1", "EnemyColliders", ""};
    for (int i = 0; i < COUNT_OF(solid); i++) {
        assert_int_equal(floor_named(bench, solid[i]), TERRAIN_SOLID);
        assert_string_equal(bench->warnings.text, "");
    }
    for (int i = 0; i < COUNT_OF(scenery); i++) {
        assert_int_equal(floor_named(bench, scenery[i]), 0);
    }
    assert_int_equal(floor_named(bench, "OneWayPlatforms"), TERRAIN_ONE_WAY);
}

static void groups_shapes_and_properties_count_too(void **state) {
    Bench *bench = *state;
    bench->options.guesses_solid = true;
    const char *maps[] = {
        MAP(TILESET("") "<group name=`Colliders`>" LAYER("a", FLOOR) "</group>"),
        MAP("<objectgroup name=`Colliders`><object y=`8` width=`32` height=`8`/></objectgroup>"),
        MAP(TILESET("") "<layer name=`a`>" FLAG("collidable") "<data>" FLOOR "</data></layer>"),
        MAP(TILESET("<tile id=`0`>" FLAG("isSolid") "</tile>") LAYER("a", FLOOR)),
        MAP(TILESET("") LAYER("Colliders", "0,0,0,0,0,0,0,0") LAYER("Floor", FLOOR))};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        load(bench, maps[i]);
        assert_int_equal(terrain_at(bench, 8, 8), TERRAIN_SOLID);
    }
}

static void a_guess_never_adds_to_surer_ground(void **state) {
    Bench *bench = *state;
    bench->options.guesses_solid = true;
    load(bench, MAP(TILESET("") LAYER("ground", CORNER) LAYER("Colliders", FLOOR)));
    assert_int_equal(terrain_at(bench, 8, 8), 0);
    load(bench, MAP(TILESET("") LAYER("Colliders", CORNER) LAYER("Floor", FLOOR)));
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 8, 8), 0);
    bench->options.solid = NAMES("a");
    load(bench, MAP(TILESET("") LAYER("a", "0,0,0,0,0,0,0,0") LAYER("Colliders", FLOOR)));
    assert_int_equal(terrain_at(bench, 8, 8), 0);
}

static void without_a_guess_the_warning_names_the_layer_to_try(void **state) {
    Bench *bench = *state;
    assert_int_equal(floor_named(bench, "Colliders"), 0);
    assert_contains(bench->warnings.text, "try the layer 'Colliders'");
    load(bench, MAP(TILESET("") LAYER("Tile Layer 1", "1,1,1,1,1,1,1,1")
                        LAYER("Tile Layer 2", "0,0,0,0,1,1,1,0") LAYER("Decor", FLOOR)));
    assert_contains(bench->warnings.text, "try the layer 'Tile Layer 2'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(the_usual_names_collide_and_scenery_does_not),
        map_test(groups_shapes_and_properties_count_too),
        map_test(a_guess_never_adds_to_surer_ground),
        map_test(without_a_guess_the_warning_names_the_layer_to_try),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
