// Maps that their editor opens in spite of a blemish. Each loads, with a warning if anything is
// lost.
#include "maps.h"

#include <string.h>
#include <unistd.h>

#define OBJECTS(objects) "<objectgroup name=`o`>" objects "</objectgroup>"
#define PROPERTY(type, value)                                                                      \
    "<object><properties><property name=`p` type=`" type "` value=`" value                         \
    "`/></properties></object>"
#define FRAME(tile, duration) "<frame tileid=`" #tile "` duration=`" #duration "`/>"
#define ANIMATED(frames)                                                                           \
    MAP(TILESET("<tile id=`0`><animation>" frames "</animation></tile>")                           \
            LAYER("ground", "1,0,0,0,0,0,0,0"))
#define COUNTED(count)                                                                             \
    "<tileset firstgid=`1` name=`s` tilewidth=`8` tileheight=`8` tilecount=`" count "`>" SHEET     \
    "</tileset>"
#define HIDDEN(csv) "<layer name=`ground` visible=`0`><data encoding=`csv`>" csv "</data></layer>"

static void a_tile_that_its_tileset_lacks_is_an_empty_cell(void **state) {
    Bench *bench = *state;
    load(bench, MAP(TILESET("") LAYER("ground", "1,0,0,0,0,9,10,9")));
    assert_contains(bench->warnings.text,
                    "map:2: warning: layer 'ground', column 1, row 1: tile id 9 is out of range");
    assert_string_equal(strchr(bench->warnings.text, '\n'), "\n"); // one for the tileset
    assert_int_equal(pixel_at(bench, 8, 8), 0);
    assert_int_equal(terrain_at(bench, 8, 8), 0);
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
}

static void an_object_whose_tile_is_gone_keeps_its_place(void **state) {
    Bench *bench = *state;
    bench->options.solid = NAMES("o");
    const Level *level = load(
        bench, MAP(TILESET("") OBJECTS("<object gid=`9` x=`8` y=`16` width=`8` height=`6`/>")));
    assert_contains(bench->warnings.text, "tile id 9 is out of range");
    assert_memory_equal(&level->objects->rect, (&(Rect){8, 10, 8, 6}), sizeof(Rect));
    assert_int_equal(terrain_at(bench, 10, 12), 0);
}

static void an_object_with_a_nan_keeps_its_other_numbers(void **state) {
    Bench *bench = *state;
    const Level *level =
        load(bench, MAP(OBJECTS("<object x=`8` y=`nan` width=`4` height=`2` rotation=`nan`/>")));
    assert_contains(bench->warnings.text, "the object's 'y' is not a number");
    assert_memory_equal(&level->objects->rect, (&(Rect){8, 0, 4, 2}), sizeof(Rect));
}

static void the_image_overrules_a_stale_tile_count_on_any_layer(void **state) {
    Bench *bench = *state;
    load(bench, MAP(COUNTED("2") LAYER("ground", "8,0,0,0,0,0,0,0")));
    assert_contains(bench->warnings.text, "tileset 's' says that it has 2 tiles");
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(24, 8));
    load(bench, MAP(COUNTED("2") HIDDEN("8,9,0,0,0,0,0,0")));
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 8, 0), 0);
    load(bench, MAP(COUNTED("8") LAYER("ground", "8,0,0,0,0,0,0,0")));
    assert_string_equal(bench->warnings.text, "");
    load(bench, MAP("<tileset firstgid=`1` tilewidth=`8` tileheight=`8` tilecount=`1`><image "
                    "source=`gone.png`/></tileset>" HIDDEN("8,0,0,0,0,0,0,0")));
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
}

static Pixel corner_at(Bench *bench, int64_t milliseconds) {
    draw_view(bench, (Box){0, 0, 8, 8}, milliseconds);
    return pixel_at(bench, 0, 0);
}

static void an_animation_stops_at_a_frame_with_no_duration(void **state) {
    Bench *bench = *state;
    load(bench, ANIMATED(FRAME(0, 100) FRAME(1, 0) FRAME(2, 100)));
    assert_int_equal(corner_at(bench, 50), sheet_pixel(0, 0));
    for (int64_t time = 150; time < 100000000; time *= 3) {
        assert_int_equal(corner_at(bench, time), sheet_pixel(8, 0));
    }
    load(bench, ANIMATED(FRAME(2, -1) FRAME(1, 100)));
    assert_int_equal(corner_at(bench, 50), sheet_pixel(16, 0));
}

