#include "maps.h"

#define PACKED(compression, text)                                                                  \
    MAP(TILESET("") "<layer><data encoding=`base64` compression=`" compression "`>\n " text        \
                    "\n</data></layer>")

static void every_encoding_gives_the_same_tiles(void **state) {
    Bench *bench = *state;
    const char *const maps[] = {
        MAP(TILESET("") LAYER("a", "\r\n1,0,0,0,\r\n0,0,0,2147483654\r\n")),
        MAP(TILESET("") "<layer><data><tile gid=`1`/><tile/><tile/><tile/> <tile/><tile/><tile "
                        "gid=`0`/><tile gid=`2147483654`/></data></layer>"),
        PACKED("", "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAYAAIA="),
        PACKED("zlib", "eJxjZMAN2BgYGgAA2ACI"),
        PACKED("gzip", "H4sIAAAAAAACA2NkwA3YGBgaAPuMAyAgAAAA"),
        PACKED("zstd", "KLUv/SAgZQAAMAEABgAAgAEANsAC"),
        JSON_MAP(JSON_TILESET, "{`type`:`tilelayer`,`data` : [1,0,0,0,\n0,0,0,2147483654]}"),
        JSON_MAP(JSON_TILESET, "{`data`:[1.0,0,0,0,0,0,0,2147483654],`type`:`tilelayer`}"),
        JSON_MAP(JSON_TILESET, "{`type`:`tilelayer`,`encoding`:`base64`,`compression`:`zlib`,`data`"
                               ":`eJxjZMAN2BgYGgAA2ACI`}"),
        "\xEF\xBB\xBF" JSON_MAP(JSON_TILESET,
                                "{`type`:`tilelayer`,`new`:{},`data`:[1,0,0,0,0,0,0,2147483654]}"),
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        load(bench, maps[i]);
        assert_int_equal(bench->canvas.w, 32);
        assert_int_equal(pixel_at(bench, 1, 2), sheet_pixel(1, 2));
        assert_int_equal(pixel_at(bench, 9, 2), 0);
        assert_int_equal(pixel_at(bench, 24, 8), sheet_pixel(15, 8));
    }
}

static void flips_swap_the_axes_and_then_mirror(void **state) {
    Bench *bench = *state;
    load(bench, MAP(TILESET("") LAYER("a", "268435457,536870913,1073741825,1610612737,2147483649,"
                                           "2684354561,3221225473,3758096385")));
    const int from[8][2] = {{1, 2}, {2, 1}, {1, 5}, {5, 1}, {6, 2}, {2, 6}, {6, 5}, {5, 6}};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(pixel_at(bench, i % 4 * 8 + 1, i / 4 * 8 + 2),
                         sheet_pixel(from[i][0], from[i][1]));
    }
}

static void tilesets_of_either_format_serve_maps_of_either(void **state) {
    Bench *bench = *state;
    write_sheet("art/屋 é.png", 21, 11);
    write_fixture("sets/a.tsx", "<tileset tilewidth=`8` tileheight=`8` margin=`1` "
                                "spacing=`3`><image source=`..\\art\\屋 é.png`/></tileset>");
    write_fixture("sets/b.tsj", "{`tilewidth`:8,`tileheight`:8,`image`:`../SHEET.png`}");
    const char *const maps[] = {
        MAP("<tileset firstgid=`10` source=`sets/b.tsj`/><tileset firstgid=`1` "
            "source=`sets/a.tsx`/>" LAYER("a", "2,14,0,0,0,0,0,0")),
        JSON_MAP("{`firstgid`:1,`source`:`sets/a.tsx`},{`firstgid`:10,`source`:`sets/b.tsj`}",
                 "{`type`:`tilelayer`,`data`:[2,14,0,0,0,0,0,0]}")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_int_equal(load(bench, maps[i])->file_count, 5);
        assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(12, 1));
        assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(0, 8));
        assert_contains(bench->warnings.text, "another letter case");
    }
}

static void a_colour_key_is_transparent(void **state) {
    Bench *bench = *state;
    load(bench, MAP("<tileset firstgid=`1` tilewidth=`8` tileheight=`8`><image source=`sheet.png` "
                    "trans=`0408c8`/></tileset>" LAYER("a", "1,0,0,0,0,0,0,0")));
    assert_int_equal(pixel_at(bench, 1, 2), 0);
    assert_int_equal(pixel_at(bench, 2, 2), sheet_pixel(2, 2));
}

static void oversized_tiles_sit_bottom_left_and_overlap_in_render_order(void **state) {
    Bench *bench = *state;
#define BIG                                                                                        \
    "<tileset firstgid=`1` tilewidth=`16` tileheight=`16`><tileoffset x=`2` y=`0`/>" SHEET         \
    "</tileset>" LAYER("a", "0,0,0,0,1,2,0,0")
    load(bench, MAP(BIG));
    assert_int_equal(pixel_at(bench, 2, 0), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 10, 0), sheet_pixel(16, 0));
    load(bench, MAP_WITH("renderorder=`left-down`", BIG));
    assert_int_equal(pixel_at(bench, 10, 0), sheet_pixel(8, 0));
}

