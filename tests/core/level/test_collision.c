#include "maps.h"

#define HALF "<objectgroup><object x=`0` y=`0` width=`4` height=`8`/></objectgroup>"
#define WHOLE "<objectgroup><object x=`0.2` y=`0` width=`7.8` height=`8`/></objectgroup>"
#define TILE(id, body) "<tile id=`" #id "`>" body "</tile>"
#define SOLID_AND_ONE_WAY TILE(0, FLAG("Collides")) TILE(1, FLAG("one_way"))
#define HAZARD_AND_LADDER TILE(2, FLAG("hazard")) TILE(3, FLAG("ladder"))
#define MARKED TILESET(SOLID_AND_ONE_WAY HAZARD_AND_LADDER TILE(4, HALF) TILE(5, WHOLE))

static void tiles_say_what_they_are_before_layers_do(void **state) {
    Bench *bench = *state;
    load(bench, MAP(MARKED LAYER("ground", "1,2,3,4,5,2147483653,536870917,8")));
    const unsigned kinds[] = {TERRAIN_SOLID, TERRAIN_ONE_WAY, TERRAIN_HAZARD, TERRAIN_LADDER};
    for (int i = 0; i < 4; i++) {
        assert_true(terrain_at(bench, 8 * i, 0) & kinds[i]);
    }
    assert_true(terrain_at(bench, 3, 12) && !terrain_at(bench, 4, 12));
    assert_true(terrain_at(bench, 12, 12) && !terrain_at(bench, 11, 12));
    assert_true(terrain_at(bench, 22, 11) && !terrain_at(bench, 22, 12));
    assert_int_equal(terrain_at(bench, 28, 12), 0);
}

static void a_named_layer_comes_before_tiles(void **state) {
    Bench *bench = *state;
    bench->options.solid = NAMES("rock");
    load(bench, MAP(MARKED LAYER("ground", "1,0,0,0,0,0,0,0") LAYER("Rock", "0,8,0,0,0,0,0,0")));
    assert_int_equal(terrain_at(bench, 0, 0), 0);
    assert_int_equal(terrain_at(bench, 8, 0), TERRAIN_SOLID);
}

static void layers_collide_by_name_or_property(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP(MARKED LAYER("Walls", "8,3,0,0,0,0,0,0")
                 LAYER("Background", "0,0,8,0,0,0,0,0") "<layer>" FLAG(
                     "solid") "<data encoding=`csv`>0,0,0,8,0,0,0,0</data></layer>"
                              "<objectgroup name=`collision` visible=`0`><object x=`0` "
                              "y=`16`><polygon points=`0,0 8,-8 8,0`/></object><object "
                              "class=`area` x=`16` y=`8` width=`8` height=`8`/></objectgroup>"));
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 8, 0), TERRAIN_HAZARD);
    assert_int_equal(terrain_at(bench, 16, 0), 0);
    assert_int_equal(terrain_at(bench, 24, 0), TERRAIN_SOLID);
    assert_true(terrain_at(bench, 6, 14) && !terrain_at(bench, 1, 9));
    assert_int_equal(terrain_at(bench, 20, 12), 0);
}

static void a_tile_objects_size_and_flips_apply_to_its_shapes(void **state) {
    Bench *bench = *state;
    load(bench, MAP(MARKED "<objectgroup><object gid=`2147483653` x=`0` y=`16` width=`32` "
                           "height=`16`/></objectgroup>"));
    assert_true(terrain_at(bench, 16, 0) && terrain_at(bench, 31, 15));
    assert_false(terrain_at(bench, 15, 8));
}

static void when_nothing_collides_the_layers_are_listed(void **state) {
    Bench *bench = *state;
    load(bench, MAP(TILESET("") LAYER("Sky", "1,0,0,0,0,0,0,0") LAYER("Rocks", "1,0,0,0,0,0,0,0")));
    assert_contains(bench->warnings.text, "nothing collides");
    assert_contains(bench->warnings.text, "'Sky', 'Rocks'");
}

static void the_player_starts_at_the_object_that_says_so_best(void **state) {
    Bench *bench = *state;
    const Level *level =
        load(bench, MAP("<objectgroup><object name=`enemy_spawn` x=`1` y=`1`/><object "
                        "type=`PlayerStart` x=`10` y=`2` width=`4` height=`6`/></objectgroup>"));
    assert_true(level->has_start);
    assert_near(level->start.x, 12, 0);
    assert_near(level->start.y, 8, 0);
    level = load(bench, MAP("<objectgroup><object name=`EnemySpawn` x=`1`/><object name=`Spawn "
                            "Point` x=`2`/></objectgroup>"));
    assert_near(level->start.x, 2, 0);
}

static const Level *from_text(Bench *bench, const char *text) {
    write_sheet("kit.png", 256, 48);
    Path sheet = scratch_path("kit.png");
    level_destroy(bench->level);
    return bench->level =
               level_from_text(bench->library, (TextTiles){text, sheet.text, "hall.lua", 10},
                               &bench->options, &bench->error);
}

static void with_no_start_he_stands_on_the_first_floor_with_headroom(void **state) {
    Bench *bench = *state;
    const Level *level = from_text(bench, "#####\n#...#\n##..#\n##^.#\n#####");
    assert_false(level->has_start);
    assert_near(level->start.x, 56, 0);
    assert_near(level->start.y, 64, 0);
}

