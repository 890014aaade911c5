#include "pictures.h"

#include "gfx/light.h"

#include <stdlib.h>

enum { SIDE = 96, MIDDLE = 48 };

#define DARK 0xFF101010U

static const Light LAMP = {.color = COLOR_WHITE, .radius = 40, .intensity = 1, .shadows = true};

// A white wall in the dark, so that the picture is the light map.
static DrawList dark_room(void) {
    DrawList list = {0};
    draw_list_begin(&list, SIDE, SIDE);
    draw_rect(&list, (Rect){0, 0, SIDE, SIDE}, COLOR_WHITE, SHAPE_FILLED);
    draw_ambient(&list, DARK);
    return list;
}

static Image finish(DrawList *list) {
    Image image = rasterise(list);
    assert_false(list->failed);
    draw_list_free(list);
    return image;
}

static Image lit_by(Light light, const Box *walls, int wall_count) {
    DrawList list = dark_room();
    draw_light(&list, (Vec2){MIDDLE, MIDDLE}, &light);
    draw_list_begin_walls(&list);
    for (int i = 0; i < wall_count; i++) {
        draw_wall(&list, walls[i]);
    }
    return finish(&list);
}

// How much blue the lights add at an offset from the middle.
static int added(const Image *image, int dx, int dy) {
    return (int)(image_row(image, MIDDLE + dy)[MIDDLE + dx] & 255) - 0x10;
}

static int below(Rng *rng, int limit) {
    return (int)(rng_next(rng) % (unsigned)limit);
}

static void the_ambient_colour_multiplies_and_keeps_alpha(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 3, 1);
    draw_rect(&list, (Rect){0, 0, 1, 1}, 0xFFC86432, SHAPE_FILLED);
    draw_rect(&list, (Rect){1, 0, 1, 1}, 0x80FFFFFF, SHAPE_FILLED);
    draw_ambient(&list, 0x0080FF00);
    Image image = finish(&list);
    assert_int_equal(image.pixels[0], 0xFF646400);
    assert_int_equal(image.pixels[1], 0x80408000);
    assert_int_equal(image.pixels[2], 0);
    image_free(&image);
}

static void a_light_fades_to_nothing_at_its_radius(void **state) {
    (void)state;
    Light light = LAMP;
    light.color = 0xFF0040C0;
    Image image = lit_by(light, NULL, 0);
    assert_int_equal(image_row(&image, MIDDLE)[MIDDLE], 0xFF1050D0);
    for (int dy = -MIDDLE; dy < MIDDLE; dy++) {
        for (int dx = -MIDDLE; dx < MIDDLE; dx++) {
            double near = fmax(0, 1 - (dx * dx + dy * dy) / 1600.0);
            assert_true(fabs(added(&image, dx, dy) - 0xC0 * near * near) <= (near > 0 ? 2 : 0));
        }
    }
    image_free(&image);
}

static void lights_add_up_and_stop_at_white(void **state) {
    (void)state;
    DrawList list = dark_room();
    Light light = LAMP;
    light.color = 0xFFC02000;
    draw_light(&list, (Vec2){MIDDLE, MIDDLE}, &light);
    draw_light(&list, (Vec2){MIDDLE, MIDDLE}, &light);
    Image image = finish(&list);
    assert_int_equal(image_row(&image, MIDDLE)[MIDDLE], 0xFFFF5010);
    image_free(&image);
}

static void bands_are_flat_steps(void **state) {
    (void)state;
    Light light = LAMP;
    light.color = 0xFF000080;
    light.bands = 4;
    Image image = lit_by(light, NULL, 0);
    int level = 0x80;
    for (int dx = 0; dx < MIDDLE; dx++) {
        level -= added(&image, dx, 0) == level ? 0 : 0x20;
        assert_int_equal(added(&image, dx, 0), level);
    }
    assert_int_equal(level, 0);
    image_free(&image);
}

static void a_cone_lights_only_its_own_angles(void **state) {
    (void)state;
    Image round = lit_by(LAMP, NULL, 0);
    for (int i = 1; i <= 12; i++) {
        Light light = LAMP;
        light.angle = i * 1.1;
        light.spread = i * 0.5;
        Image cone = lit_by(light, NULL, 0);
        for (int n = 0; n < SIDE * SIDE; n++) {
            int dx = n % SIDE - MIDDLE, dy = n / SIDE - MIDDLE;
            double off = fabs(remainder(atan2(dy, dx) - light.angle, 2 * MATHS_PI));
            if (dx * dx + dy * dy > 25 && off > light.spread / 2 + 0.03) {
                assert_int_equal(added(&cone, dx, dy), 0);
            } else if (dx * dx + dy * dy > 25 && off < light.spread / 8) {
                assert_int_equal(added(&cone, dx, dy), added(&round, dx, dy));
            }
        }
        image_free(&cone);
    }
    image_free(&round);
}

