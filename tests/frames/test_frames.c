// What the composer draws between ticks and in a wide window, judged by the pixels alone.
#include "testing.h"

#include "script/frame.h"

#include <stdio.h>

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, BLACK = 0 };

// A red runner at a steady speed, below green posts every 100 px, on blue.
#define GAME                                                                                       \
    "return { start = 'track', background = '#0000ff', resolution = { 160, 90 },\n"                \
    "  vars = { speed = %f }, camera = { look_ahead = 20, %s } }"
#define ROOM                                                                                       \
    "return {\n"                                                                                   \
    "  tiles = ('.'):rep(200) .. ('\\n.'):rep(19) .. '\\n..........P' .. ('\\n.'):rep(9),\n"       \
    "  enter = function(self)\n"                                                                   \
    "    for x = 0, 3200, 100 do self:spawn('post', { x = x, y = 300 }) end\n"                     \
    "  end,\n"                                                                                     \
    "  %s }"
#define RUNNER                                                                                     \
    "return { w = 4, h = 4, gravity = 0, look = { tint = '#ff0000' },\n"                           \
    "  update = function(self) self.vx = self.game.vars.speed end }"
#define POST "return { w = 2, h = 4, gravity = 0, look = { tint = '#00ff00' } }"

enum { POST_SPACING = 100, SETTLING_TICKS = 150 };

typedef struct Stage {
    Path folder;
    Script *script;
    Image canvas;
    int window_w, window_h;
} Stage;

static void require(bool ok, const Error *error) {
    if (!ok) {
        fail_msg("%s", error->text);
    }
}

static void open_stage(Stage *stage, double speed, const char *camera, const char *room, int w,
                       int h) {
    char text[1024];
    snprintf(text, sizeof text, GAME, speed, camera);
    scratch_file("game/game.lua", text);
    snprintf(text, sizeof text, ROOM, room);
    scratch_file("game/rooms/track.lua", text);
    scratch_file("game/entities/player.lua", RUNNER);
    scratch_file("game/entities/post.lua", POST);
    *stage = (Stage){.folder = scratch_path("game"), .window_w = w, .window_h = h};
    Error error;
    ScriptOptions options = {.data_folder = SOURCE_ROOT, .game_folder = stage->folder.text};
    stage->script = script_create(&options, &error);
    require(stage->script && script_start(stage->script, &error), &error);
}

static void close_stage(Stage *stage) {
    script_destroy(stage->script);
    image_free(&stage->canvas);
}

// `time` is in ticks, and never goes back.
static void draw_at(Stage *stage, double time) {
    Error error;
    while ((double)script_ticks_done(stage->script) < time) {
        require(script_tick(stage->script, (TickInput){0}, &error), &error);
    }
    FrameRequest request = {.fraction = 1 - (ceil(time) - time),
                            .screen_w = stage->window_w,
                            .screen_h = stage->window_h};
    require(frame_compose(stage->script, request, &stage->canvas, &error), &error);
}

static int color_at(const Image *canvas, int x, int y) {
    return (int)(canvas->pixels[y * canvas->stride + x] & 0xFFFFFF);
}

// The last column that holds the colour.
static int right_edge(const Image *canvas, int color) {
    for (int x = canvas->w - 2; x >= 0; x--) {
        for (int y = 0; y < canvas->h; y++) {
            if (color_at(canvas, x, y) == color && color_at(canvas, x + 1, y) != color) {
                return x;
            }
        }
    }
    fail_msg("nothing is drawn in #%06x", color);
    return -1;
}

static void check_steady_run(double speed, int rate, const char *grid, int steps) {
    Stage stage;
    open_stage(&stage, speed, grid, "", 480, 270);
    int spacing = POST_SPACING * steps, scrolled = 0;
    draw_at(&stage, SETTLING_TICKS);
    int runner = right_edge(&stage.canvas, RED), post = right_edge(&stage.canvas, GREEN);
    for (int frame = 1; frame <= rate / 2; frame++) {
        draw_at(&stage, SETTLING_TICKS + (double)frame * TICKS_PER_SECOND / rate);
        assert_int_equal(right_edge(&stage.canvas, RED), runner);
        int now = right_edge(&stage.canvas, GREEN);
        // A step backwards would count as nearly a whole spacing.
        scrolled += ((post - now) % spacing + spacing) % spacing;
        post = now;
        // Drawing only whole ticks would be out by up to a tick's travel.
        assert_near(scrolled, speed * steps * frame / rate, 1.5);
    }
    close_stage(&stage);
}

