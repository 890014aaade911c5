#include "pictures.h"

#include "base/rng.h"
#include "gfx/frame.h"
#include "gfx/light.h"

enum { W = 24, H = 16, SCALE = 4 };

// What a GPU does with a layered frame that is not zoomed.
static Pixel layered_pixel(const Frame *frame, int x, int y) {
    Vec2 at = {frame->shown.x + (x + 0.5) / SCALE, frame->shown.y + (y + 0.5) / SCALE};
    Pixel pixel = 0;
    for (int i = 0; i < frame->planes.count; i++) {
        const Plane *plane = &frame->planes.items[i];
        Box from = {(int)floor(at.x - plane->shift.by.x) - plane->area.x,
                    (int)floor(at.y - plane->shift.by.y) - plane->area.y, 1, 1};
        if (image_holds(&plane->image, from) &&
            box_overlaps(plane->shift.clip, (Box){(int)at.x, (int)at.y, 1, 1})) {
            pixel = pixel_over(image_row(&plane->image, from.y)[from.x], pixel);
        }
    }
    return pixel_over(image_row(frame->output, y / SCALE)[x / SCALE], pixel);
}

static int pick(Rng *rng, int count) {
    return (int)(rng_next(rng) % (unsigned)count);
}

// Boxes at random depths and places between pixels, some of them clipped. Odd seeds give a dark
// room, in which half of them are unlit.
static void paint_random(Frame *frame, Image *output, FrameFormat format, uint64_t seed) {
    Rng rng = {seed};
    Rect view = {pick(&rng, 40) / (double)SCALE - 5, pick(&rng, 40) / (double)SCALE - 5, W, H};
    Error error;
    assert_true(frame_begin(frame, output, format, (FrameShot){view, 1, 0}, &error));
    DrawList *list = &frame->world;
    DrawState start = list->state;
    if (seed % 2) {
        draw_ambient(list, 0xFF406080);
    }
    for (int i = 0; i < 12; i++) {
        list->state = start;
        list->state.emission.unlit = seed % 2 && pick(&rng, 2);
        list->state.depth.order = pick(&rng, 4);
        if (pick(&rng, 3) == 0) {
            draw_list_clip_to(list, (Rect){pick(&rng, W / 2), pick(&rng, H / 2), 10, 8});
        }
        if (pick(&rng, 3) > 0) {
            draw_list_move(list, (Vec2){pick(&rng, 99) / 17.0, pick(&rng, 99) / -13.0});
        }
        for (int count = 1 + pick(&rng, 3); count > 0; count--) {
            int side = pick(&rng, 8) ? 1 + pick(&rng, 4) : 2 * W;
            Rect box = {pick(&rng, W + 8) - 12, pick(&rng, H + 8) - 4, side, side};
            draw_rect(list, box, COLOR_BLACK | (Color)pick(&rng, 1 << 24), SHAPE_FILLED);
        }
    }
    draw_rect(&frame->hud, (Rect){1, 1, 3, 2}, 0x80FFFFFF, SHAPE_FILLED);
    assert_true(frame_paint_world(frame, 0xFF111111, &error));
    frame_zoom_world(frame);
    assert_true(frame_paint_hud(frame, &error));
}

static const FrameFormat SMOOTH = {.w = W,
                                   .h = H,
                                   .window_w = W * SCALE,
                                   .window_h = H * SCALE,
                                   .texture_limit = 4096,
                                   .smooth = true};

static void planes_show_just_what_the_screen_grid_paints(void **state) {
    (void)state;
    FrameFormat fine = SMOOTH;
    fine.texture_limit = 0;
    fine.screen_grid = true;
    Frame layered = {0}, painted = {0};
    Image hud = {0}, picture = {0};
    for (uint64_t seed = 1; seed <= 100; seed++) {
        paint_random(&layered, &hud, SMOOTH, seed);
        paint_random(&painted, &picture, fine, seed);
        assert_true(layered.layered && hud.w == W && !painted.layered && picture.w == W * SCALE);
        for (int i = 0; i < picture.w * picture.h; i++) {
            int x = i % picture.w, y = i / picture.w;
            if (layered_pixel(&layered, x, y) != image_row(&picture, y)[x]) {
                fail_msg("seed %d differs at (%d, %d)", (int)seed, x, y);
            }
        }
    }
    frame_free(&layered);
    frame_free(&painted);
    image_free(&hud);
    image_free(&picture);
}

static void planes_become_one_image_when_too_many_for_a_texture(void **state) {
    (void)state;
    Frame frame = {0};
    Image hud = {0};
    paint_random(&frame, &hud, SMOOTH, 1);
    assert_true(frame.planes.count > 1);
    frame.texture_limit = frame.world.bounds.h;
    assert_true(frame_paint_world(&frame, COLOR_BLACK, &(Error){0}));
    assert_true(frame.planes.count == 1 && frame.unzoomed.h == frame.world.bounds.h);
    assert_int_equal(image_coverage(&frame.unzoomed, frame.world.bounds), COVERAGE_OPAQUE);
    frame_free(&frame);
    image_free(&hud);
}

static void a_view_rolled_clockwise_shows_the_world_turned_the_other_way(void **state) {
    (void)state;
    Image *source = picture("r11 111 b1g"), *target = image_create(3, 3);
    for (Simd simd = SIMD_NONE; simd <= simd_best(); simd++) {
        scale_turned(source, (Rect){0, 0, 3, 3}, MATHS_PI / 2, target, simd);
        assert_canvas(target, "11g 111 r1b");
    }
    image_destroy(source);
    image_destroy(target);
}

static void a_rolled_frame_is_covered_to_its_corners(void **state) {
    (void)state;
    Frame frame = {0};
    Image output = {0};
    Error error;
    for (int i = 1; i < 60; i++) {
        double zoom = 0.5 + i % 7 * 0.3;
        FrameShot shot = {{i * 0.37, i * -0.61, 90 / zoom, 50 / zoom}, zoom, i * 0.11};
        FrameFormat format = {.w = 90, .h = 50, .window_w = 270, .window_h = 150};
        assert_true(frame_begin(&frame, &output, format, shot, &error));
        assert_true(frame_paint_world(&frame, 0xFF111111, &error));
        frame_zoom_world(&frame);
        assert_int_equal(image_coverage(&output, frame.hud.bounds), COVERAGE_OPAQUE);
    }
    frame_free(&frame);
    image_free(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planes_show_just_what_the_screen_grid_paints),
        cmocka_unit_test(planes_become_one_image_when_too_many_for_a_texture),
        cmocka_unit_test(a_view_rolled_clockwise_shows_the_world_turned_the_other_way),
        cmocka_unit_test(a_rolled_frame_is_covered_to_its_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