static void a_wall_casts_a_shadow_and_has_a_fading_rim(void **state) {
    (void)state;
    Light light = LAMP;
    light.color = 0xFF0000C0;
    light.intensity = 8;
    Box wall = {MIDDLE + 10, MIDDLE - 8, 10, 17};
    Image image = lit_by(light, &wall, 1);
    static const int expected[] = {0xC0, 0xC0, 0xC0, 0x80, 0x80, 0x40, 0x40, 0, 0, 0, 0, 0, 0, 0};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(added(&image, 9 + i, 0), expected[i]);
    }
    image_free(&image);
    light.shadows = false;
    image = lit_by(light, &wall, 1);
    assert_int_equal(added(&image, 22, 0), 0xC0);
    image_free(&image);
}

static void a_light_in_a_wall_shines_from_its_nearest_face(void **state) {
    (void)state;
    Image image = lit_by(LAMP, &(Box){0, MIDDLE - 2, SIDE, 12}, 1);
    assert_true(added(&image, 5, -10) > 100);
    assert_int_equal(added(&image, 0, 14), 0);
    image_free(&image);
    image = lit_by(LAMP, &(Box){MIDDLE - 20, MIDDLE - 20, 41, 41}, 1);
    assert_int_equal(added(&image, 0, -24), 0);
    image_free(&image);
}

static void no_ray_slips_between_cells_that_touch_at_a_corner(void **state) {
    (void)state;
    Box diamond[4 * 12];
    for (int i = 0; i < 12; i++) {
        const Point places[] = {{i, 12 - i}, {12 - i, -i}, {-i, i - 12}, {i - 12, i}};
        for (int side = 0; side < 4; side++) {
            diamond[4 * i + side] = (Box){MIDDLE + places[side].x, MIDDLE + places[side].y, 1, 1};
        }
    }
    Image image = lit_by(LAMP, diamond, COUNT_OF(diamond));
    for (int n = 0; n < SIDE * SIDE; n++) {
        int dx = n % SIDE - MIDDLE, dy = n / SIDE - MIDDLE;
        assert_int_equal(added(&image, dx, dy) > 0, abs(dx) + abs(dy) <= 12);
    }
    image_free(&image);
}

// Whether the line from the middle to an offset meets the box, once that is grown by `margin`.
static bool line_meets(int dx, int dy, Box box, double margin) {
    double enter = 0, leave = 1;
    const int steps[] = {dx, dy}, starts[] = {box.x, box.y}, sizes[] = {box.w, box.h};
    for (int axis = 0; axis < 2; axis++) {
        double step = steps[axis] ? steps[axis] : 1e-9;
        double a = (starts[axis] - MIDDLE - 0.5 - margin) / step;
        double b = (starts[axis] + sizes[axis] - MIDDLE - 0.5 + margin) / step;
        enter = fmax(enter, fmin(a, b));
        leave = fmin(leave, fmax(a, b));
    }
    return enter <= leave;
}

static void air_is_lit_just_where_the_light_can_be_seen(void **state) {
    (void)state;
    Rng rng = {7};
    Image open = lit_by(LAMP, NULL, 0);
    for (int round = 0; round < 30; round++) {
        Box walls[10];
        for (int i = 0; i < COUNT_OF(walls);) {
            walls[i].x = below(&rng, SIDE);
            walls[i].y = below(&rng, SIDE);
            walls[i].w = 1 + below(&rng, 16);
            walls[i].h = 1 + below(&rng, 16);
            i += !box_overlaps(walls[i], (Box){MIDDLE, MIDDLE, 1, 1});
        }
        Image image = lit_by(LAMP, walls, COUNT_OF(walls));
        for (int n = 0; n < SIDE * SIDE; n++) {
            int dx = n % SIDE - MIDDLE, dy = n / SIDE - MIDDLE;
            bool inside = false, blocked = false, grazed = false;
            for (int i = 0; i < COUNT_OF(walls); i++) {
                inside |= box_overlaps(walls[i], (Box){n % SIDE, n / SIDE, 1, 1});
                blocked |= line_meets(dx, dy, walls[i], -0.001);
                grazed |= line_meets(dx, dy, walls[i], 0.01);
            }
            if (!inside && blocked == grazed) {
                assert_int_equal(added(&image, dx, dy), blocked ? 0 : added(&open, dx, dy));
            }
        }
        image_free(&image);
    }
    image_free(&open);
}

