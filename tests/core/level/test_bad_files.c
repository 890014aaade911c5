#include "maps.h"

#include "base/buffer.h"
#include "base/rng.h"

#define PACKED(compression, text)                                                                  \
    MAP("<layer name=`a`><data encoding=`base64` compression=`" compression "`>" text              \
        "</data></layer>")

static void each_fault_is_named_with_its_place(void **state) {
    Bench *bench = *state;
    write_fixture("loop.tx", "<template>\n<object template=`loop.tx`/></template>");
    const char *const cases[][2] = {
        {"", "map:1: the file is empty"},
        {"hello", "map:1: not a Tiled or LDtk file"},
        {"<svg/>", "map:1: not a Tiled file"},
        {"<tileset tilewidth=`8`/>", "a Tiled tileset, not a map"},
        {"<map>\n<layer", "map:2: malformed XML: the file ends too soon"},
        {"{\n`layers`:[", "map:2: malformed JSON"},
        {"<!DOCTYPE map [<!ENTITY a `b`>]><map/>", "entity declarations are refused"},
        {MAP_WITH("orientation=`isometric`", ""), "map:1: the map is isometric"},
        {"<map width=`x` height=`1` tilewidth=`8` tileheight=`8`/>", "'width' should be a number"},
        {"<map width=`1` height=`1` tilewidth=`0` tileheight=`8`/>", "'tilewidth' is 0"},
        {"<map width=`4097` height=`4096` tilewidth=`8` tileheight=`8`/>", "limit of 4096 x 4096"},
        {MAP("<layer width=`99999` height=`99999`><data/></layer>"), "limit of 4096 x 4096"},
        {MAP("<layer offsetx=`nan`/>"), "map:2: 'offsetx' should be a number"},
        {MAP("<tileset firstgid=`1` source=`gone.tsx`/>"), "gone.tsx: cannot read"},
        {MAP("<tileset firstgid=`1` source=`map`/>"), "is a map, where a tileset is needed"},
        {MAP("<imagelayer><image source=`loop.tx`/></imagelayer>"), "map:2: "},
        {MAP(LAYER("a", "0,0,0,0,0,9,0,0")),
         "map:2: layer 'a', column 1, row 1: tile id 9 is out of range: no tileset holds it"},
        {MAP(LAYER("a", "0,0,0")), "holds 3 tiles, but its size is 8"},
        {MAP(LAYER("a", "0,0,0,0,0,0,0,0,0")), "holds 9 tiles, but its size is 8"},
        {MAP(LAYER("a", "0,4294967296,0")), "item 2 of its data, '4294967296', is not a tile id"},
        {JSON_MAP("", "{`type`:`tilelayer`,`data`:[0,-1]}"), "map:3: layer '': item 2"},
        {JSON_MAP("", "7"), "'layers' should be a list of objects"},
        {PACKED("", "AA?A"), "not base64"},
        {PACKED("lzma", "AAAA"), "unknown compression 'lzma'"},
        {PACKED("zlib", "eJxjZMAPAA=="), "damaged or cut short"},
        {PACKED("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
         "more than its size"},
        {PACKED("zstd", "KLUv/aCghgEAVQAAEAAAAQCbhjnAAg=="), "more than its size"},
        {MAP("<objectgroup><object template=`loop.tx`/></objectgroup>"),
         "loop.tx:2: a template cannot use a template"},
        {MAP("<objectgroup><object><polygon points=`0,0 1,x`/></object></objectgroup>"), "point 2"},
        {"{`type`:`world`,`maps`:[{`fileName`:`map`,`width`:1,`height`:1}]}",
         "may list only Tiled maps"},
        {"{`patterns`:[{`regexp`:`(a{999}){999}(b)`}]}", "plain regular expression"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal(bench, cases[i][0]), cases[i][1]);
    }
}

static Buffer nested(const char *open, const char *close, int depth) {
    Buffer text = {0};
    buffer_printf(&text, "<map width=`1` height=`1` tilewidth=`8` tileheight=`8`>");
    for (int i = 0; i < 2 * depth; i++) {
        buffer_printf(&text, "%s", i < depth ? open : close);
    }
    buffer_printf(&text, "</map>");
    return text;
}

static void nesting_stops_at_sixty_four(void **state) {
    Bench *bench = *state;
    const char *const pairs[][2] = {
        {"<group>", "</group>"},
        {"<properties><property name=`a` type=`class`>", "</property></properties>"}};
    const int depths[] = {64, 65, 20000};
    for (int i = 0; i < 2 * COUNT_OF(depths); i++) {
        Buffer text = nested(pairs[i % 2][0], pairs[i % 2][1], depths[i / 2]);
        if (depths[i / 2] == 64) {
            assert_non_null(load(bench, text.data));
        } else {
            assert_contains(refusal(bench, text.data), "limit of 64");
        }
        buffer_free(&text);
    }
}

static void damaged_maps_load_or_say_where(void **state) {
    Bench *bench = *state;
    const char *const seeds[] = {
        MAP(TILESET("<tile id=`1`><animation><frame tileid=`2` "
                    "duration=`10`/></animation><objectgroup><object x=`1` y=`1` width=`4` "
                    "height=`4`><ellipse/></object></objectgroup></tile>")
                LAYER("ground", "1,2,3,4,5,6,7,8") "<objectgroup><object gid=`2` x=`3` y=`9` "
                                                   "width=`20` rotation=`30`/></objectgroup>"),
        JSON_MAP(JSON_TILESET,
                 "{`type`:`tilelayer`,`name`:`walls`,`chunks`:[{`x`:-4,`y`:2,`width`:2,`height`:1,`"
                 "data`:[1,2]}]},{`type`:`objectgroup`,`objects`:[{`x`:1,`polyline`:[{`x`:1,`y`:2}]"
                 ",`properties`:[{`name`:`a`,`type`:`int`,`value`:1}]}]}")};
    Rng rng = {1};
    for (int round = 0; round < 600; round++) {
        Buffer text = {0};
        buffer_printf(&text, "%s", seeds[round % 2]);
        text.data[rng_int(&rng, 0, (int64_t)text.size - 1)] = "0199-e`[{,. "[rng_int(&rng, 0, 11)];
        Path path = write_fixture("damaged", text.data);
        Level *level = level_load(bench->library, path.text, NULL, &bench->error);
        if (level) {
            assert_true(level_render(level, &bench->canvas, &bench->error));
        } else {
            assert_contains(bench->error.text, "damaged");
        }
        level_destroy(level);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(each_fault_is_named_with_its_place),
        map_test(nesting_stops_at_sixty_four),
        map_test(damaged_maps_load_or_say_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
