#include "pictures.h"

#include "gfx/frame.h"

// The world has a red pixel at (11, 20), and the HUD a white one in its corner.
static void assert_frame(FrameFormat format, Rect view, double zoom, const char *rows) {
    Frame frame = {0};
    Image output = {0};
    Error error;
    assert_true(frame_begin(&frame, &output, format, (FrameShot){view, zoom, 0}, &error));
    draw_rect(&frame.hud, (Rect){0, 0, 1, 1}, COLOR_WHITE, SHAPE_FILLED);
    draw_rect(&frame.world, (Rect){11, 20, 1, 1}, 0xFFFF0000, SHAPE_FILLED);
    assert_true(frame_paint_world(&frame, 0xFF111111, &error));
    frame_zoom_world(&frame);
    assert_true(frame_paint_hud(&frame, &error));
    assert_canvas(&output, rows);
    frame_free(&frame);
    image_free(&output);
}

static void the_art_grid_is_left_for_the_window_to_scale(void **state) {
    (void)state;
    assert_frame((FrameFormat){4, 1, 13, 2, false, true, true, 0, false}, (Rect){9, 20, 4, 1}, 1,
                 "#1r1");
}

static void the_screen_grid_scrolls_by_window_pixels(void **state) {
    (void)state;
    assert_frame((FrameFormat){4, 1, 13, 2, true, true, true, 0, false}, (Rect){8.5, 20, 4, 1}, 1,
                 "##111rr1 ##111rr1");
}

static void the_world_zooms_and_the_hud_does_not(void **state) {
    (void)state;
    assert_frame((FrameFormat){4, 2, 0, 0, false, true, true, 0, false}, (Rect){10, 20, 2, 1}, 2,
                 "#1rr 11rr");
    for (int grid = 0; grid < 2; grid++) {
        assert_frame((FrameFormat){4, 1, 8, 2, grid, true, true, 0, false}, (Rect){6, 19, 8, 2},
                     0.5, "##111111 ##111r11");
    }
}

static void an_uncropped_axis_shows_as_much_more_as_the_camera_gives(void **state) {
    (void)state;
    FrameFormat format = {4, 1, 15, 2, false, false, true, 0, false};
    assert_true(frame_spare(format).x == 3 && frame_spare(format).y == 0);
    assert_frame(format, (Rect){6, 20, 6, 1}, 1, "#1111r");
}

static void a_view_too_large_to_draw_is_an_error(void **state) {
    (void)state;
    Frame frame = {0};
    Image output = {0};
    Error error;
    assert_false(frame_begin(&frame, &output, (FrameFormat){.w = 4, .h = 4},
                             (FrameShot){{0, 0, 4e6, 4e6}, 1e-6, 0}, &error));
    assert_contains(error.text, "zoom in");
    frame_free(&frame);
    image_free(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_art_grid_is_left_for_the_window_to_scale),
        cmocka_unit_test(the_screen_grid_scrolls_by_window_pixels),
        cmocka_unit_test(the_world_zooms_and_the_hud_does_not),
        cmocka_unit_test(an_uncropped_axis_shows_as_much_more_as_the_camera_gives),
        cmocka_unit_test(a_view_too_large_to_draw_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
