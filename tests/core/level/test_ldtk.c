#include "maps.h"

#include "base/buffer.h"

#define DEFS(tileset)                                                                              \
    "`defs`:{`tilesets`:[{`uid`:1,`identifier`:`Set`,`tileGridSize`:8," tileset                    \
    "}],`layers`:[{`uid`:2,`intGridValues`:[{`value`:1,`identifier`:null,`color`:`#102030`},{`"    \
    "value`:2,`identifier`:`Ladder`,`color`:`#000000`}]},{`uid`:3,`parallaxFactorX`:0.5,`"         \
    "parallaxScaling`:false}]}"
#define SHEET_DEFS DEFS("`relPath`:`sheet.png`")
#define LEVEL(name, rest)                                                                          \
    "{`identifier`:`" name "`,`iid`:`i" name                                                       \
    "`,`pxWid`:32,`pxHei`:16,`worldX`:-1,`worldY`:-1,`bgRelPath`:null," rest "}"
#define LAYERS(layers) "`layerInstances`:[" layers "]"
#define PROJECT(defs, layers) "{" defs ",`levels`:[" LEVEL("A", LAYERS(layers)) "]}"
#define TILES(extra, tiles)                                                                        \
    "{`__type`:`Tiles`,`__identifier`:`T`,`__gridSize`:8,`__tilesetDefUid`:1," extra               \
    "`gridTiles`:[" tiles "]}"
#define TILE(x, from) "{`px`:[" #x ",0],`src`:[" #from ",0]}"
#define ENTITIES(entities) "{`__type`:`Entities`,`__gridSize`:4,`entityInstances`:[\n" entities "]}"

static void the_first_layer_is_on_top_and_the_first_tile_at_the_bottom(void **state) {
    Bench *bench = *state;
    load(bench,
         PROJECT(SHEET_DEFS,
                 TILES("", TILE(0, 0) "," TILE(3, 8) ",{`px`:[24,0],`src`:[0,0],`f`:3}") "," TILES(
                     "", TILE(0, 16) "," TILE(8, 16))));
    assert_int_equal(pixel_at(bench, 2, 0), sheet_pixel(2, 0));
    assert_int_equal(pixel_at(bench, 3, 0), sheet_pixel(8, 0));
    assert_int_equal(pixel_at(bench, 11, 0), sheet_pixel(19, 0));
    assert_int_equal(pixel_at(bench, 24, 0), sheet_pixel(7, 7));
}

static void opacity_applies_to_each_tile(void **state) {
    Bench *bench = *state;
    load(bench,
         PROJECT(SHEET_DEFS, TILES("`__opacity`:0.5,",
                                   TILE(0, 0) "," TILE(0, 0) ",{`px`:[8,0],`src`:[0,0],`a`:0.5}")));
    assert_int_equal(pixel_at(bench, 0, 0) >> 24, 192);
    assert_int_equal(pixel_at(bench, 8, 0) >> 24, 64);
}

static void parallax_zero_is_normal_scrolling(void **state) {
    Bench *bench = *state;
    const Level *level = load(bench, PROJECT(SHEET_DEFS, TILES("`layerDefUid`:2,", "") "," TILES(
                                                             "`layerDefUid`:3,", TILE(8, 0))));
    assert_near(level->layers[1].parallax.x, 1, 0);
    draw_view(bench, (Box){8, 0, 32, 16}, 0);
    assert_int_equal(pixel_at(bench, 4, 0), sheet_pixel(0, 0));
}

static void an_int_grid_collides_on_its_own_grid_and_shows_its_colours(void **state) {
    Bench *bench = *state;
    load(bench, PROJECT(SHEET_DEFS, "{`__type`:`IntGrid`,`__identifier`:`Collisions`,`layerDefUid`:"
                                    "2,`__gridSize`:16,`__cWid`:2,`__cHei`:1,`intGridCsv`:[1,2]}"));
    assert_int_equal(terrain_at(bench, 15, 15), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 16, 15), TERRAIN_LADDER);
    assert_int_equal(pixel_at(bench, 15, 15), 0xFF102030);
}

static void entities_have_pivots_points_and_references(void **state) {
    Bench *bench = *state;
    const LevelObject *object =
        load(
            bench,
            PROJECT(
                SHEET_DEFS,
                ENTITIES(
                    "{`__identifier`:`Mob`,`iid`:`m`,`px`:[20,16],`__pivot`:[0.5,1],`width`:8,`"
                    "height`:6,`fieldInstances`:[{`__identifier`:`name`,`__type`:`String`,`__value`"
                    ":`Bo`},{`__identifier`:`none`,`__type`:`Int`,`__value`:null},{`__identifier`:`"
                    "path`,`__type`:`Array<Point>`,`__value`:[{`cx`:2,`cy`:1}]},{`__identifier`:`"
                    "to`,`__type`:`EntityRef`,`__value`:{`entityIid`:`m`,`levelIid`:`iA`}}]}")))
            ->objects;
    assert_memory_equal(&object->rect, (&(Rect){16, 10, 8, 6}), sizeof(Rect));
    assert_string_equal(object->name, "Bo");
    assert_json(object->properties.sources[0],
                "{`name`:`Bo`,`path`:[{`x`:10,`y`:6}],`to`:{`id`:`m`,`level`:`A`}}");
}

