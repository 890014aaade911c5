#include "maps.h"

#include "base/buffer.h"

#define OBJECTS(objects) "<objectgroup name=`o`>" objects "</objectgroup>"

static void assert_rect(Rect rect, Rect expected) {
    assert_memory_equal(&rect, &expected, sizeof rect);
}

static void tile_objects_anchor_scale_and_turn_at_bottom_left(void **state) {
    Bench *bench = *state;
    const Level *level =
        load(bench,
             MAP(TILESET("") OBJECTS("<object gid=`1` x=`0` y=`16` width=`16` height=`16`/><object "
                                     "gid=`2` x=`20` y=`0` width=`8` height=`8` rotation=`90`/>")));
    assert_int_equal(pixel_at(bench, 15, 3), sheet_pixel(7, 1));
    assert_int_equal(pixel_at(bench, 20, 0), sheet_pixel(8, 7));
    assert_rect(level->objects[0].rect, (Rect){0, 0, 16, 16});
    assert_rect(level->objects[1].rect, (Rect){20, 0, 8, 8});
}

static void a_tileset_may_choose_the_anchor(void **state) {
    Bench *bench = *state;
    const Level *level = load(
        bench,
        MAP("<tileset firstgid=`1` tilewidth=`8` tileheight=`8` objectalignment=`center`>" SHEET
            "</tileset>" OBJECTS("<object gid=`1` x=`8` y=`8`/>")));
    assert_int_equal(pixel_at(bench, 4, 4), sheet_pixel(0, 0));
    assert_rect(level->objects[0].rect, (Rect){4, 4, 8, 8});
}

static void objects_draw_top_down_unless_by_index(void **state) {
    Bench *bench = *state;
#define PAIR "<object gid=`1` x=`0` y=`9`/><object gid=`2` x=`0` y=`8`/>"
    load(bench, MAP(TILESET("") OBJECTS(PAIR)));
    assert_int_equal(pixel_at(bench, 0, 1), sheet_pixel(0, 0));
    load(bench, MAP(TILESET("") "<objectgroup draworder=`index`>" PAIR "</objectgroup>"));
    assert_int_equal(pixel_at(bench, 0, 1), sheet_pixel(8, 1));
}

static void objects_inherit_from_their_template_and_its_own_tileset(void **state) {
    Bench *bench = *state;
    write_fixture(
        "t/set.tsx",
        "<tileset tilewidth=`8` tileheight=`8`><image source=`../sheet.png`/><tile id=`2` "
        "class=`coin`><properties><property name=`a` value=`tile`/><property name=`b` "
        "value=`tile`/><property name=`c` value=`tile`/></properties></tile></tileset>");
    write_fixture("t/x.tx",
                  "<template><tileset firstgid=`5` source=`set.tsx`/><object name=`gold` gid=`7` "
                  "width=`8` height=`8`><properties><property name=`a` value=`template`/><property "
                  "name=`b` value=`template`/></properties></object></template>");
    write_fixture("t/y.tj", "{`type`:`template`,`object`:{`type`:`ramp`,`polygon`:[{`x`:0,`y`:0},{`"
                            "x`:4,`y`:-2},{`x`:4,`y`:0}]}}");
    const Level *level =
        load(bench,
             MAP(TILESET("") OBJECTS(
                 "<object id=`9` template=`t/x.tx` x=`0` y=`8`><properties><property name=`a` "
                 "value=`own`/></properties></object><object template=`t/y.tj` x=`10` y=`10`/>")));
    const LevelObject *coin = &level->objects[0];
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(16, 0));
    assert_string_equal(coin->id, "9");
    assert_string_equal(coin->name, "gold");
    assert_string_equal(coin->class_name, "coin");
    assert_json(level_property(&coin->properties, "a"), "`own`");
    assert_json(level_property(&coin->properties, "b"), "`template`");
    assert_json(level_property(&coin->properties, "C"), "`tile`");
    assert_string_equal(level->objects[1].class_name, "ramp");
    assert_rect(level->objects[1].rect, (Rect){10, 8, 4, 2});
}

