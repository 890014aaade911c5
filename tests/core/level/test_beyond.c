#include "maps.h"

#include "gfx/raster.h"

enum { MARGIN = 20, W = 32, H = 16 };

// Draws the first layer over the level and a margin round it.
static void draw_beyond(Bench *bench, Vec2 centre) {
    assert_true(image_resize(&bench->canvas, W + 2 * MARGIN, H + 2 * MARGIN));
    image_clear(&bench->canvas, 0);
    DrawList list = {0};
    draw_list_begin(&list, bench->canvas.w, bench->canvas.h);
    draw_list_move(&list, (Vec2){MARGIN, MARGIN});
    level_draw_layer_beyond(bench->level, 0, &list,
                            (LevelView){.centre = centre, .parallax = true});
    raster_draw(&list, &bench->canvas, simd_best());
    draw_list_free(&list);
}

static Pixel shown(const Bench *bench, int x, int y) {
    return image_row(&bench->canvas, y + MARGIN)[x + MARGIN];
}

static int brought_inside(int at, int size, int step) {
    while (at < 0 || at >= size) {
        at += at < 0 ? step : -step;
    }
    return at;
}

static void assert_sheet_repeats(const Bench *bench, int step) {
    for (int y = -MARGIN; y < H + MARGIN; y++) {
        for (int x = -MARGIN; x < W + MARGIN; x++) {
            assert_int_equal(shown(bench, x, y),
                             sheet_pixel(brought_inside(x, W, step), brought_inside(y, H, step)));
        }
    }
}

static void the_last_tiles_repeat_outward(void **state) {
    load(*state, MAP(TILESET("") LAYER("ground", "1,2,3,4,5,6,7,8")));
    draw_beyond(*state, (Vec2){0, 0});
    assert_sheet_repeats(*state, 8);
}

static void the_last_pixels_of_a_backdrop_repeat_outward(void **state) {
    load(*state, MAP("<imagelayer name=`sky`>" SHEET "</imagelayer>"));
    draw_beyond(*state, (Vec2){0, 0});
    assert_sheet_repeats(*state, 4);
}

static void a_backdrop_carries_on_only_from_the_edges_that_it_reaches(void **state) {
    Bench *bench = *state;
    load(bench, MAP("<imagelayer name=`sky` parallaxx=`0.5`>" SHEET "</imagelayer>"));
    draw_beyond(bench, (Vec2){20, 0});
    assert_int_equal(shown(bench, -5, 3), 0);
    assert_int_equal(shown(bench, W + 5, 3), sheet_pixel(W - 5, 3));
    assert_int_equal(shown(bench, W + 17, -1), sheet_pixel(W - 5, 3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        map_test(the_last_tiles_repeat_outward),
        map_test(the_last_pixels_of_a_backdrop_repeat_outward),
        map_test(a_backdrop_carries_on_only_from_the_edges_that_it_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