// The canvas shows a part of the same room, moved and magnified. Every kernel must agree too.
static void the_view_and_the_scale_do_not_change_the_light(void **state) {
    (void)state;
    for (int round = 0; round < 40; round++) {
        Rng pick = {100 + (uint64_t)round};
        int scale = 1 + round % 3;
        Point corner = {below(&pick, 60 * scale), 0};
        corner.y = below(&pick, 60 * scale);
        Image images[2];
        for (int part = 0; part < 2; part++) {
            DrawList list = {0};
            draw_list_begin(&list, part ? 77 : 200, part ? 45 : 120);
            if (part) {
                list.state.scale = scale;
                list.state.offset_x = -corner.x;
                list.state.offset_y = -corner.y;
            }
            Rng rng = {(uint64_t)round};
            draw_rect(&list, (Rect){0, 0, 200, 120}, 0xFFE0C0F0, SHAPE_FILLED);
            draw_ambient(&list, DARK);
            int numbers[10];
            for (int i = 0; i < 16; i++) {
                for (int n = 0; n < COUNT_OF(numbers); n++) {
                    numbers[n] = below(&rng, 1 << 24);
                }
                Light light = {0xC0000000 | (Color)numbers[0],
                               numbers[1] % 900 / 10.0,
                               numbers[2] % 30 / 10.0,
                               numbers[3],
                               i % 2 * (numbers[4] % 6),
                               numbers[5] % 2 * 5,
                               numbers[6] % 4 > 0};
                if (i < 4) {
                    draw_light(&list, (Vec2){numbers[7] % 200 - 30, numbers[8] % 160 - 30}, &light);
                    continue;
                }
                if (i == 4) {
                    draw_list_align_light(&list);
                    draw_list_begin_walls(&list);
                }
                draw_wall(&list, (Box){numbers[0] % 200 - 30, numbers[1] % 160 - 30,
                                       1 + numbers[2] % 30, 1 + numbers[3] % 30});
            }
            images[part] = finish(&list);
        }
        for (int n = 0; n < 77 * 45; n++) {
            int x = n % 77, y = n / 77;
            assert_int_equal(image_row(&images[1], y)[x],
                             image_row(&images[0], (y + corner.y) / scale)[(x + corner.x) / scale]);
        }
        image_free(&images[0]);
        image_free(&images[1]);
    }
}

static void unlit_and_glowing_things_keep_their_place_in_the_order(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 11, 1);
    draw_ambient(&list, 0xFF404040);
    draw_rect(&list, (Rect){0, 0, 11, 1}, COLOR_WHITE, SHAPE_FILLED);
    list.state.depth.order = 1;
    draw_rect(&list, (Rect){2, 0, 1, 1}, 0xFF00FF00, SHAPE_FILLED);
    list.state.depth.order = 0;
    list.state.emission.unlit = true;
    draw_rect(&list, (Rect){1, 0, 2, 1}, 0xFFFF0000, SHAPE_FILLED);
    draw_rect(&list, (Rect){3, 0, 1, 1}, 0x80FF0000, SHAPE_FILLED);
    Image *art = picture("b");
    Sprite sprite = sprite_make(art, whole(art), 4, 0);
    draw_sprite(&list, &sprite);
    sprite = sprite_make(art, whole(art), 5, 0);
    sprite.scale.x = 2;
    draw_sprite(&list, &sprite);
    TileArt tiles[] = {{0}, {.image = art, .source = whole(art)}};
    TileGrid grid = {.cells = (uint32_t[]){1},
                     .columns = 1,
                     .rows = 1,
                     .cell_w = 1,
                     .cell_h = 1,
                     .tiles = tiles,
                     .tile_count = 2};
    draw_tiles(&list, &grid, 7, 0, COLOR_WHITE, 0);
    list.state.emission = (Emission){.glow = 128};
    draw_rect(&list, (Rect){8, 0, 1, 1}, 0xFFFF0000, SHAPE_FILLED);
    list.state.emission.glow = 255;
    draw_rect(&list, (Rect){10, 0, 1, 1}, 0xFFFF8000, SHAPE_FILLED);
    Image image = finish(&list);
    static const Pixel expected[] = {0xFF404040, 0xFFFF0000, 0xFF004000, 0xFFA02020,
                                     0xFF0000FF, 0xFF0000FF, 0xFF0000FF, 0xFF0000FF,
                                     0xFFC00000, 0xFF404040, 0xFFFFA000};
    for (int x = 0; x < COUNT_OF(expected); x++) {
        assert_int_equal(image.pixels[x], expected[x]);
    }
    image_free(&image);
    image_destroy(art);
}