static void properties_are_typed_alike_in_xml_and_json(void **state) {
    Bench *bench = *state;
    static Path root;
    root = scratch_path(".");
    bench->options.root = root.text;
    const char *const maps[] = {
        MAP("<properties><property name=`n` type=`int` value=`-3`/><property name=`f` type=`float` "
            "value=`0.5`/><property name=`b` type=`bool` value=`false`/><property "
            "name=`t`>one\r\ntwo</property><property name=`c` type=`color` "
            "value=`#80ff0001`/><property name=`p` type=`file` value=`a/../b c.ogg`/><property "
            "name=`o` type=`object` value=`4`/><property name=`e` propertytype=`Side` "
            "value=`left`/><property name=`k` type=`class`><properties><property name=`x` "
            "type=`int` value=`1`/></properties></property><property name=`l` type=`list`><item "
            "type=`int` value=`2`/></property></properties>"),
        "{`width`:1,`height`:1,`tilewidth`:8,`tileheight`:8,`layers`:[],`properties`:[{`name`:`n`,`"
        "type`:`int`,`value`:-3},{`name`:`f`,`type`:`float`,`value`:0.5},{`name`:`b`,`type`:`bool`,"
        "`value`:false},{`name`:`t`,`type`:`string`,`value`:`one\\ntwo`},{`name`:`c`,`type`:`color`"
        ",`value`:`#80ff0001`},{`name`:`p`,`type`:`file`,`value`:`b "
        "c.ogg`},{`name`:`o`,`type`:`object`,`value`:4},{`name`:`e`,`type`:`string`,`value`:`left`}"
        ",{`name`:`k`,`type`:`class`,`value`:{`x`:1}},{`name`:`l`,`type`:`list`,`value`:[{`type`:`"
        "int`,`value`:2}]}]}"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_json(load(bench, maps[i])->properties.sources[0],
                    "{`n`:-3,`f`:0.5,`b`:false,`t`:`one\\ntwo`,`c`:`#ff000180`,`p`:`b "
                    "c.ogg`,`o`:{`id`:`4`},`e`:`left`,`k`:{`x`:1},`l`:[2]}");
    }
}

static void an_object_knows_where_its_file_declares_it(void **state) {
    Bench *bench = *state;
    const char *xml = MAP("<objectgroup offsetx=`5`>\n<object class=`area` x=`1` y=`2` width=`3` "
                          "height=`4`/></objectgroup>");
    const LevelObject *object = load(bench, xml)->objects;
    assert_int_equal(object->source.line, 3);
    assert_memory_equal(xml + object->source.offset, "<object class", 13);
    assert_rect(object->rect, (Rect){6, 2, 3, 4});
    const char *json =
        JSON_MAP("", "{`name`:`a{\\`{`,`type`:`objectgroup`,`objects`:[\n{`id`:1}]}");
    object = load(bench, json)->objects;
    assert_int_equal(object->source.line, 4);
    assert_memory_equal(json + object->source.offset, "{`id`", 5);
}

static void an_object_that_spawns_is_left_to_its_entity(void **state) {
    Bench *bench = *state;
    bench->options.kinds = NAMES("coin");
    const Level *level =
        load(bench, MAP(TILESET("") "<objectgroup name=`ground`><object type=`Coin` gid=`1` x=`0` "
                                    "y=`8`/></objectgroup>" LAYER("over", "0,0,0,0,0,0,0,0")));
    assert_true(level->objects[0].spawns);
    assert_int_equal(pixel_at(bench, 0, 0), 0);
    assert_int_equal(terrain_at(bench, 0, 0), 0);
    assert_int_equal(level->first_front_layer, 1);
}

static void a_view_of_many_objects_draws_only_those_in_it_in_order(void **state) {
    Bench *bench = *state;
    Buffer text = {0};
    buffer_printf(&text, "<map width=`400` height=`400` tilewidth=`8` tileheight=`8`>" TILESET(
                             "") "<objectgroup draworder=`index`>");
    for (int i = 0; i < 2000; i++) {
        buffer_printf(&text, "<object gid=`%d` x=`%d` y=`%d` width=`%d` height=`64`/>", 1 + i % 8,
                      i * 337 % 1100, i * 91 % 1000, i % 100 ? 64 : 512);
    }
    buffer_printf(&text, "</objectgroup></map>");
    load(bench, text.data);
    buffer_free(&text);
    Image whole = bench->canvas;
    bench->canvas = (Image){0};
    assert_in_range(draw_view(bench, (Box){230, 480, 60, 60}, 0), 1, 60);
    for (int y = 0; y < 60; y++) {
        assert_memory_equal(image_row(&bench->canvas, y), image_row(&whole, 480 + y) + 230,
                            60 * sizeof(Pixel));
    }
    image_free(&whole);
}

// The expected pixels are tmxrasterizer's.
static void between_two_pixels_an_object_shows_the_earlier(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP(TILESET("") "<objectgroup><object gid=`2147483649` x=`0.5` y=`8`/>"
                         "<object gid=`1` x=`16` y=`12` width=`12` height=`12`/></objectgroup>"));
    assert_int_equal(pixel_at(bench, 1, 0), sheet_pixel(6, 0));
    assert_int_equal(pixel_at(bench, 26, 10), sheet_pixel(6, 6));
}

static void a_diagonal_flip_lays_an_object_on_its_side(void **state) {
    const Level *level =
        load(*state,
             MAP(TILESET(
                 "") "<objectgroup>"
                     "<object gid=`536870913` x=`4` y=`16` width=`8` height=`16`/></objectgroup>"));
    assert_near(level->objects->rect.w, 16, 0);
    assert_near(level->objects->rect.y, 8, 0);
}

static void write_project(const char *classes) {
    Error text;
    error_set(&text, "{`propertyTypes`:[%s]}", classes);
    write_fixture("game.tiled-project", text.text);
}

#define CLASS(name, members) "{`type`:`class`,`name`:`" name "`,`members`:[" members "]}"
#define MEMBER(name, type, value) "{`name`:`" name "`,`type`:`" type "`,`value`:" value "}"
#define HELD(name, class, value)                                                                   \
    "{`name`:`" name "`,`type`:`class`,`propertyType`:`" class "`,`value`:" value "}"