static void tiles_may_be_drawn_at_the_size_of_the_grid(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP("<tileset firstgid=`1` tilewidth=`4` tileheight=`4` tilerendersize=`grid`>" SHEET
             "</tileset>" LAYER("a", "2,0,0,0,0,0,0,0")));
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(4, 0));
    assert_int_equal(pixel_at(bench, 7, 7), sheet_pixel(7, 3));
}

static void a_collection_has_gaps_and_parts_and_loads_only_what_is_used(void **state) {
    Bench *bench = *state;
#define COLLECTION                                                                                 \
    "<tileset firstgid=`1` name=`c`><tile id=`0`><image source=`absent.png`/></tile><tile id=`7` " \
    "x=`3` y=`4` width=`5` height=`6`>" SHEET "</tile></tileset>"
    load(bench, MAP(COLLECTION LAYER("a", "8,0,0,0,0,0,0,0")));
    assert_int_equal(pixel_at(bench, 0, 2), sheet_pixel(3, 4));
    assert_int_equal(pixel_at(bench, 5, 2), 0);
    load(bench, MAP(COLLECTION LAYER("a", "0,3,0,0,0,0,0,0")));
    assert_contains(bench->warnings.text,
                    "column 1, row 0: tile id 3 is out of range: tileset 'c' has no tile 2");
}

static void animations_start_at_their_first_frame_and_keep_the_flips(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP(TILESET("<tile id=`0`><animation><frame tileid=`1` duration=`100`/><frame "
                     "tileid=`2` duration=`50`/></animation></tile>")
                 LAYER("a",
                       "2147483649,0,0,0,0,0,0,0") "<objectgroup><object gid=`2147483649` x=`8` "
                                                   "y=`8`/></objectgroup>"));
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(15, 0));
    draw_view(bench, (Box){0, 0, 32, 16}, 120);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(23, 0));
    assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(23, 0));
    draw_view(bench, (Box){0, 0, 32, 16}, 150);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(15, 0));
}

static void groups_add_offsets_and_multiply_the_rest(void **state) {
    Bench *bench = *state;
    const Level *level =
        load(bench,
             MAP(TILESET("") "<group offsetx=`2` opacity=`0.5` tintcolor=`#ff00ff` "
                             "parallaxx=`0.5`><group offsetx=`1` offsety=`-4` parallaxx=`0.5` "
                             "tintcolor=`#00ffff` opacity=`0.5`>" LAYER(
                                 "a", "1,0,0,0,0,0,0,0") "</group></group><group "
                                                         "visible=`0`>" LAYER("b", "2,2,2,2,2,2,2,"
                                                                                   "2") "</"
                                                                                        "group>"));
    assert_near(level->layers[0].parallax.x, 0.25, 0);
    assert_int_equal(bench->canvas.w, 35);
    assert_int_equal(bench->canvas.h, 20);
    assert_int_equal(pixel_at(bench, 2, 0), 0);
    assert_int_equal(pixel_at(bench, 6, 3), 0x3F000031);
    assert_int_equal(pixel_at(bench, 20, 10), 0);
}

static void layers_are_shown_and_hidden_by_name(void **state) {
    Bench *bench = *state;
#define TWO                                                                                        \
    MAP(TILESET("") LAYER("Low", "1,0,0,0,0,0,0,0") "<group name=`High` visible=`0`>" LAYER(       \
        "b", "0,1,0,0,0,0,0,0") "</group>")
    bench->options.show = NAMES("high");
    load(bench, TWO);
    assert_int_equal(pixel_at(bench, 0, 0), 0);
    assert_int_equal(pixel_at(bench, 8, 0), sheet_pixel(0, 0));
    bench->options.hide = NAMES("Lo");
    assert_contains(refusal(bench, TWO), "did you mean 'Low'");
}

static void image_layers_repeat_and_follow_the_parallax_origin(void **state) {
    Bench *bench = *state;
    load(bench, MAP_WITH("parallaxoriginx=`10`",
                         "<imagelayer parallaxx=`0.5` repeatx=`1`>" SHEET "</imagelayer>"));
    draw_view(bench, (Box){0, 0, 20, 20}, 0);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(0, 0));
    draw_view(bench, (Box){-100, 0, 20, 20}, 0);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(14, 0));
    assert_int_equal(pixel_at(bench, 19, 0), sheet_pixel(1, 0));
    assert_int_equal(pixel_at(bench, 0, 16), 0);
}

static void infinite_maps_are_sparse(void **state) {
    Bench *bench = *state;
    const Level *level = load(
        bench,
        MAP_WITH(
            "infinite=`1`",
            TILESET(
                "") "<layer name=`ground`><data encoding=`csv`><chunk x=`-17` y=`-1` width=`2` "
                    "height=`1`>1,2</chunk><chunk x=`50000` y=`40000` width=`1` "
                    "height=`1`>3</chunk></data></layer><layer><data encoding=`csv`/></layer>"));
    assert_int_equal(level->layers[0].grid.block_count, 3);
    assert_int_equal(level->bounds.x, -136);
    assert_int_equal(terrain_at(bench, 400000, 320000), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, -136, -8), TERRAIN_SOLID);
    draw_view(bench, (Box){-136, -8, 16, 8}, 0);
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 15, 7), sheet_pixel(15, 7));
}