static void a_runner_holds_his_column_while_the_scenery_scrolls_evenly(void **state) {
    (void)state;
    const int rates[] = {60, 75, 120, 144};
    const double speeds[] = {37.3, 160, 411.7};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        for (int j = 0; j < COUNT_OF(speeds); j++) {
            check_steady_run(speeds[j], rates[i], "pixel_grid = 'art'", 1);
            check_steady_run(speeds[j], rates[i], "pixel_grid = 'screen'", 3);
        }
    }
}

static void no_frame_is_drawn_partway_through_a_warp_or_a_cut(void **state) {
    (void)state;
    const char *rooms[] = {
        "update = function(self)\n"
        "  if corbel.tick() == 10 then self.player:teleport(self.player.x + 30, 336) end end",
        "cameras = { aside = { x = 198, y = 304, blend = 'instant',\n"
        "  when = function() return corbel.tick() >= 10 end } }",
    };
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Stage stage;
        open_stage(&stage, 0, "", rooms[i], 480, 270);
        draw_at(&stage, 9);
        int runner = right_edge(&stage.canvas, RED), post = right_edge(&stage.canvas, GREEN);
        for (int quarter = 1; quarter <= 8; quarter++) {
            draw_at(&stage, 9 + quarter / 4.0);
            assert_int_equal(right_edge(&stage.canvas, GREEN), post - 30);
            assert_int_equal(right_edge(&stage.canvas, RED), runner - 30 * i);
        }
        close_stage(&stage);
    }
}

// A cross with arms the size of the view; the runner stands in its middle.
#define CROSS                                                                                      \
    "areas = { cross = { points = { {88, 0}, {248, 0}, {248, 259}, {600, 259}, {600, 349},\n"      \
    "  {248, 349}, {248, 480}, {88, 480}, {88, 349}, {0, 349}, {0, 259}, {88, 259} } },\n"         \
    "  all = { x = 0, y = 0, w = 3200, h = 480 } },\n"

static void spare_window_shows_nothing_outside_a_polygon(void **state) {
    (void)state;
    Stage stage;
    open_stage(&stage, 0, "crop_x = false, crop_y = false", CROSS, 200, 130);
    draw_at(&stage, 1);
    assert_true(stage.canvas.w == 200 && stage.canvas.h == 130);
    for (int y = 0; y < 130; y++) {
        for (int x = 0; x < 200; x++) {
            bool in_a_corner = (x < 20 || x >= 180) && (y < 20 || y >= 110);
            assert_int_equal(color_at(&stage.canvas, x, y) == BLACK, in_a_corner);
        }
    }
    close_stage(&stage);
}

static void the_covered_part_fades_with_a_blend_to_another_area(void **state) {
    (void)state;
    const char *room = CROSS "update = function() require('kit.director').switch('all',\n"
                             "  { blend = { style = 'linear', duration = 1 } }) end";
    Stage stage;
    open_stage(&stage, 0, "crop_x = false, crop_y = false", room, 200, 130);
    for (int tick = 1; tick <= 60; tick++) {
        draw_at(&stage, tick);
        assert_near(color_at(&stage.canvas, 0, 0), BLUE * tick / 60.0, 1.5);
    }
    close_stage(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_holds_his_column_while_the_scenery_scrolls_evenly),
        cmocka_unit_test(no_frame_is_drawn_partway_through_a_warp_or_a_cut),
        cmocka_unit_test(spare_window_shows_nothing_outside_a_polygon),
        cmocka_unit_test(the_covered_part_fades_with_a_blend_to_another_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
