#include "pictures.h"

static DrawList begun_list(void) {
    DrawList list = {0};
    draw_list_begin(&list, 4, 4);
    return list;
}

static void record_before_beginning(void) {
    draw_rect(&(DrawList){0}, (Rect){0, 0, 1, 1}, COLOR_WHITE, SHAPE_FILLED);
}

static void record_past_the_largest_scale(void) {
    DrawList list = begun_list();
    list.state.scale = DRAW_SCALE_LIMIT + 1;
    Sprite sprite = sprite_make(picture("#"), (Box){0, 0, 1, 1}, 0, 0);
    draw_sprite(&list, &sprite);
}

static void record_a_grid_with_no_cells(void) {
    DrawList list = begun_list();
    draw_tiles(&list, &(TileGrid){.columns = 1, .rows = 1}, 0, 0, COLOR_WHITE, 0);
}

static void paint_on_too_small_an_image(void) {
    DrawList list = begun_list();
    raster_draw(&list, picture("#"), SIMD_NONE);
}

static void scale_an_image_onto_itself(void) {
    Image *image = picture("##");
    scale_whole(image, image, 0, 0, 2, SIMD_NONE);
}

static void misuse_stops_at_an_assertion(void **state) {
    (void)state;
    expect_assertion(record_before_beginning, "draw_list_is_ready");
    expect_assertion(record_past_the_largest_scale, "draw_list_is_ready");
    expect_assertion(record_a_grid_with_no_cells, "grid->cells");
    expect_assertion(paint_on_too_small_an_image, "list->bounds.w");
    expect_assertion(scale_an_image_onto_itself, "source != target");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(misuse_stops_at_an_assertion)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