static void classes_get_their_defaults_from_the_project(void **state) {
    Bench *bench = *state;
    write_project(CLASS(
        "Loot", MEMBER("coins", "int", "1") "," MEMBER(
                    "glow", "color",
                    "`#80ff0000`")) "," CLASS("Chest",
                                              MEMBER("locked", "bool", "true") "," HELD(
                                                  "loot", "Loot",
                                                  "{`coins`:5}")) "," CLASS("Rock",
                                                                            MEMBER("solid", "bool",
                                                                                   "true")));
    const Level *level = load(
        bench,
        MAP(TILESET("<tile id=`0` type=`Rock`/>") LAYER(
            "art", "1,2,0,0,0,0,0,0") "<objectgroup><object type=`Chest`><properties><property "
                                      "name=`locked` type=`bool` "
                                      "value=`false`/></properties></object></objectgroup>"));
    assert_int_equal(terrain_at(bench, 0, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 8, 0), 0);
    assert_json(level_property(&level->objects->properties, "locked"), "false");
    assert_json(level_property(&level->objects->properties, "loot"),
                "{`coins`:5,`glow`:`#ff000080`}");

    level = load(bench,
                 JSON_MAP("", "{`type`:`objectgroup`,`properties`:[{`name`:`prize`,`type`:`class`,`"
                              "propertytype`:`Chest`,`value`:{`loot`:{`glow`:`#ff0000ff`}}}]}"));
    assert_json(level_property(&level->layers->properties, "prize"),
                "{`loot`:{`glow`:`#0000ffff`,`coins`:5},`locked`:true}");

    write_project(CLASS("Chest", HELD("inner", "Chest", "{}")));
    const char *message = refusal(bench, MAP("<objectgroup><object type=`Chest`/></objectgroup>"));
    write_project("");
    assert_contains(message, "game.tiled-project:1: class 'Chest' holds itself");
}

static void old_json_gives_types_in_a_table_of_their_own(void **state) {
    Bench *bench = *state;
    const Level *level = load(
        bench,
        JSON_MAP("{`firstgid`:1,`tilewidth`:8,`tileheight`:8,`image`:`sheet.png`,`tileproperties`:{"
                 "`0`:{`c`:`#ff010203`}},`tilepropertytypes`:{`0`:{`c`:`color`}}}",
                 "{`type`:`objectgroup`,`objects`:[{`gid`:1,`properties`:{`c`:`#80ff0001`,`t`:`#"
                 "80ff0001`,`n`:2},`propertytypes`:{`c`:`color`,`n`:`int`}}]}"));
    assert_json(level->objects->properties.sources[0], "{`c`:`#ff000180`,`t`:`#80ff0001`,`n`:2}");
    assert_json(level->objects->properties.sources[2], "{`c`:`#010203ff`}");
}

static void object_types_from_before_classes_give_defaults_too(void **state) {
    Bench *bench = *state;
    const char *map = MAP("<objectgroup><object type=`Crate`/></objectgroup>");
    write_fixture("game.tiled-project", "{`objectTypesFile`:`types.xml`}");
    assert_null(load(bench, map)->objects->properties.sources[3]);
    write_fixture(
        "types.xml",
        "<objecttypes><objecttype name=`Crate`><property name=`hp` type=`int` default=`3`/>"
        "<property name=`note` type=`string`/></objecttype></objecttypes>");
    assert_json(load(bench, map)->objects->properties.sources[3], "{`hp`:3,`note`:``}");
}

static void a_class_is_found_in_any_letter_case_but_its_own_first(void **state) {
    Bench *bench = *state;
    write_fixture("a folder.tiled-project/notes", "");
    write_project(
        CLASS("Bat", MEMBER("hp", "int", "1")) "," CLASS("BAT", MEMBER("hp", "int", "2")));
    const Level *level =
        load(bench, MAP("<objectgroup><object class=`Bat`/><object class=`bat`/></objectgroup>"));
    assert_json(level_property(&level->objects[0].properties, "hp"), "1");
    assert_json(level_property(&level->objects[1].properties, "hp"), "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(tile_objects_anchor_scale_and_turn_at_bottom_left),
        map_test(a_tileset_may_choose_the_anchor),
        map_test(objects_draw_top_down_unless_by_index),
        map_test(objects_inherit_from_their_template_and_its_own_tileset),
        map_test(properties_are_typed_alike_in_xml_and_json),
        map_test(an_object_knows_where_its_file_declares_it),
        map_test(an_object_that_spawns_is_left_to_its_entity),
        map_test(a_view_of_many_objects_draws_only_those_in_it_in_order),
        map_test(between_two_pixels_an_object_shows_the_earlier),
        map_test(a_diagonal_flip_lays_an_object_on_its_side),
        map_test(classes_get_their_defaults_from_the_project),
        map_test(old_json_gives_types_in_a_table_of_their_own),
        map_test(object_types_from_before_classes_give_defaults_too),
        map_test(a_class_is_found_in_any_letter_case_but_its_own_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