static void a_frame_whose_tile_is_gone_shows_nothing(void **state) {
    Bench *bench = *state;
    load(bench, ANIMATED(FRAME(1, 100) FRAME(99, 100)));
    assert_contains(bench->warnings.text, "the frame's tile id, 99, is out of range");
    assert_int_equal(corner_at(bench, 50), sheet_pixel(8, 0));
    assert_int_equal(corner_at(bench, 150), 0);
}

static void a_layer_with_no_data_is_empty(void **state) {
    Bench *bench = *state;
    const Level *level = load(bench, MAP("<layer name=`a`/><layer name=`b`><data/></layer>"));
    assert_int_equal(level->layer_count, 2);
    assert_contains(bench->warnings.text, "layer 'a' has no data");
    assert_contains(bench->warnings.text, "layer 'b' has no data");
}

static void a_value_that_does_not_fit_its_type_is_left_at_its_default(void **state) {
    Bench *bench = *state;
    const char *const cases[][3] = {
        {MAP(OBJECTS(PROPERTY("int", "ten"))), "0", "should be a number"},
        {MAP(OBJECTS(PROPERTY("float", "nan"))), "0", "should be a number"},
        {MAP(OBJECTS(PROPERTY("float", "inf"))), "0", "should be a number"},
        {MAP(OBJECTS(PROPERTY("object", "-1"))), "null", "should be an object's id"},
        {MAP(OBJECTS(PROPERTY("color", "red"))), "`#00000000`", "should be a colour"},
        {MAP(OBJECTS(PROPERTY("color", "#f80"))), "`#ff8800ff`", "nothing collides"},
        {MAP(OBJECTS(PROPERTY("bool", "True"))), "true", "nothing collides"},
        {MAP(OBJECTS(PROPERTY("bool", "FALSE"))), "false", "nothing collides"},
        {MAP(OBJECTS(PROPERTY("bool", "0"))), "false", "nothing collides"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_json(level_property(&load(bench, cases[i][0])->objects->properties, "p"),
                    cases[i][1]);
        assert_contains(bench->warnings.text, cases[i][2]);
    }
}

#define CLASS(name, use, hp)                                                                       \
    "{`type`:`class`,`name`:`" name "`,`useAs`:[" use                                              \
    "],`members`:[{`name`:`hp`,`type`:`int`,`value`:" #hp "}]}"

static void a_class_gives_its_members_only_to_what_it_is_for(void **state) {
    Bench *bench = *state;
    write_fixture("uses/p.tiled-project",
                  "{`propertyTypes`:[" CLASS("Water", "`layer`", 1) "," CLASS(
                      "Ice", "`object`", 2) "," CLASS("Ice", "`map`,`layer`", 3) "]}");
    Path path = write_fixture(
        "uses/m.tmx", MAP_WITH("class=`Ice`", "<objectgroup class=`Water`><object type=`Water`/>"
                                              "<object type=`Ice`/></objectgroup>"));
    const Level *level = load_path(bench, path.text);
    assert_json(level_property(&level->layers->properties, "hp"), "1");
    assert_null(level_property(&level->objects[0].properties, "hp"));
    assert_json(level_property(&level->objects[1].properties, "hp"), "2");
    assert_json(level_property(&level->properties, "hp"), "3");
    assert_contains(bench->warnings.text, "class 'Water' is not set to be used as 'object'");
}

static void a_map_in_a_linked_folder_finds_files_beside_the_real_one(void **state) {
    Bench *bench = *state;
    write_sheet("common/art/t.png", 8, 8);
    write_fixture("common/art/t.tsx",
                  "<tileset tilewidth=`8` tileheight=`8`><image source=`t.png`/></tileset>");
    write_fixture("common/maps/a.tmx", MAP("<tileset firstgid=`1` source=`../art/t.tsx`/>" LAYER(
                                           "ground", "1,0,0,0,0,0,0,0")));
    write_fixture("game/game.lua", "");
    Path link = scratch_path("game/maps"), map = scratch_path("game/maps/a.tmx");
    assert_int_equal(symlink("../common/maps", link.text), 0);
    load_path(bench, map.text);
    assert_int_equal(pixel_at(bench, 3, 2), sheet_pixel(3, 2));
}

#define PROJECT(layers)                                                                            \
    "{`defs`:{`tilesets`:[{`uid`:1,`tileGridSize`:8,`relPath`:`sheet.png`}],`layers`:[{`uid`:2,"   \
    "`intGridValues`:[{`value`:1,`color`:`#102030`}]}]},`levels`:[{`identifier`:`A`,`pxWid`:16,"   \
    "`pxHei`:8,`layerInstances`:[" layers "]}]}"
#define INT_GRID(values)                                                                           \
    "{`__type`:`IntGrid`,`__identifier`:`Collisions`,`layerDefUid`:2,`__gridSize`:8,`__cWid`:2,"   \
    "`__cHei`:1,`intGridCsv`:[" values "]}"
#define TILE(tileset, x, from)                                                                     \
    "{`__type`:`Tiles`,`__identifier`:`T`,`__gridSize`:8,`__tilesetDefUid`:" #tileset              \
    ",`gridTiles`:[{`px`:[" #x ",0],`src`:[" #from ",0]}]}"

static void what_an_ldtk_project_no_longer_defines_is_left_out(void **state) {
    Bench *bench = *state;
    load(bench, PROJECT(INT_GRID("1,7") "," TILE(1, 8, 64) "," TILE(5, 8, 0)));
    assert_contains(bench->warnings.text, "the IntGrid value 7 is not defined");
    assert_contains(bench->warnings.text, "the tile at 64, 0 is out of range");
    assert_contains(bench->warnings.text, "the project lacks its tileset");
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 8, 0), 0);
    assert_int_equal(pixel_at(bench, 8, 0), 0);
}

