#include "maps.h"

static void a_world_lists_maps_without_opening_them(void **state) {
    Bench *bench = *state;
    write_fixture("w/maps/old.tmx", MAP(""));
    Path path = write_fixture("w/a.world", "{`maps`:[{`fileName`:`maps/"
                                           "absent.tmx`,`x`:-64,`y`:8,`width`:64,`height`:16},{`"
                                           "fileName`:`maps\\\\old.tmx`,`x`:0,`y`:0}]}");
    WorldMap *world_map = world_map_load(bench->library, path.text, NULL, &bench->error);
    assert_string_equal(world_map->entries[0].name, "absent");
    assert_memory_equal(&world_map->entries[0].place, (&(Box){-64, 8, 64, 16}), sizeof(Box));
    assert_memory_equal(&world_map->entries[1].place, (&(Box){0, 0, 32, 16}), sizeof(Box));
    world_map_destroy(world_map);
    bench->options.level = "old";
    assert_int_equal(load_path(bench, path.text)->bounds.w, 32);
}

static void a_pattern_places_maps_by_their_names(void **state) {
    Bench *bench = *state;
    write_fixture("p/ow-n02-p1.tmx", MAP(""));
    write_fixture("p/ow_-2_13.tmx", MAP(""));
    Path path = write_fixture("p/a.world", "{`patterns`:[{`regexp`:`ow_(-?\\\\d+)_([\\\\d]+?)\\\\."
                                           "tmx`,`multiplierX`:32,`multiplierY`:16,`offsetX`:4}]}");
    WorldMap *world_map = world_map_load(bench->library, path.text, NULL, &bench->error);
    assert_int_equal(world_map->count, 1);
    assert_memory_equal(&world_map->entries[0].place, (&(Box){-60, 208, 32, 16}), sizeof(Box));
    world_map_destroy(world_map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(a_world_lists_maps_without_opening_them),
        map_test(a_pattern_places_maps_by_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