static void a_tileset_is_opened_on_first_use_and_explained(void **state) {
    Bench *bench = *state;
    assert_non_null(load(bench, PROJECT(DEFS("`relPath`:`a.aseprite`"), TILES("", ""))));
    assert_contains(refusal(bench, PROJECT(DEFS("`relPath`:`a.aseprite`"), TILES("", TILE(0, 0)))),
                    "a.aseprite");
    load(bench, PROJECT(DEFS("`relPath`:null"), TILES("", TILE(0, 0))));
    assert_contains(bench->warnings.text, "tileset 'Set' has no image");
}

static void a_background_picture_is_cropped_and_scaled(void **state) {
    Bench *bench = *state;
#define BACKED                                                                                     \
    "{" SHEET_DEFS                                                                                 \
    ",`levels`:[{`identifier`:`A`,`pxWid`:32,`pxHei`:16,`bgRelPath`:`sheet.png`,`__bgPos`:{`"      \
    "topLeftPx`:[2,0],`scale`:[2,2],`cropRect`:[4,0,8,8]}," LAYERS(TILES("", "")) "}]}"
    load(bench, BACKED);
    assert_int_equal(pixel_at(bench, 5, 5), sheet_pixel(5, 2));
    bench->options.show = NAMES("T");
    load(bench, BACKED);
    assert_int_equal(pixel_at(bench, 5, 5), 0);
}

static void a_level_in_its_own_file_finds_tilesets_from_the_project(void **state) {
    Bench *bench = *state;
    Path level = write_fixture("p/B.ldtkl", LEVEL("B", LAYERS(TILES("", TILE(0, 8)))));
    Path project = write_fixture(
        "p.ldtk", "{" SHEET_DEFS ",`levels`:[" LEVEL("A", LAYERS("")) "," LEVEL(
                      "B", "`layerInstances`:null,`externalRelPath`:`p/B.ldtkl`") "]}");
    assert_string_equal(load_path(bench, level.text)->name, "B");
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(8, 0));
    bench->options.level = "b";
    assert_int_equal(load_path(bench, project.text)->file_count, 3);
    bench->options.level = "C";
    assert_contains(refusal(bench, PROJECT(SHEET_DEFS, "")), "there is no level 'C' (it has: A)");
}

static void linear_worlds_place_their_levels_in_turn(void **state) {
    Bench *bench = *state;
#define TWO "`levels`:[" LEVEL("A", LAYERS("")) "," LEVEL("B", LAYERS("")) "]"
    Path path = write_fixture(
        "w.ldtk", "{" SHEET_DEFS ",`levels`:[],`worlds`:[{`worldLayout`:`LinearHorizontal`," TWO
                  "},{`worldLayout`:`LinearVertical`," TWO "}]}");
    WorldMap *world_map = world_map_load(bench->library, path.text, NULL, &bench->error);
    assert_int_equal(world_map->count, 4);
    assert_memory_equal(&world_map->entries[1].place, (&(Box){32, 0, 32, 16}), sizeof(Box));
    assert_memory_equal(&world_map->entries[3].place, (&(Box){0, 16, 32, 16}), sizeof(Box));
    assert_int_not_equal(world_map->entries[1].plane, world_map->entries[2].plane);
    world_map_destroy(world_map);
}

static void a_large_project_reads_one_level_at_a_time_and_keeps_its_places(void **state) {
    Bench *bench = *state;
    Buffer text = {0};
    buffer_printf(&text, "\xEF\xBB\xBF{" SHEET_DEFS ",`levels`:[");
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&text,
                      "%s{`identifier`:`L%d`,`pxWid`:32,`pxHei`:16," LAYERS(
                          "%1000s" TILES("", TILE(0, 8)) "," ENTITIES("{`px`:[%d,0]}")) "}",
                      i ? "," : "", i, "", i);
    }
    buffer_printf(&text, "]}");
    bench->options.level = "L700";
    const LevelObject *object = load(bench, text.data)->objects;
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(8, 0));
    assert_int_equal(object->source.line, 702);
    assert_memory_equal(text.data + 3 + object->source.offset, "{`px`:[700,", 11);
    buffer_free(&text);
}