// Unlit things are painted in black and then added, with short cuts that this would catch.
static void in_full_light_it_does_not_matter_what_is_unlit(void **state) {
    (void)state;
    Rng rng = {9};
    for (int round = 0; round < 60; round++) {
        DrawList lists[2] = {0};
        Image *arts[8];
        for (int lit = 0; lit < 2; lit++) {
            draw_list_begin(&lists[lit], 30, 6);
            draw_rect(&lists[lit], (Rect){0, 0, 30, 6}, 0xFF204060, SHAPE_FILLED);
        }
        draw_ambient(&lists[1], COLOR_WHITE);
        for (int i = 0; i < COUNT_OF(arts); i++) {
            Coverage coverage = below(&rng, 2) ? COVERAGE_OPAQUE : COVERAGE_CUTOUT;
            arts[i] = random_picture(&rng, 1 + below(&rng, 40), 1 + below(&rng, 9), coverage);
            Sprite sprite = sprite_make(arts[i], whole(arts[i]), below(&rng, 16) - 8, 0);
            lists[1].state.emission.unlit = below(&rng, 3) > 0;
            draw_sprite(&lists[0], &sprite);
            draw_sprite(&lists[1], &sprite);
        }
        Image plain = finish(&lists[0]), lit = finish(&lists[1]);
        assert_same_pixels(&plain, &lit);
        image_free(&plain);
        image_free(&lit);
        for (int i = 0; i < COUNT_OF(arts); i++) {
            image_destroy(arts[i]);
        }
    }
}

static void a_list_with_no_ambient_colour_is_painted_as_it_is(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 2, 1);
    draw_rect(&list, (Rect){0, 0, 1, 1}, 0xFFFF0000, SHAPE_FILLED);
    list.state.emission.unlit = true;
    draw_rect(&list, (Rect){1, 0, 1, 1}, 0xFF00FF00, SHAPE_FILLED);
    assert_drawn(&list, "rg");
    assert_null(list.lighting);
    draw_list_free(&list);
}

static void the_smallest_largest_and_furthest_lights_are_safe(void **state) {
    (void)state;
    const double radii[] = {0, 0.01, 0.07, 1, LIGHT_RADIUS_LIMIT};
    const double places[] = {NAN, -1e300, -1000, 0, 1100, 1e9};
    DrawList list = dark_room();
    for (int i = 0; i < COUNT_OF(radii) * COUNT_OF(places); i++) {
        Light light = {0xFF000001, radii[i / COUNT_OF(places)], LIGHT_INTENSITY_LIMIT, 1e9, 0, 0,
                       true};
        draw_light(&list, (Vec2){places[i % COUNT_OF(places)], MIDDLE}, &light);
        light.spread = 0.001;
        draw_light(&list, (Vec2){MIDDLE - 1, places[i % COUNT_OF(places)]}, &light);
    }
    draw_list_begin_walls(&list);
    Image image = finish(&list);
    assert_int_equal(added(&image, 0, 0), 1);
    image_free(&image);
}

static void a_darkening_layer_darkens_what_is_unlit(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 1, 1);
    draw_ambient(&list, 0xFF404040);
    list.state.emission.unlit = true;
    draw_rect(&list, (Rect){0, 0, 1, 1}, 0xFFFFFF40, SHAPE_FILLED);
    list.state.emission.unlit = false;
    list.state.blend = BLEND_DARKEN;
    draw_rect(&list, (Rect){0, 0, 1, 1}, 0xFF200080, SHAPE_FILLED);
    Image image = finish(&list);
    assert_int_equal(image.pixels[0], 0xFF200040);
    image_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ambient_colour_multiplies_and_keeps_alpha),
        cmocka_unit_test(a_light_fades_to_nothing_at_its_radius),
        cmocka_unit_test(lights_add_up_and_stop_at_white),
        cmocka_unit_test(bands_are_flat_steps),
        cmocka_unit_test(a_cone_lights_only_its_own_angles),
        cmocka_unit_test(a_wall_casts_a_shadow_and_has_a_fading_rim),
        cmocka_unit_test(a_light_in_a_wall_shines_from_its_nearest_face),
        cmocka_unit_test(no_ray_slips_between_cells_that_touch_at_a_corner),
        cmocka_unit_test(air_is_lit_just_where_the_light_can_be_seen),
        cmocka_unit_test(the_view_and_the_scale_do_not_change_the_light),
        cmocka_unit_test(unlit_and_glowing_things_keep_their_place_in_the_order),
        cmocka_unit_test(in_full_light_it_does_not_matter_what_is_unlit),
        cmocka_unit_test(a_list_with_no_ambient_colour_is_painted_as_it_is),
        cmocka_unit_test(the_smallest_largest_and_furthest_lights_are_safe),
        cmocka_unit_test(a_darkening_layer_darkens_what_is_unlit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
