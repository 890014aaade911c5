// Real files, against the pictures that their editors made. Skipped where the corpus is absent.
#include "maps.h"

#include <stdlib.h>

typedef struct Sample {
    const char *map, *reference;
    double share; // of the pixels that must match
    const char *hidden[2];
} Sample;

static Path corpus_path(const char *name) {
    const char *folder = getenv("CORBEL_CORPUS");
    Path path = path_join(folder ? folder : ".", name);
    if (!folder || !path_is_file(path.text)) {
        print_message("skipped: set CORBEL_CORPUS to the folder of sample maps\n");
        skip();
    }
    return path;
}

static bool pixels_match(Pixel a, Pixel b) {
    Color first = color_from_pixel(a), second = color_from_pixel(b);
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(first >> shift & 255) - (int)(second >> shift & 255)) > 2) {
            return false;
        }
    }
    return true;
}

static void compare(Bench *bench, Sample sample) {
    Path map = corpus_path(sample.map), picture = corpus_path(sample.reference);
    bench->options.hide = (NameList){sample.hidden, !!sample.hidden[0] + !!sample.hidden[1]};
    load_path(bench, map.text);
    Image *reference = image_load(picture.text, NULL, &bench->error);
    assert_int_equal(bench->canvas.w, reference->w);
    assert_int_equal(bench->canvas.h, reference->h);
    int matching = 0;
    for (int y = 0; y < reference->h; y++) {
        const Pixel *drawn = image_row(&bench->canvas, y),
                    *wanted = reference->pixels + y * reference->w;
        for (int x = 0; x < reference->w; x++) {
            matching += drawn[x] == wanted[x] || pixels_match(drawn[x], wanted[x]);
        }
    }
    double share = (double)matching / (reference->w * reference->h);
    image_destroy(reference);
    if (share < sample.share) {
        fail_msg("%s: only %.3f%% of the pixels match", sample.map, 100 * share);
    }
}

static void tiled_maps_match_their_pictures(void **state) {
    Bench *bench = *state;
    const char *phaser = "phaser-industrial/ref/platformer.tmx.png";
    const Sample samples[] = {
        {"sticker-knight/map/sandbox.tmx", "sticker-knight/ref/sandbox.tmx.png", 0.995, {0}},
        {"sticker-knight/map/sandbox2.tmx", "sticker-knight/ref/sandbox2.tmx.png", 0.995, {0}},
        {"sticker-knight/ui/title.json", "sticker-knight/ref/title.json.png", 0.995, {0}},
        {"bevy-tiled/demo_platformer/demo.tmx", "bevy-tiled/ref/demo.tmx.png", 0.999, {"Objects"}},
        {"bevy-tiled/maps/orthogonal/infinite_embedded.tmx",
         "bevy-tiled/ref/infinite_embedded.tmx.png",
         0.999,
         {0}},
        {"bevy-tiled/maps/orthogonal/multiple_tilesets.tmx",
         "bevy-tiled/ref/multiple_tilesets.tmx.png",
         0.999,
         {"Object Layer 1"}},
        {"phaser-industrial/tilemaps/platformer.tmx", phaser, 0.999, {"Objects"}},
        {"phaser-industrial/tilemaps/derived-gzip.tmx", phaser, 0.999, {0}},
        {"phaser-industrial/tilemaps/derived-zstd.tmx", phaser, 0.999, {0}},
        {"phaser-industrial/tilemaps/derived-zstd.tmj", phaser, 0.999, {0}},
        {"arcade/tiled_maps/level_1.json", "arcade/ref/level_1.json.png", 0.999, {0}},
        {"arcade/tiled_maps/test_objects.json",
         "arcade/ref/test_objects.json.png",
         0.995,
         {"Shapes", "Text"}},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        compare(bench, samples[i]);
    }
}

static void ldtk_levels_match_their_pictures(void **state) {
    Bench *bench = *state;
    bench->options.show = NAMES("Collisions");
    for (int i = 0; i < 4; i++) {
        Error level, picture;
        error_set(&level, "Level_%d", i);
        error_set(&picture, "ldtk-tests/levelBgs/png/Level_%d__Collisions.png", i);
        bench->options.level = level.text;
        compare(bench, (Sample){"ldtk-tests/levelBgs.ldtk", picture.text, 0.999, {0}});
    }
}

static void every_level_of_every_world_loads(void **state) {
    Bench *bench = *state;
    const struct {
        const char *name;
        int count;
    } worlds[] = {{"ldtk-samples/Typical_2D_platformer_example.ldtk", 4},
                  {"ldtk-samples/SeparateLevelFiles.ldtk", 3},
                  {"ldtk-tests/multiWorldsTest.ldtk", 13},
                  {"sticker-knight/sticker-knight.world", 3}};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Path path = corpus_path(worlds[i].name);
        WorldMap *world_map = world_map_load(bench->library, path.text, NULL, &bench->error);
        assert_int_equal(world_map->count, worlds[i].count);
        for (int level = 0; level < world_map->count; level++) {
            bench->options.level = world_map->entries[level].name;
            assert_string_equal(load_path(bench, world_map->entries[level].path)->name,
                                bench->options.level);
        }
        world_map_destroy(world_map);
    }
}

static void a_missing_background_is_named(void **state) {
    Bench *bench = *state;
    Path path = corpus_path("ldtk-tests/levelBgs.ldtk");
    assert_null(level_load(bench->library, path.text, NULL, &bench->error));
    assert_contains(bench->error.text, "bg/Daweed.png: cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(tiled_maps_match_their_pictures),
        map_test(ldtk_levels_match_their_pictures),
        map_test(every_level_of_every_world_loads),
        map_test(a_missing_background_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
