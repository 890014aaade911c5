// The `tiles` of a room.
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static ImageCache images;
    static LevelLibrary *library;
    static Level *holds_tileset; // so that the image is not decoded again for each input
    TextTiles tiles = {"P", KIT_TILES, "rooms/hall.lua", 3};
    Error error = {""};
    if (!library) {
        library = level_library_create(&images);
        holds_tileset = level_from_text(library, tiles, NULL, &error);
    }
    REQUIRE(holds_tileset);

    Buffer text = fuzz_part(data, size, 0);
    tiles.text = text.data;
    Level *level = level_from_text(library, tiles, NULL, &error);
    if (level) {
        REQUIRE(level->bounds.w % TEXT_TILE_SIZE == 0 && level->bounds.h % TEXT_TILE_SIZE == 0);
        fuzz_use_level(level);
    } else {
        fuzz_check_refusal(&error);
    }
    buffer_free(&text);
    return 0;
}
