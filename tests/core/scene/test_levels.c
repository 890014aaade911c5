#include "stage.h"

#include "assets/levels.h"
#include "assets/media.h"
#include "physics/query.h"

// A map of 4 x 1 tiles, each of one pixel. Tile 1 is green and tile 2 is blue.
#define MAP_WITH(attributes, layers)                                                               \
    "<map orientation='orthogonal' width='4' height='1' tilewidth='1' tileheight='1' " attributes  \
    "><tileset firstgid='1' tilewidth='1' tileheight='1'><image "                                  \
    "source='sheet.png'/></tileset>" layers "</map>"
#define LAYER(name, inside, cells)                                                                 \
    "<layer name='" name "' width='4' height='1'>" inside "<data encoding='csv'>" cells            \
    "</data></layer>"

static AssetId load(Stage *stage, const char *name, const char *map) {
    Path path = scratch_file(name, map);
    MapRequest request = {.path = path.text, .solid = {(const char *[]){"ground"}, 1}};
    AssetId id = assets_load_map(stage->scene->links.assets, &LEVEL_ASSET, &request, &stage->error);
    if (!id) {
        fail_msg("%s", stage->error.text);
    }
    return id;
}

static void place_alone(Stage *stage, AssetId id) {
    assert_true(placed_levels_set(stage->scene, &(PlacedLevel){id, 0, 0}, 1, (Box){0, 0, 4, 1}));
}

static void a_map_layer_may_take_the_name_of_a_sorting_layer_that_the_game_added(void **state) {
    Stage *stage = *state;
    stage_picture("sheet.png", "gb");
    place_alone(stage,
                load(stage, "a.tmx",
                     MAP_WITH("", LAYER("Trees", "", "2,0,0,0") LAYER("ground", "", "1,1,1,0")
                                      LAYER("back", "", "0,0,2,0"))));
    stage_add(stage, (Box){0, 0, 2, 1}, RED);
    assert_shows(stage, "brb11111 11111111 11111111 11111111");
}

static void a_neighbour_has_its_own_place_background_and_terrain(void **state) {
    Stage *stage = *state;
    stage_picture("sheet.png", "gb");
    const char *west = MAP_WITH("backgroundcolor='#222222'", LAYER("ground", "", "1,0,0,0"));
    const char *east = MAP_WITH("backgroundcolor='#333333'", LAYER("ground", "", "0,2,0,0"));
    PlacedLevel levels[] = {{load(stage, "east.tmx", east), 4, 1},
                            {load(stage, "west.tmx", west), 0, 0}};
    assert_true(placed_levels_set(stage->scene, levels, 2, (Box){0, 0, 4, 1}));
    assert_shows(stage, "g2222222 22223b33 22222222 22222222");
    PhysicsWorld *physics = stage->scene->links.physics;
    assert_true(physics_overlap_terrain(physics, (Region){.box = {5, 1, 1, 1}}, TERRAIN_SOLID));
    assert_false(physics_overlap_terrain(physics, (Region){.box = {1, 0, 1, 1}}, TERRAIN_SOLID));
}

static void a_misspelt_sorting_layer_gets_a_suggestion(void **state) {
    Stage *stage = *state;
    stage_picture("sheet.png", "gb");
    const char *map = MAP_WITH(
        "",
        LAYER("ground", "<properties><property name='sorting_layer' value='treees'/></properties>",
              "1,0,0,0"));
    const Level *level =
        assets_get(stage->scene->links.assets, &LEVEL_ASSET, load(stage, "a.tmx", map));
    assert_false(sorting_check_level(&stage->scene->layers, level, &stage->error));
    assert_contains(stage->error.text, "no sorting layer 'treees'");
    assert_contains(stage->error.text, "'trees'");
}

static void a_level_and_a_sheet_share_one_image_in_each_version(void **state) {
    Stage *stage = *state;
    Assets *assets = stage->scene->links.assets;
    AssetId sheet = stage_sheet(stage, "gb", "");
    place_alone(stage, load(stage, "a.tmx", MAP_WITH("", LAYER("ground", "", "2,0,0,0"))));
    look_reset(stage->scene, looks_get(stage->scene, stage_add(stage, (Box){4, 0, 2, 1}, RED)),
               sheet, false);
    assert_int_equal(assets_images(assets)->count, 1);

    assert_true(assets_refresh(assets, stage_picture("sheet.png", "#r").text, &stage->error));
    assert_int_equal(assets_images(assets)->count, 2);
    assert_shows(stage, "b111gb11 11111111 11111111 11111111");
    stage->epoch = assets_latest_epoch(assets);
    assert_shows(stage, "r111#r11 11111111 11111111 11111111");
    assets_collect(assets, 0, stage->epoch);
    assert_int_equal(assets_images(assets)->count, 1);

    assert_false(assets_refresh(assets, scratch_file("sheet.png", "broken").text, &stage->error));
    stage->epoch = assets_latest_epoch(assets);
    assert_shows(stage, "r111#r11 11111111 11111111 11111111");
}

static void a_neighbours_background_is_behind_every_layer_and_defaults_to_the_games(void **state) {
    Stage *stage = *state;
    stage_picture("sheet.png", "gb");
    const char *west = MAP_WITH("backgroundcolor='#222222'", LAYER("ground", "", "1,0,0,0"));
    const char *east =
        MAP_WITH("", LAYER("ground",
                           "<properties><property name='sorting_layer' value='back'/></properties>",
                           "0,2,0,0"));
    PlacedLevel levels[] = {{load(stage, "plain.tmx", east), 4, 1},
                            {load(stage, "grey.tmx", west), 0, 0}};
    assert_true(placed_levels_set(stage->scene, levels, 2, (Box){0, 0, 4, 1}));
    assert_shows(stage, "g2222222 22221b11 22222222 22222222");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        stage_test(a_map_layer_may_take_the_name_of_a_sorting_layer_that_the_game_added),
        stage_test(a_neighbour_has_its_own_place_background_and_terrain),
        stage_test(a_misspelt_sorting_layer_gets_a_suggestion),
        stage_test(a_level_and_a_sheet_share_one_image_in_each_version),
        stage_test(a_neighbours_background_is_behind_every_layer_and_defaults_to_the_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
