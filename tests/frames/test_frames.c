// What the composer draws between ticks and in a wide window, judged by the pixels alone.
#include "testing.h"

#include "base/rng.h"
#include "script/frame.h"

#include <stdio.h>

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, BLACK = 0 };

// A red runner at a steady speed, below green posts every 100 px, on blue.
#define GAME                                                                                       \
    "return { start = 'track', background = '#0000ff', resolution = { 160, 90 },\n"                \
    "  vars = { speed = %f }, camera = { look_ahead = 20, %s },\n"                                 \
    "  update = function() corbel.settings.set('smooth_scrolling', true) end }"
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
    bool has_gpu;
} Stage;

static void require(bool ok, const Error *error) {
    if (!ok) {
        fail_msg("%s", error->text);
    }
}

static void start_stage(Stage *stage, int w, int h) {
    *stage = (Stage){.folder = scratch_path("game"), .window_w = w, .window_h = h};
    Error error;
    ScriptOptions options = {.data_folder = SOURCE_ROOT, .game_folder = stage->folder.text};
    stage->script = script_create(&options, &error);
    require(stage->script && script_start(stage->script, &error), &error);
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
    start_stage(stage, w, h);
}

static void close_stage(Stage *stage) {
    script_destroy(stage->script);
    image_free(&stage->canvas);
}

// Does a GPU's part, for opaque art and without a zoom or the HUD.
static void lay_planes(const Frame *frame, Image *canvas, int scale) {
    assert_true(image_resize(canvas, canvas->w * scale, canvas->h * scale));
    image_clear(canvas, COLOR_BLACK);
    DrawList list = {0};
    draw_list_begin(&list, canvas->w, canvas->h);
    list.state.scale = scale;
    draw_list_move(&list, (Vec2){-frame->shown.x, -frame->shown.y});
    DrawState start = list.state;
    for (int i = 0; i < frame->planes.count; i++) {
        const Plane *plane = &frame->planes.items[i];
        Box area = plane->area, clip = plane->shift.clip;
        list.state = start;
        draw_list_clip_to(&list, (Rect){clip.x, clip.y, clip.w, clip.h});
        draw_list_move(&list, plane->shift.by);
        Sprite sprite = sprite_make(&plane->image, (Box){0, 0, area.w, area.h}, area.x, area.y);
        draw_sprite(&list, &sprite);
    }
    raster_draw(&list, canvas, simd_best());
    draw_list_free(&list);
}