static void levels_share_an_image_until_it_changes(void **state) {
    Bench *bench = *state;
    Path path = write_fixture("other.tmx", MAP(TILESET("") LAYER("a", "1,0,0,0,0,0,0,0")));
    Level *other = level_load(bench->library, path.text, NULL, &bench->error);
    load_path(bench, path.text);
    assert_int_equal(bench->images.count, 1);
    write_sheet("sheet.png", 40, 16);
    load_path(bench, path.text);
    assert_int_equal(bench->images.count, 2);
    level_destroy(other);
}

static void chunks_may_lie_at_opposite_ends_of_the_reach(void **state) {
    Bench *bench = *state;
    load(bench,
         MAP_WITH("infinite=`1`",
                  TILESET("") "<layer name=`ground`><data encoding=`csv`>"
                              "<chunk x=`-1000000` y=`-1000000` width=`1` height=`1`>1</chunk>"
                              "<chunk x=`4095` y=`1000000` width=`3` "
                              "height=`1`>1,1,0</chunk></data></layer>"));
    assert_int_equal(terrain_at(bench, -8000000, -8000000), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 32767, 8000000), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 32768, 8000000), TERRAIN_SOLID);
    assert_int_equal(terrain_at(bench, 32776, 8000000), 0);
}

// tmxrasterizer gives half-transparent black, tinted red, a red of 127.
static void a_tint_pales_translucent_pixels_as_tiled_does(void **state) {
    Bench *bench = *state;
    Pixel shadow = 0x80000000;
    Path path = scratch_file("shadow.png", "");
    assert_true(image_write_png(&(Image){.pixels = &shadow, .w = 1, .h = 1, .stride = 1}, path.text,
                                &bench->error));
    load(bench, MAP("<imagelayer tintcolor=`#ff0000`><image source=`shadow.png`/></imagelayer>"
                    "<imagelayer offsetx=`1`><image source=`shadow.png`/></imagelayer>"
                    "<imagelayer offsetx=`2` tintcolor=`#80ff0000`><image "
                    "source=`shadow.png`/></imagelayer>"));
    assert_int_equal(pixel_at(bench, 0, 0), 0x80400000);
    assert_int_equal(pixel_at(bench, 1, 0), shadow);
    assert_int_equal(pixel_at(bench, 2, 0), 0x40200000);
}

static void the_tileset_built_into_tiled_is_not_looked_for(void **state) {
    Bench *bench = *state;
    load(bench, MAP(TILESET("") "<tileset firstgid=`9` source=`:/automap-tiles.tsx`/>" LAYER(
                    "ground", "1,0,0,0,0,0,0,0")));
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(0, 0));
}

static void the_sky_is_headroom_where_the_map_has_none(void **state) {
    const Level *level =
        load(*state, "<map width=`2` height=`3` tilewidth=`8` tileheight=`8`>" TILESET("")
                         LAYER("ground", "0,0,0,0,1,1") "</map>");
    assert_near(level->start.y, 16, 0);
    assert_near(level->start.x, 8, 0);
}

static void a_frame_is_drawn_at_the_size_of_the_tile_that_it_animates(void **state) {
    Bench *bench = *state;
    write_sheet("small.png", 8, 8);
    load(bench, MAP("<tileset firstgid=`1`><tile id=`0`>" SHEET
                    "<animation><frame tileid=`1` duration=`9`/></animation></tile>"
                    "<tile id=`1`><image source=`small.png`/></tile></tileset>" LAYER(
                        "a", "0,0,0,0,1,0,0,0")));
    assert_int_equal(pixel_at(bench, 0, 0), sheet_pixel(0, 0));
    assert_int_equal(pixel_at(bench, 30, 5), sheet_pixel(7, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(every_encoding_gives_the_same_tiles),
        map_test(flips_swap_the_axes_and_then_mirror),
        map_test(tilesets_of_either_format_serve_maps_of_either),
        map_test(a_colour_key_is_transparent),
        map_test(oversized_tiles_sit_bottom_left_and_overlap_in_render_order),
        map_test(tiles_may_be_drawn_at_the_size_of_the_grid),
        map_test(a_collection_has_gaps_and_parts_and_loads_only_what_is_used),
        map_test(animations_start_at_their_first_frame_and_keep_the_flips),
        map_test(groups_add_offsets_and_multiply_the_rest),
        map_test(layers_are_shown_and_hidden_by_name),
        map_test(image_layers_repeat_and_follow_the_parallax_origin),
        map_test(infinite_maps_are_sparse),
        map_test(levels_share_an_image_until_it_changes),
        map_test(chunks_may_lie_at_opposite_ends_of_the_reach),
        map_test(a_tint_pales_translucent_pixels_as_tiled_does),
        map_test(the_tileset_built_into_tiled_is_not_looked_for),
        map_test(the_sky_is_headroom_where_the_map_has_none),
        map_test(a_frame_is_drawn_at_the_size_of_the_tile_that_it_animates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
