// Tiled and LDtk files. The first part of the input is the map, which may refer to the other
// parts as the files a, b and c. A fifth part is the Tiled project beside it.
#include "support.h"

#include "level/world_map.h"

#include <unistd.h>

static void load(LevelLibrary *library, const char *path, const char *name) {
    Error error = {""};
    LevelOptions options = {.level = name, .kinds = {(const char *[]){"coin"}, 1}};
    Level *level = level_load(library, path, &options, &error);
    if (level) {
        fuzz_use_level(level);
    } else {
        fuzz_check_refusal(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *const names[] = {"map", "a", "b", "c", "p.tiled-project"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Buffer part = fuzz_part(data, size, i);
        Path written = fuzz_write(names[i], part.data, part.size);
        if (i > 0 && part.size == 0) {
            unlink(written.text);
        }
        buffer_free(&part);
    }
    Path path = fuzz_path("map");
    ImageCache images = {0};
    LevelLibrary *library = level_library_create(&images);
    Error error = {""};
    WorldMap *world_map = world_map_load(library, path.text, NULL, &error);
    if (world_map) {
        load(library, path.text, NULL);
    } else {
        fuzz_check_refusal(&error);
    }
    if (world_map && world_map->count > 1) {
        load(library, path.text, world_map->entries[world_map->count - 1].name);
    }
    world_map_destroy(world_map);
    REQUIRE(images.count == 0);
    level_library_destroy(library);
    image_cache_free(&images);
    return 0;
}