// `time` is in ticks, and never goes back.
static void draw_at(Stage *stage, double time) {
    Error error;
    while ((double)script_ticks_done(stage->script) < time) {
        require(script_tick(stage->script, (TickInput){0}, &error), &error);
        script_commit_effects(stage->script);
    }
    FrameRequest request = {.fraction = 1 - (ceil(time) - time),
                            .screen_w = stage->window_w,
                            .screen_h = stage->window_h,
                            .texture_limit = stage->has_gpu ? IMAGE_SIDE_LIMIT : 0};
    require(frame_compose(stage->script, request, &stage->canvas, &error), &error);
    const Frame *layers = frame_layers(stage->script);
    assert_true((layers != NULL) == stage->has_gpu);
    if (layers) {
        lay_planes(layers, &stage->canvas, stage->window_w / stage->canvas.w);
    }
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

static void check_steady_run(double speed, int rate, const char *grid, int steps, bool has_gpu) {
    Stage stage;
    open_stage(&stage, speed, grid, "", 480, 270);
    stage.has_gpu = has_gpu;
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
            check_steady_run(speeds[j], rates[i], "pixel_grid = 'art'", 1, false);
            check_steady_run(speeds[j], rates[i], "pixel_grid = 'screen'", 3, false);
            check_steady_run(speeds[j], rates[i], "pixel_grid = 'art'", 3, true);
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

// A backdrop with parallax, or a layer of tiles, fills each room of a row. The runner flies through
// them, shaken. Only the void is blue.
#define SHAKEN_GAME                                                                                \
    "return { corbel = '0.%d', start = 'r0', background = '#0000ff', resolution = { 160, 90 },\n"  \
    "  %s vars = { speed = 300 }, shakes = { quake = { amplitude = 14, duration = 0.3 } },\n"      \
    "  update = function(self)\n"                                                                  \
    "    corbel.settings.set('smooth_scrolling', true)\n"                                          \
    "    if corbel.tick() == 1 then self.room.player:teleport(20, 50) end\n"                       \
    "    if corbel.tick() %% 20 == 1 then require('kit.director').shake('quake') end\n"            \
    "  end }"

static void write_filled_room(int index, Box box, bool has_backdrop) {
    Buffer text = {0}, name = {0};
    buffer_printf(&text,
                  "<map width='%d' height='%d' tilewidth='16' tileheight='16' "
                  "parallaxoriginx='80' parallaxoriginy='45'>"
                  "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                  "<image source='fill.png'/></tileset>%s"
                  "<layer name='walls'><data encoding='csv'>",
                  box.w / 16, box.h / 16,
                  has_backdrop ? "<imagelayer parallaxx='0.9' parallaxy='0.9' offsetx='-40' "
                                 "offsety='-24'><image source='fill.png'/></imagelayer>"
                               : "");
    for (int i = 0; i < box.w / 16 * (box.h / 16); i++) {
        buffer_printf(&text, "%s%d", i ? "," : "", !has_backdrop);
    }
    buffer_printf(&text, "</data></layer></map>");
    buffer_printf(&name, "game/r%d.tmx", index);
    scratch_file(name.data, text.data);
    buffer_free(&text);
    buffer_free(&name);
    buffer_printf(&text, "return { map = 'r%d.tmx', solid = {}, position = { x = %d, y = %d } }",
                  index, box.x, box.y);
    buffer_printf(&name, "game/rooms/r%d.lua", index);
    scratch_file(name.data, text.data);
    buffer_free(&text);
    buffer_free(&name);
}

static void write_rooms_out_of_line(int seed) {
    char text[1024];
    snprintf(text, sizeof text, SHAKEN_GAME, 1 + seed % 2,
             seed % 4 == 1 ? "camera = { roll = 0.2 }," : "");
    scratch_file("game/game.lua", text);
    scratch_file("game/entities/player.lua", RUNNER);
    Image *fill = image_create(336, 224);
    image_clear(fill, COLOR_BLACK | GREEN);
    Error error;
    require(image_write_png(fill, scratch_path("game/fill.png").text, &error), &error);
    image_destroy(fill);
    Rng rng = {(uint64_t)seed};
    Box box = {0};
    for (int i = 0; i < 5; i++) {
        box.x += box.w;
        box.w = 16 * (int)rng_int(&rng, 10, 16);
        box.h = 16 * (int)rng_int(&rng, 6, 11);
        box.y = i > 0 ? (int)rng_int(&rng, 58 - box.h, 38) : 0;
        write_filled_room(i, box, rng_int(&rng, 0, 1));
    }
}

static void no_shake_roll_or_crossing_shows_a_void(void **state) {
    (void)state;
    int outside = 0;
    for (int seed = 0; seed < 8; seed++) {
        write_rooms_out_of_line(seed);
        Stage stage;
        start_stage(&stage, 320, 180);
        stage.has_gpu = seed / 2 % 2;
        for (int frame = 2; frame < 90; frame++) {
            draw_at(&stage, frame * 1.75);
            outside += frame_view(stage.script).y < 0;
            for (int i = 0; i < stage.canvas.w * stage.canvas.h; i++) {
                int x = i % stage.canvas.w, y = i / stage.canvas.w;
                if (color_at(&stage.canvas, x, y) == BLUE) {
                    fail_msg("seed %d, frame %d: void at (%d, %d)", seed, frame, x, y);
                }
            }
        }
        close_stage(&stage);
    }
    assert_true(outside > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_holds_his_column_while_the_scenery_scrolls_evenly),
        cmocka_unit_test(no_frame_is_drawn_partway_through_a_warp_or_a_cut),
        cmocka_unit_test(spare_window_shows_nothing_outside_a_polygon),
        cmocka_unit_test(the_covered_part_fades_with_a_blend_to_another_area),
        cmocka_unit_test(no_shake_roll_or_crossing_shows_a_void),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
