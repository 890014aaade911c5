#include "pictures.h"

static TileGrid grid_of(const uint32_t *cells, int columns, int rows, int side,
                        const TileArt *tiles, int tile_count) {
    return (TileGrid){cells, columns, rows,       side,
                      side,  tiles,   tile_count, tiles_overhang(tiles, tile_count, side, side),
                      false, false};
}

static void cells_flip_scroll_and_take_a_tint(void **state) {
    (void)state;
    Image *image = picture("#r gb");
    TileArt tiles[] = {{0}, {.image = image, .source = whole(image)}};
    uint32_t cells[] = {1, 0x80000001, 0x20000001, 99};
    TileGrid grid = grid_of(cells, 2, 2, 2, tiles, 2);
    DrawList list = {0};
    draw_list_begin(&list, 4, 4);
    draw_tiles(&list, &grid, 0, 0, COLOR_WHITE, 0);
    assert_drawn(&list, "#rr# gbbg #g.. rb..");
    list.state.offset_x = -1;
    draw_tiles(&list, &grid, 0, 3, 0xFFFF0000, 0);
    assert_drawn(&list, ".... .... .... rrr.");
    draw_list_free(&list);
    image_destroy(image);
}

static void large_tiles_stand_on_their_cell_and_reach_in_from_outside(void **state) {
    (void)state;
    Image *image = picture("12 34 56");
    TileArt tiles[] = {{0}, {.image = image, .source = whole(image), .offset_x = 1}};
    uint32_t cells[] = {1, 1};
    TileGrid grid = grid_of(cells, 2, 1, 1, tiles, 2);
    DrawList list = {0};
    draw_list_begin(&list, 3, 2);
    draw_tiles(&list, &grid, -1, 2, COLOR_WHITE, 0);
    assert_drawn(&list, "112 334");
    grid.right_to_left = true;
    draw_tiles(&list, &grid, -1, 2, COLOR_WHITE, 0);
    assert_drawn(&list, "122 344");
    cells[0] = 0x20000001;
    draw_tiles(&list, &grid, -1, 1, COLOR_WHITE, 0);
    assert_drawn(&list, "135 246");
    draw_list_free(&list);
    image_destroy(image);
}

static void animated_tiles_follow_the_time(void **state) {
    (void)state;
    TileFrame frames[] = {{2, 100}, {0, 0}, {1, 50}};
    TileArt tiles[] = {{0}, {.frames = frames, .frame_count = 3}, {0}};
    const int times[] = {0, 99, 100, 149, 150}, shown[] = {2, 2, 1, 1, 2};
    for (int i = 0; i < COUNT_OF(times); i++) {
        assert_ptr_equal(tiles_art_at(tiles, 3, 1, times[i]), &tiles[shown[i]]);
    }
}

// The grid claims far more rows than exist, so visiting any beyond the view would fault.
static void only_the_cells_in_view_are_visited(void **state) {
    (void)state;
    Image *image = picture("#");
    TileArt tiles[] = {{0}, {.image = image, .source = whole(image)}};
    uint32_t cells[] = {1, 0};
    TileGrid grid = grid_of(cells, 1 << 24, 1 << 24, 1, tiles, 2);
    DrawList list = {0};
    draw_list_begin(&list, 2, 1);
    draw_tiles(&list, &grid, 0, 0, COLOR_WHITE, 0);
    assert_drawn(&list, "#.");
    draw_list_free(&list);
    image_destroy(image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_flip_scroll_and_take_a_tint),
        cmocka_unit_test(large_tiles_stand_on_their_cell_and_reach_in_from_outside),
        cmocka_unit_test(animated_tiles_follow_the_time),
        cmocka_unit_test(only_the_cells_in_view_are_visited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