static void a_scaled_layer_shrinks_toward_the_corner_of_the_level(void **state) {
    Bench *bench = *state;
    load(
        bench,
        "{`defs`:{`tilesets`:[{`uid`:1,`tileGridSize`:8,`relPath`:`sheet.png`}],`layers`:[{`uid`:3,"
        "`parallaxFactorX`:0.5,`parallaxScaling`:true}]},`levels`:[" LEVEL(
            "A", LAYERS(TILES("`layerDefUid`:3,", TILE(8, 0)))) "]}");
    // The view's middle is at 24, so the layer's corner is at 12 and the tile spans 16 to 20.
    draw_view(bench, (Box){8, 0, 32, 16}, 0);
    assert_int_equal(pixel_at(bench, 7, 0), 0);
    assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 11, 3), sheet_pixel(6, 6));
    assert_int_equal(pixel_at(bench, 12, 0), 0);
}

static void files_from_before_version_0_8_load(void **state) {
    Bench *bench = *state;
    const Level *level = load(
        bench,
        PROJECT(
            "`defs`:{`tilesets`:[{`uid`:1,`tileGridSize`:8,`relPath`:`sheet.png`}],`entities`:[{`"
            "uid`:4,`width`:8,`height`:6,`pivotX`:0.5,`pivotY`:1}],"
            "`layers`:[{`uid`:2,`autoTilesetDefUid`:1,`intGridValues`:[{`identifier`:null},{`"
            "identifier`:`ladder`}]}]}",
            ENTITIES(
                "{`defUid`:4,`px`:[20,16]}") ",{`__type`:`IntGrid`,`__identifier`:`Collisions`,`"
                                             "layerDefUid`:2,`__gridSize`:8,`__cWid`:4,`__cHei`:2,"
                                             "`intGrid`:[{`coordId`:1,`v`:0},{`coordId`:4,`v`:1}],`"
                                             "autoLayerTiles`:[" TILE(8, 16) "]}"));
    assert_int_equal(terrain_at(bench, 0, 0), 0);
    assert_int_equal(terrain_at(bench, 8, 0), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 0, 8), TERRAIN_LADDER);
    assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(16, 0));
    assert_near(level->objects->rect.x, 16, 0);
    assert_near(level->objects->rect.y, 10, 0);
}

#define DEFS_WITH_LAYER(fields)                                                                    \
    "`defs`:{`tilesets`:[{`uid`:1,`tileGridSize`:4,`relPath`:`sheet.png`}],`layers`:[{`uid`:"      \
    "2," fields "}]}"

static void a_tile_of_another_size_mirrors_about_its_cell(void **state) {
    Bench *bench = *state;
    load(bench, PROJECT(DEFS_WITH_LAYER("`tilePivotX`:0"),
                        TILES("`layerDefUid`:2,", "{`px`:[8,0],`src`:[0,0],`f`:3}")));
    assert_int_equal(pixel_at(bench, 15, 7), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 11, 3), 0);
    load(bench, PROJECT(DEFS_WITH_LAYER("`tilePivotX`:0.5,`tilePivotY`:1"),
                        TILES("`layerDefUid`:2,", TILE(8, 0))));
    assert_int_equal(pixel_at(bench, 10, 0), sheet_pixel(0, 0));
}

static void parallax_scaling_shrinks_the_offset_too(void **state) {
    Bench *bench = *state;
    load(bench, PROJECT(DEFS_WITH_LAYER("`parallaxFactorX`:0.5"),
                        TILES("`layerDefUid`:2,`__pxTotalOffsetX`:8,", TILE(0, 0))));
    draw_view(bench, (Box){-16, 0, 32, 16}, 0);
    assert_int_equal(pixel_at(bench, 19, 0), 0);
    assert_int_equal(pixel_at(bench, 20, 0) >> 24, 255);
    assert_int_equal(pixel_at(bench, 22, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(the_first_layer_is_on_top_and_the_first_tile_at_the_bottom),
        map_test(opacity_applies_to_each_tile),
        map_test(parallax_zero_is_normal_scrolling),
        map_test(an_int_grid_collides_on_its_own_grid_and_shows_its_colours),
        map_test(entities_have_pivots_points_and_references),
        map_test(a_tileset_is_opened_on_first_use_and_explained),
        map_test(a_background_picture_is_cropped_and_scaled),
        map_test(a_level_in_its_own_file_finds_tilesets_from_the_project),
        map_test(linear_worlds_place_their_levels_in_turn),
        map_test(a_large_project_reads_one_level_at_a_time_and_keeps_its_places),
        map_test(a_scaled_layer_shrinks_toward_the_corner_of_the_level),
        map_test(files_from_before_version_0_8_load),
        map_test(a_tile_of_another_size_mirrors_about_its_cell),
        map_test(parallax_scaling_shrinks_the_offset_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
