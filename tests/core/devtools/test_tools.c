#include "testing.h"

#include "devtools/console.h"
#include "devtools/handles.h"

#include <stdlib.h>

static const Rect ZONE = {20, 32, 100, 64};
static const DragRules ON_TILES = {.least = {3, 3}, .grid = {16, 16}};

static void assert_rect(Rect rect, Rect expected) {
    assert_memory_equal(&rect, &expected, sizeof rect);
}

static void a_side_snaps_and_the_others_stay(void **state) {
    (void)state;
    assert_rect(grip_drag(ZONE, (Grip){1, 0}, (Vec2){27, 90}, ON_TILES), (Rect){20, 32, 124, 64});
    assert_rect(grip_drag(ZONE, (Grip){-1, -1}, (Vec2){-35, -9}, ON_TILES),
                (Rect){-16, 16, 136, 80});
}

static void a_move_goes_by_whole_cells(void **state) {
    (void)state;
    assert_rect(grip_drag(ZONE, (Grip){0, 0}, (Vec2){30, -7}, ON_TILES), (Rect){52, 32, 100, 64});
}

static void a_side_cannot_pass_the_least_size(void **state) {
    (void)state;
    DragRules by_pixels = {.least = {3, 3}, .grid = {1, 1}};
    assert_rect(grip_drag(ZONE, (Grip){-1, 1}, (Vec2){500, -500}, by_pixels),
                (Rect){117, 32, 3, 3});
}

static void only_a_movable_zone_has_a_middle_handle(void **state) {
    (void)state;
    Grip grip = {1, 1};
    double reach = 5;
    assert_false(grip_find(ZONE, false, (Vec2){70, 64}, &reach, &grip));
    assert_true(grip_find(ZONE, true, (Vec2){71, 64}, &reach, &grip));
    assert_true(grip.x == 0 && grip.y == 0 && reach == 1);
}

static void assert_corner(Vec2 from, Vec2 moved, Vec2 expected) {
    DragRules rules = {.least = {200, 50}, .grid = {16, 16}};
    Vec2 to = corner_drag(from, ZONE, moved, rules);
    assert_memory_equal(&to, &expected, sizeof to);
}

static void a_corner_snaps_and_keeps_its_polygon_at_the_least_size(void **state) {
    (void)state;
    assert_corner((Vec2){301, 5}, (Vec2){20, 40}, (Vec2){320, 48});
    assert_corner((Vec2){301, 5}, (Vec2){-200, 40}, (Vec2){224, 48});
    assert_corner((Vec2){-99, 5}, (Vec2){200, 40}, (Vec2){-80, 48});
    // This one was too narrow to begin with.
    assert_corner((Vec2){160, 5}, (Vec2){0, 40}, (Vec2){160, 48});
}

static void press(Console *console, Control key) {
    console_handle(console, &(Event){.kind = EVENT_PRESS, .control = key});
}

static void the_console_edits_whole_characters_and_recalls_lines(void **state) {
    (void)state;
    Console *console = calloc(1, sizeof *console);
    console_insert(console, "a\xC3\xA9z\nignored");
    press(console, KEY_LEFT);
    press(console, KEY_BACKSPACE);
    assert_string_equal(console_take_line(console), "az");
    console_insert(console, "second");
    console_take_line(console);
    for (int i = 0; i < 3; i++) {
        press(console, KEY_UP);
    }
    assert_string_equal(console->line, "az");
    press(console, KEY_DOWN);
    assert_string_equal(console->line, "second");
    for (int i = 0; i < CONSOLE_LINE_SIZE; i++) {
        console_insert(console, "x");
    }
    assert_int_equal(console->cursor, CONSOLE_LINE_SIZE - 1);
    free(console);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_snaps_and_the_others_stay),
        cmocka_unit_test(a_move_goes_by_whole_cells),
        cmocka_unit_test(a_side_cannot_pass_the_least_size),
        cmocka_unit_test(only_a_movable_zone_has_a_middle_handle),
        cmocka_unit_test(a_corner_snaps_and_keeps_its_polygon_at_the_least_size),
        cmocka_unit_test(the_console_edits_whole_characters_and_recalls_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
