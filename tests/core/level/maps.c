#include "maps.h"

#include "gfx/raster.h"

#include <stdlib.h>
#include <string.h>

static void keep_warning(void *user, const char *text) {
    error_append(user, "%s\n", text);
}

int maps_begin(void **state) {
    Bench *bench = *state = calloc(1, sizeof *bench);
    bench->library = level_library_create(&bench->images);
    bench->warner = (Warner){keep_warning, &bench->warnings};
    bench->options.warner = &bench->warner;
    write_sheet("sheet.png", 32, 16);
    return 0;
}

int maps_end(void **state) {
    Bench *bench = *state;
    level_destroy(bench->level);
    assert_int_equal(bench->images.count, 0);
    level_library_destroy(bench->library);
    image_cache_free(&bench->images);
    image_free(&bench->canvas);
    free(bench);
    return 0;
}

static char *with_quotes(const char *text) {
    char *copy = strdup(text);
    for (char *at = copy; (at = strchr(at, '`'));) {
        *at = '"';
    }
    return copy;
}

Path write_fixture(const char *name, const char *text) {
    char *quoted = with_quotes(text);
    Path path = scratch_file(name, quoted);
    free(quoted);
    return path;
}

Pixel sheet_pixel(int x, int y) {
    return COLOR_BLACK | (Pixel)(4 * x << 16 | 4 * y << 8 | 200);
}

void write_sheet(const char *name, int w, int h) {
    Image canvas = {0};
    Error error;
    assert_true(image_resize(&canvas, w, h));
    for (int i = 0; i < w * h; i++) {
        image_row(&canvas, i / w)[i % w] = sheet_pixel(i % w, i / w);
    }
    Path path = scratch_file(name, "");
    assert_true(image_write_png(&canvas, path.text, &error));
    image_free(&canvas);
}

static void replace_level(Bench *bench, const char *path) {
    bench->warnings = (Error){""};
    level_destroy(bench->level);
    bench->level = level_load(bench->library, path, &bench->options, &bench->error);
}

const Level *load_path(Bench *bench, const char *path) {
    replace_level(bench, path);
    if (!bench->level) {
        fail_msg("%s", bench->error.text);
    } else if (!level_render(bench->level, &bench->canvas, &bench->error)) {
        image_free(&bench->canvas);
    }
    return bench->level;
}

const Level *load(Bench *bench, const char *text) {
    Path path = write_fixture("map", text);
    return load_path(bench, path.text);
}

const char *refusal(Bench *bench, const char *text) {
    Path path = write_fixture("map", text);
    replace_level(bench, path.text);
    assert_null(bench->level);
    return bench->error.text;
}

int draw_view(Bench *bench, Box view, int64_t milliseconds) {
    DrawList list = {0};
    assert_true(image_resize(&bench->canvas, view.w, view.h));
    image_clear(&bench->canvas, 0);
    draw_list_begin(&list, view.w, view.h);
    list.state.offset_x = -view.x;
    list.state.offset_y = -view.y;
    LevelView camera = {0,   0, {view.x + view.w / 2.0, view.y + view.h / 2.0}, true, milliseconds,
                        NULL};
    for (int i = 0; i < bench->level->layer_count; i++) {
        level_draw_layer(bench->level, i, &list, camera);
    }
    raster_draw(&list, &bench->canvas, simd_best());
    int count = list.count;
    draw_list_free(&list);
    return count;
}

Pixel pixel_at(const Bench *bench, int x, int y) {
    assert_in_range(x, 0, bench->canvas.w - 1);
    assert_in_range(y, 0, bench->canvas.h - 1);
    return image_row(&bench->canvas, y)[x];
}

unsigned terrain_at(const Bench *bench, int x, int y) {
    return terrain_overlap(bench->level->terrain, (Box){x, y, 1, 1}, TERRAIN_ANY);
}

void assert_json(const cJSON *value, const char *expected) {
    char *wanted = with_quotes(expected), *found = cJSON_PrintUnformatted(value);
    assert_non_null(found);
    assert_string_equal(found, wanted);
    free(wanted);
    free(found);
}