static void ldtk_tiles_are_cut_off_at_the_edge_of_the_level(void **state) {
    Bench *bench = *state;
    load(bench, PROJECT(TILE(1, -4, 0) "," TILE(1, 12, 0)));
    draw_view(bench, (Box){-8, 0, 32, 8}, 0);
    assert_int_equal(pixel_at(bench, 7, 0), 0);
    assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(4, 0));
    assert_int_equal(pixel_at(bench, 23, 0), sheet_pixel(3, 0));
    assert_int_equal(pixel_at(bench, 24, 0), 0);
}

static void a_picture_of_a_level_with_art_leaves_out_int_grid_colours(void **state) {
    Bench *bench = *state;
    const char *with_art = PROJECT(INT_GRID("1,1") "," TILE(1, 0, 0));
    load(bench, with_art);
    assert_int_equal(pixel_at(bench, 0, 0), 0xFF102030);
    bench->options.picture_only = true;
    load(bench, with_art);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 8, 0), 0);
    load(bench, PROJECT(INT_GRID("1,1")));
    assert_int_equal(pixel_at(bench, 8, 0), 0xFF102030);
    bench->options.show = NAMES("Collisions", "T");
    load(bench, with_art);
    assert_int_equal(pixel_at(bench, 8, 0), 0xFF102030);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(a_tile_that_its_tileset_lacks_is_an_empty_cell),
        map_test(an_object_whose_tile_is_gone_keeps_its_place),
        map_test(an_object_with_a_nan_keeps_its_other_numbers),
        map_test(the_image_overrules_a_stale_tile_count_on_any_layer),
        map_test(an_animation_stops_at_a_frame_with_no_duration),
        map_test(a_frame_whose_tile_is_gone_shows_nothing),
        map_test(a_layer_with_no_data_is_empty),
        map_test(a_value_that_does_not_fit_its_type_is_left_at_its_default),
        map_test(a_class_gives_its_members_only_to_what_it_is_for),
        map_test(a_map_in_a_linked_folder_finds_files_beside_the_real_one),
        map_test(what_an_ldtk_project_no_longer_defines_is_left_out),
        map_test(ldtk_tiles_are_cut_off_at_the_edge_of_the_level),
        map_test(a_picture_of_a_level_with_art_leaves_out_int_grid_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
