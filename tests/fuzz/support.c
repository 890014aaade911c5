#include "support.h"

#include "gfx/raster.h"
#include "level/draw.h"
#include "physics/terrain.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VIEW_W = 48, VIEW_H = 32 };

static Path folder;

void fuzz_fail(const char *promise, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, promise);
    abort();
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void make_folder(void) {
    const char *temporary = getenv("TMPDIR");
    folder = path_join(temporary ? temporary : P_tmpdir, "corbel-fuzz-XXXXXX");
    REQUIRE(mkdtemp(folder.text));
    atexit(remove_folder);

    // Keeps the search for a Tiled project from leaving the folder.
    fuzz_write("game.lua", "", 0);

    Image canvas = {0};
    Path sheet = path_join(folder.text, "sheet.png");
    REQUIRE(image_resize(&canvas, 32, 16));
    image_clear(&canvas, 0xFF336699);
    REQUIRE(image_write_png(&canvas, sheet.text, &(Error){""}));
    image_free(&canvas);
}

Path fuzz_path(const char *name) {
    if (!folder.text[0]) {
        make_folder();
    }
    return path_join(folder.text, name);
}

Path fuzz_write(const char *name, const void *bytes, size_t size) {
    Path path = fuzz_path(name);
    unlink(path.text);
    FILE *file = fopen(path.text, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

Buffer fuzz_part(const uint8_t *data, size_t size, int index) {
    const uint8_t *start = data, *end = data + size;
    const uint8_t *stop = memchr(start, '\f', size);
    for (; index > 0; index--) {
        start = stop ? stop + 1 : end;
        stop = memchr(start, '\f', (size_t)(end - start));
    }
    Buffer part = {0};
    buffer_printf(&part, "%s", "");
    buffer_append(&part, start, (size_t)((stop ? stop : end) - start));
    REQUIRE(part.data && !part.failed);
    return part;
}

void fuzz_check_refusal(const Error *error) {
    bool cut_short = strlen(error->text) == sizeof error->text - 1;
    REQUIRE(cut_short || strstr(error->text, ": "));
}

static void draw_around(const Level *level, Vec2 centre) {
    DrawList list = {0};
    Image canvas = {0};
    REQUIRE(image_resize(&canvas, VIEW_W, VIEW_H));
    image_clear(&canvas, 0);
    draw_list_begin(&list, VIEW_W, VIEW_H);
    draw_list_move(&list, (Vec2){VIEW_W / 2.0 - centre.x, VIEW_H / 2.0 - centre.y});
    for (int i = 0; i < level->layer_count; i++) {
        level_draw_layer(level, i, &list, (LevelView){0, 0, centre, true, 1234, NULL});
    }
    raster_draw(&list, &canvas, simd_best());
    draw_list_free(&list);
    image_free(&canvas);
}

void fuzz_use_level(Level *level) {
    REQUIRE(level->bounds.w >= 0 && level->bounds.h >= 0);
    REQUIRE(isfinite(level->start.x) && isfinite(level->start.y));
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        REQUIRE(object->id && object->name && object->class_name);
        REQUIRE(isfinite(object->rect.x + object->rect.y + object->rect.w + object->rect.h));
    }
    draw_around(level, (Vec2){level->bounds.x + 16, level->bounds.y + 8});
    draw_around(level, level->start);
    Box body = {(int)level->start.x - 5, (int)level->start.y - 20, 10, 26};
    terrain_overlap(level->terrain, body, TERRAIN_ANY);
    level_destroy(level);
}