static void text_tiles_drop_margins_and_pad_rows(void **state) {
    Bench *bench = *state;
    const Level *level = from_text(bench, "\r\n    .P\r\n\r\n    #=/\\^H\r\n  ");
    assert_int_equal(level->bounds.w, 96);
    assert_int_equal(level->bounds.h, 48);
    assert_near(level->start.x, 24, 0);
    assert_near(level->start.y, 16, 0);
    assert_int_equal(terrain_at(bench, 0, 32), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 16, 32), TERRAIN_ONE_WAY);
    assert_true(terrain_at(bench, 46, 36) && !terrain_at(bench, 34, 36));
    assert_true(terrain_at(bench, 49, 36) && !terrain_at(bench, 62, 36));
    assert_int_equal(terrain_at(bench, 72, 44), TERRAIN_HAZARD);
    assert_int_equal(terrain_at(bench, 88, 40), TERRAIN_LADDER);
}

static void text_tiles_pick_their_picture_by_exposed_sides(void **state) {
    Bench *bench = *state;
    const Level *level = from_text(bench, "./..\n###.");
    const int columns[] = {1, 6, 3}; // up; under a slope; up and right
    for (int x = 0; x < 3; x++) {
        assert_int_equal(level->art[level_cell(level, NULL, (LevelSpot){0, x, 1})].source.x,
                         16 * columns[x]);
    }
}

static void a_stray_letter_is_named_with_its_line(void **state) {
    Bench *bench = *state;
    assert_null(from_text(bench, "\n###\n#é#"));
    assert_contains(bench->error.text, "hall.lua:12: tiles, row 2, column 2: 'é' is not a tile");
}

static void a_slope_or_a_half_block_leaves_the_plain_ground_solid(void **state) {
    Bench *bench = *state;
    load(bench, MAP(MARKED LAYER("ground", "5,8,0,0,0,0,0,0") LAYER("art", "0,0,5,8,0,0,0,0")));
    assert_true(terrain_at(bench, 3, 0) && !terrain_at(bench, 4, 0) && terrain_at(bench, 8, 0));
    assert_true(terrain_at(bench, 16, 0) && !terrain_at(bench, 24, 0));
    load(bench, MAP(MARKED LAYER("ground", "6,8,0,0,0,0,0,0")));
    assert_true(terrain_at(bench, 4, 0) && !terrain_at(bench, 12, 0));
}

static void an_object_layer_that_the_tiles_overrule_gets_a_warning(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP(MARKED LAYER("art", "1,0,0,0,0,0,0,0") "<objectgroup name=`Walls`><object x=`8` "
                                                    "width=`8` height=`8`/></objectgroup>"));
    assert_int_equal(terrain_at(bench, 12, 4), 0);
    assert_contains(bench->warnings.text, "the shapes of layer 'Walls' do not collide");
}

static void a_marked_shape_collides_though_it_is_named_like_a_start(void **state) {
    Bench *bench = *state;
    load(bench, MAP("<objectgroup name=`collisions`>"
                    "<object name=`player` x=`0` y=`0` width=`8` height=`8`/>"
                    "<object name=`player_barrier` x=`16` y=`0` width=`8` height=`8`>" FLAG(
                        "collides") "</object></objectgroup>"));
    assert_int_equal(terrain_at(bench, 4, 4), 0);
    assert_int_equal(terrain_at(bench, 20, 4), TERRAIN_SOLID);
}

static void an_object_can_turn_off_its_templates_flag(void **state) {
    Bench *bench = *state;
    write_fixture("spikes.tx",
                  "<template><object width=`8` height=`8`>" FLAG("hazard") "</object></template>");
    load(bench, MAP("<objectgroup><object template=`spikes.tx` x=`0` y=`0`/>"
                    "<object template=`spikes.tx` x=`16` y=`0`><properties>"
                    "<property name=`hazard` type=`bool` value=`false`/>"
                    "</properties></object></objectgroup>"));
    assert_int_equal(terrain_at(bench, 4, 4), TERRAIN_HAZARD);
    assert_int_equal(terrain_at(bench, 20, 4), 0);
}

static void loading_every_tile_passes_over_an_unused_picture_that_is_missing(void **state) {
    Bench *bench = *state;
    bench->options.every_tile = true;
    load(bench,
         MAP(TILESET("") "<tileset firstgid=`20` name=`props` tilewidth=`8` tileheight=`8`>"
                         "<tile id=`0`><image source=`gone.png` width=`8` height=`8`/></tile>"
                         "</tileset>" LAYER("ground", "1,0,0,0,0,0,0,0")));
    assert_int_equal(terrain_at(bench, 4, 4), TERRAIN_SOLID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(tiles_say_what_they_are_before_layers_do),
        map_test(a_named_layer_comes_before_tiles),
        map_test(layers_collide_by_name_or_property),
        map_test(a_tile_objects_size_and_flips_apply_to_its_shapes),
        map_test(when_nothing_collides_the_layers_are_listed),
        map_test(the_player_starts_at_the_object_that_says_so_best),
        map_test(with_no_start_he_stands_on_the_first_floor_with_headroom),
        map_test(text_tiles_drop_margins_and_pad_rows),
        map_test(text_tiles_pick_their_picture_by_exposed_sides),
        map_test(a_stray_letter_is_named_with_its_line),
        map_test(a_slope_or_a_half_block_leaves_the_plain_ground_solid),
        map_test(an_object_layer_that_the_tiles_overrule_gets_a_warning),
        map_test(a_marked_shape_collides_though_it_is_named_like_a_start),
        map_test(an_object_can_turn_off_its_templates_flag),
        map_test(loading_every_tile_passes_over_an_unused_picture_that_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
