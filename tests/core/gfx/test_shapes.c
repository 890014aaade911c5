#include "pictures.h"

static void rectangles_and_circles_are_filled_or_outlined(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 6, 6);
    draw_rect(&list, (Rect){0.6, 1, 4, 3}, 0x80FFFFFF, SHAPE_OUTLINED);
    draw_rect(&list, (Rect){-3, 5, 5, 9}, COLOR_WHITE, SHAPE_FILLED);
    assert_drawn(&list, "...... .++++. .+..+. .++++. ...... ##....");
    draw_circle(&list, (Vec2){3, 3}, 3, 0x80FFFFFF, SHAPE_FILLED);
    assert_drawn(&list, ".++++. ++++++ ++++++ ++++++ ++++++ .++++.");
    draw_circle(&list, (Vec2){3, 3}, 3, 0x80FFFFFF, SHAPE_OUTLINED);
    assert_drawn(&list, ".++++. +....+ +....+ +....+ +....+ .++++.");
    draw_list_free(&list);
}

static void a_line_is_the_same_from_either_end_and_at_any_length(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 5, 3);
    draw_line(&list, (Vec2){0, 0}, (Vec2){4, 2}, COLOR_WHITE);
    assert_drawn(&list, "#.... .##.. ...##");
    draw_line(&list, (Vec2){4, 2}, (Vec2){0, 0}, COLOR_WHITE);
    assert_drawn(&list, "#.... .##.. ...##");
    draw_line(&list, (Vec2){2e8, 1e8}, (Vec2){-2e8, -1e8}, COLOR_WHITE);
    assert_drawn(&list, "#.... .##.. ...##");
    draw_line(&list, (Vec2){1, 1}, (Vec2){1, 1}, COLOR_WHITE);
    assert_drawn(&list, "..... .#... .....");
    draw_list_free(&list);
}

static void polygons_may_be_concave_and_meet_without_a_seam(void **state) {
    (void)state;
    DrawList list = {0};
    draw_list_begin(&list, 4, 4);
    Vec2 cup[] = {{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4, 0}, {4, 3}, {0, 3}};
    draw_polygon(&list, cup, COUNT_OF(cup), COLOR_WHITE, SHAPE_FILLED);
    assert_drawn(&list, "#..# #..# #### ....");
    draw_polygon(&list, (Vec2[]){{0, 0}, {4, 0}, {4, 4}}, 3, 0x80FFFFFF, SHAPE_FILLED);
    draw_polygon(&list, (Vec2[]){{0, 0}, {4, 4}, {0, 4}}, 3, 0x80FFFFFF, SHAPE_FILLED);
    assert_drawn(&list, "++++ ++++ ++++ ++++");
    draw_polygon(&list, (Vec2[]){{0, 0}, {3, 3}, {0, 3}}, 3, 0x80FFFFFF, SHAPE_OUTLINED);
    assert_drawn(&list, "+... ++.. +.+. ++++");
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_and_circles_are_filled_or_outlined),
        cmocka_unit_test(a_line_is_the_same_from_either_end_and_at_any_length),
        cmocka_unit_test(polygons_may_be_concave_and_meet_without_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
